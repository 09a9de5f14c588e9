#include "core/base/Plural.h"
#include "core/merge/ChangeNotes.h"
#include "core/merge/GroupAlignment.h"
#include "core/project/Bank.h"
#include "core/project/Campaign.h"
#include "core/project/Labels.h"
#include "core/review/Rollback.h"

#include <fmt/ranges.h>

namespace raptor {
namespace {

using GroupSpan = std::span<const SpawnGroup>;

std::string rowWords(ValueRange rows) {
    return rows.min == rows.max ? fmt::format("row {}", rows.min) : fmt::format("rows {} to {}", rows.min, rows.max);
}

/// The first few of a list.
std::string someOf(const std::vector<std::string>& words) {
    constexpr std::size_t most = 4;
    const std::size_t listed = words.size() > most ? most - 1 : words.size();
    const std::string list = fmt::to_string(fmt::join(std::span(words).first(listed), ", "));
    return words.empty()            ? "none"
           : listed == words.size() ? list
                                    : fmt::format("{} and {} more", list, words.size() - listed);
}

/// `2 × "Gunship" on row 100, TURRET_PIC on row 98`
std::string groupWords(const Project& game, GroupSpan groups) {
    const Banks banks(game);
    std::vector<std::string> words;
    for (const SpawnGroup& group : groups) {
        std::map<TypeRef, int> counts;
        std::ranges::for_each(group.actors, [&](const Actor& actor) { ++counts[typeOf(actor)]; });
        std::vector<std::string> members;
        for (const auto& [type, count] : counts) {
            const std::string& name = banks.label(type).name;
            members.push_back((count > 1 ? fmt::format("{} × ", count) : "") +
                              (!name.empty()      ? quotedName(name)
                               : banks.type(type) ? banks.type(type)->iname.printable()
                                                  : fmt::format("type {}", type.type)));
        }
        words.push_back(
            fmt::format("{} on row {}, column {}", fmt::join(members, " + "), group.headRow(), group.head().column));
    }
    return someOf(words);
}

class LevelFields {
public:
    LevelFields(Comparison& comparison, int change)
        : comparison_(comparison), change_(change), key_(comparison.changes[change].key),
          old_(*comparison.changes[change].after->level()), now_(*comparison.changes[change].before->level()) {}

    void add() {
        for (int first = 0, end = 0; first < mapRows; first = ++end) {
            while (end < mapRows && !std::ranges::equal(rowsOf(old_, {end, end}), rowsOf(now_, {end, end}))) {
                ++end;
            }
            if (end > first) {
                addCells({first, end - 1});
            }
        }
        const GroupAlignment alignment(old_, now_);
        for (int index = 0, oldAt = 0, nowAt = 0; index <= countOf(old_.groups); ++index) {
            const int twin = index < countOf(old_.groups) ? alignment.kept[index] : countOf(now_.groups);
            if (twin >= 0) {
                addGroups(GroupSpan(old_.groups).subspan(oldAt, index - oldAt), nowAt, twin - nowAt);
                oldAt = index + 1;
                nowAt = twin + 1;
            }
        }
        if (unusedOf(old_) != unusedOf(now_)) {
            comparison_.addField({"Unused bytes", "as they were", "changed"},
                                 {[change = change_, &old = old_](Rollback& rollback) {
                                     unusedOf(rollback.level(change)) = unusedOf(old);
                                 }});
        }
    }

private:
    template <typename AnyLevel>
    static auto unusedOf(AnyLevel& level) -> decltype(std::tie(level.sizeFieldExcess, level.offsetField, level.spare)) {
        return std::tie(level.sizeFieldExcess, level.offsetField, level.spare);
    }

    static std::span<const Cell> rowsOf(const Level& level, ValueRange rows) {
        return {&level.at({0, rows.min}), &level.at({mapColumns - 1, rows.max}) + 1};
    }

    /// The tiles that `cells` has where `others` differs.
    static std::string tileWords(std::span<const Cell> cells, std::span<const Cell> others) {
        std::set<Cell> tiles;
        int count = 0;
        for (std::size_t index = 0; index < cells.size(); ++index) {
            if (cells[index] != others[index]) {
                tiles.insert(cells[index]);
                ++count;
            }
        }
        std::vector<std::string> words;
        std::ranges::transform(tiles, std::back_inserter(words), [](Cell tile) {
            return tile.bank == 0 ? std::to_string(tile.tile) : fmt::format("{} of bank {}", tile.tile, tile.bank + 1);
        });
        return fmt::format("{} of tile{} {}", counted(count, "cell"), tiles.size() > 1 ? "s" : "", someOf(words));
    }

