#include "core/mod/GameData.h"

#include "core/format/Picture.h"
#include "core/merge/ChangeNotes.h"
#include "core/merge/GroupAlignment.h"
#include "core/merge/RecordFields.h"
#include "core/mod/RapmodRules.h"
#include "core/project/Campaign.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>
#include <unordered_set>

namespace raptor {
namespace {

constexpr std::size_t blockSize = 16;

std::string_view textOf(ByteView data) {
    return {reinterpret_cast<const char*>(data.data()), data.size()};
}

/// A picture is known by its size and how often it has each colour, which mirroring and encoding leave alone.
std::size_t printOf(ByteView data) {
    if (!peekPictureHeader(data) || !pictureFault(data).empty()) {
        return std::hash<std::string_view>()(textOf(data));
    }
    const Picture picture = decodePicture(data);
    std::array<int, 256> counts{};
    for (const std::uint8_t colour : picture.pixels) {
        ++counts[colour];
    }
    return std::hash<std::string>()(fmt::format("{}x{} {}", picture.width, picture.height, fmt::join(counts, " ")));
}

/// Whether at least half of the blocks of `after` occur anywhere in `before`. Runs of one byte tell nothing.
bool isMostlyTakenFrom(std::string_view after, std::string_view before) {
    std::unordered_set<std::string_view> blocks;
    for (std::size_t start = 0; start + blockSize <= after.size(); start += blockSize) {
        if (const std::string_view block = after.substr(start, blockSize);
            block.find_first_not_of(block.front()) != std::string_view::npos) {
            blocks.insert(block);
        }
    }
    std::size_t found = 0;
    for (std::size_t start = 0; start + blockSize <= before.size(); ++start) {
        found += blocks.erase(before.substr(start, blockSize));
    }
    return found > 1 && found >= blocks.size();
}

/// How many of the cells that differ from `patched` are those of `source`, leaving out plain background.
int cellsTakenFrom(const Level& level, const Level* patched, const Level& source) {
    std::map<Cell, int> counts;
    int total = 0;
    int background = 0;
    for (std::size_t index = 0; index < level.cells.size(); ++index) {
        const Cell cell = level.cells[index];
        if (cell == source.cells[index] && (!patched || cell != patched->cells[index])) {
            ++total;
            background = std::max(background, ++counts[cell]);
        }
    }
    return total - background;
}

} // namespace

std::string GameData::findIn(const ItemChange& change, bool isWhole) {
    if (!change.after || change.after->bytes().size() < blockSize) {
        return {};
    }
    if (const Level* level = change.after->level()) {
        return findInMap(*level, isWhole ? nullptr : change.before->level());
    }
    if (!isWhole) {
        return {};
    }
    if (prints_.empty()) {
        for (ItemId id; id.archive < archiveCount; ++id.archive) {
            for (id.index = 0; const Item* item = game_.item(id); ++id.index) {
                prints_.try_emplace(printOf(item->bytes()), id);
            }
        }
    }
    if (const auto found = prints_.find(printOf(change.after->bytes())); found != prints_.end()) {
        return "it is a copy of " + itemTitle(keyOf(game_, found->second));
    }
    const bool isDerived =
        change.before && isMostlyTakenFrom(textOf(change.after->bytes()), textOf(change.before->bytes()));
    return isDerived ? "the mod holds all of it, and much of it is the game's own" : "";
}

std::string GameData::findIn(const EnemyType& type) const {
    for (const Bank& bank : Banks(game_)) {
        for (int index = 0; index < bank.typeCount(); ++index) {
            if (*bank.type(index) == type) {
                return "it is a copy of " + Records<EnemyType>::title(bank.number(), index, type);
            }
        }
    }
    return {};
}

std::string GameData::findInMap(const Level& level, const Level* patched) const {
    constexpr int manyCells = 150;
    constexpr int manyGroups = 20;
    std::set<std::vector<std::int32_t>> carried;
    std::ranges::transform(level.groups, std::inserter(carried, carried.end()), valuesOf);
    if (patched) {
        std::ranges::for_each(patched->groups, [&](const SpawnGroup& group) { carried.erase(valuesOf(group)); });
    }
    for (const MapEntry& map : listMaps(game_)) {
        const Level* source = game_.item(map.id)->level();
        if (!source || source == patched) {
            continue;
        }
        const auto groups = std::ranges::count_if(
            source->groups, [&](const SpawnGroup& group) { return carried.contains(valuesOf(group)); });
        const bool hasAllGroups = groups > 1 && groups == countOf(source->groups);
        if (groups >= manyGroups || hasAllGroups || cellsTakenFrom(level, patched, *source) >= manyCells) {
            return "much of it is copied from " + levelTitle(map.slot);
        }
    }
    return {};
}

} // namespace raptor