    void addCells(ValueRange rows) {
        const std::span<const Cell> old = rowsOf(old_, rows);
        const std::span<const Cell> now = rowsOf(now_, rows);
        const ReviewSubject subject{.key = key_, .rows = rows};
        comparison_.addField({"Tiles on " + rowWords(rows), tileWords(old, now), tileWords(now, old), subject, subject},
                             {[change = change_, old, rows](Rollback& rollback) {
                                 std::ranges::copy(old, &rollback.level(change).at({0, rows.min}));
                             }});
    }

    /// `old` was where the edited level has `count` groups from `first` on.
    void addGroups(GroupSpan old, int first, int count) {
        if (old.empty() && count == 0) {
            return;
        }
        const GroupSpan now = GroupSpan(now_.groups).subspan(first, count);
        ValueRange rows{mapRows - 1, 0};
        for (const GroupSpan side : {old, now}) {
            for (const SpawnGroup& group : side) {
                for (const Actor& actor : group.actors) {
                    const int row = std::clamp(actor.row, 0, mapRows - 1);
                    rows = {std::min(rows.min, row), std::max(rows.max, row)};
                }
            }
        }
        const auto undo = [change = change_, old, first, count](Rollback& rollback) {
            Level& level = rollback.level(change);
            const auto place = level.groups.erase(level.groups.begin() + first, level.groups.begin() + first + count);
            for (SpawnGroup& group : std::span(level.groups.insert(place, old.begin(), old.end()), old.size())) {
                group.id = level.newGroupId();
                std::ranges::for_each(group.actors, [&](Actor& actor) { actor.id = level.newActorId(); });
            }
        };
        const std::string before = groupWords(comparison_.base, old);
        const std::string after = groupWords(comparison_.aligned, now);
        const ReviewSubject subject{.key = key_, .rows = rows};
        comparison_.actorParts[key_].push_back(comparison_.addField(
            {"Actors on " + rowWords(rows), before, after + (after == before ? ", changed" : ""), subject, subject},
            {undo}));
    }

    Comparison& comparison_;
    int change_;
    ItemKey key_;
    const Level& old_;
    const Level& now_;
};

void listLevel(Comparison& comparison, OpenChanges& open, MapSlot slot, const ItemKey& key) {
    const auto found = open.find(key);
    // A moved one goes with the others of its archive.
    const int index = found == open.end() || comparison.changes[found->second].isMoved ? -1 : found->second;
    const ItemChange change = index < 0 ? ItemChange() : comparison.changes[index];
    const bool isRenamed = comparison.base.label(slot) != comparison.aligned.label(slot) &&
                           hasOwner(comparison.base, slot) && hasOwner(comparison.aligned, slot);
    if (index < 0 && !isRenamed) {
        return;
    }
    const ReviewState state = stateOf(change.after != nullptr, change.before != nullptr);
    const Undo wholeItem{[index](Rollback& rollback) { rollback.restoreItem(index); }};
    ReviewPart part = comparison.addEntry(
        {mapName(slot), ReviewGroup::Levels, state,
         labelTitle(slot, (state == ReviewState::Removed ? comparison.base : comparison.aligned).label(slot)),
         change.before && change.after ? contentChange(key, *change.after, *change.before) : "", ReviewSubject{key},
         ReviewSubject{key}},
        wholeItem);
    if (change.before && change.after) {
        if (change.before->level() && change.after->level() && change.before->label() == change.after->label()) {
            LevelFields(comparison, index).add();
        } else {
            part = comparison.addField({"Map", "as it was", "replaced"}, wholeItem);
        }
    }
    if (state == ReviewState::Changed) {
        comparison.addLabelFields(slot);
    }
    if (index >= 0) {
        comparison.partOfItem[key] = part;
        open.erase(found);
    }
}

} // namespace

void listLevels(Comparison& comparison, OpenChanges& open) {
    std::map<MapSlot, ItemKey> keys;
    for (const Project* game : {&comparison.base, &comparison.aligned}) {
        for (const MapEntry& map : listMaps(*game)) {
            // The one that the game finds is the first of its name.
            keys[map.slot] = {map.id.archive, map.name};
        }
    }
    for (const auto& [slot, key] : keys) {
        listLevel(comparison, open, slot, key);
    }
}

} // namespace raptor
