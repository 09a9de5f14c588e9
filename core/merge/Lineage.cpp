#include "core/merge/Lineage.h"

#include "core/merge/GroupAlignment.h"
#include "core/merge/RecordFields.h"
#include "core/project/Bank.h"
#include "core/project/Campaign.h"

#include <fmt/format.h>

#include <map>
#include <set>

namespace raptor {
namespace {

/// Lower is likelier.
using Unlikeness = std::optional<std::pair<int, std::int64_t>>;
/// The older and the newer number of two things that a map has in one place.
using SharedPlaces = std::set<std::pair<int, int>>;

/// Builds a Pairing from the surest sign to the weakest.
class Matchmaker {
public:
    Matchmaker(int olderCount, int newerCount)
        : pairing(std::max(olderCount, 0), -1), isTaken_(std::max(newerCount, 0)) {}

    void offer(int older, int newer) {
        if (hasIndex(pairing, older) && pairing[older] < 0 && hasIndex(isTaken_, newer) && !isTaken_[newer]) {
            pairing[older] = newer;
            isTaken_[newer] = true;
        }
    }

    /// `keyOf(isNewer, index)`. Those with equal keys pair up in order.
    template <typename KeyOf>
    void byKey(const KeyOf& keyOf) {
        std::multimap<decltype(keyOf(true, 0)), int> waiting;
        for (const int newer : openNewer()) {
            waiting.emplace(keyOf(true, newer), newer);
        }
        for (const int older : waiting.empty() ? std::vector<int>() : openOlder()) {
            if (const auto [twin, end] = waiting.equal_range(keyOf(false, older)); twin != end) {
                offer(older, waiting.extract(twin).mapped());
            }
        }
    }

    bool canCompareAll() const { return openOlder().size() * openNewer().size() <= 1 << 16; }

    /// Does nothing unless canCompareAll().
    void byLikeness(const std::function<Unlikeness(int, int)>& unlikeness) {
        std::set<std::tuple<Unlikeness, int, int>> candidates;
        const std::vector<int> newerOnes = openNewer();
        for (const int older : canCompareAll() ? openOlder() : std::vector<int>()) {
            for (const int newer : newerOnes) {
                if (const Unlikeness rank = unlikeness(older, newer)) {
                    candidates.emplace(rank, older, newer);
                }
            }
        }
        for (const auto& [rank, older, newer] : candidates) {
            offer(older, newer);
        }
    }

    Pairing pairing;

private:
    template <typename List, typename Value>
    static std::vector<int> placesOf(const List& list, Value value) {
        std::vector<int> places;
        for (int index = 0; index < countOf(list); ++index) {
            if (list[index] == value) {
                places.push_back(index);
            }
        }
        return places;
    }
    std::vector<int> openOlder() const { return placesOf(pairing, -1); }
    std::vector<int> openNewer() const { return placesOf(isTaken_, false); }

    std::vector<bool> isTaken_;
};

void forSharedMaps(const Project& older, const Project& newer,
                   const std::function<void(const Level&, const Level&)>& visit) {
    for (const MapEntry& map : listMaps(older)) {
        if (older.level(map.name) && newer.level(map.name)) {
            visit(*older.level(map.name), *newer.level(map.name));
        }
    }
}

SharedPlaces sharedActorPlaces(const Project& older, const Project& newer, TypeRef first) {
    SharedPlaces shared;
    forSharedMaps(older, newer, [&](const Level& before, const Level& after) {
        std::map<CellPos, std::set<int>> types;
        for (const Actor& actor : before.actors()) {
            if (actor.bank == first.bank && actor.type >= first.type) {
                types[{actor.column, actor.row}].insert(actor.type - first.type);
            }
        }
        for (const Actor& actor : after.actors()) {
            if (actor.bank == first.bank && actor.type >= first.type) {
                for (const int type : types[{actor.column, actor.row}]) {
                    shared.emplace(type, actor.type - first.type);
                }
            }
        }
    });
    return shared;
}

Pairing pairTypes(const Project& root, const Project& older, const Project& newer, int bank) {
    constexpr int manyFields = 8;
    const int first = Bank(root, bank).typeCount();
    const std::array sides{Bank(older, bank), Bank(newer, bank)};
    Matchmaker matches(sides[0].typeCount() - first, sides[1].typeCount() - first);
    if (matches.pairing.empty()) {
        return {};
    }
    const auto record = [&](bool isNewer, int index) { return *sides[isNewer ? 1 : 0].type(first + index); };
    const auto addedPicture = [&](const Project& side, const EnemyType& type) {
        return root.item(type.iname.text()) ? nullptr : side.item(type.iname.text());
    };
    if (!matches.canCompareAll()) {
        matches.byKey([&](bool isNewer, int index) { return encodeSpriteLibrary({{record(isNewer, index)}}); });
    }
    const SharedPlaces shared = sharedActorPlaces(older, newer, {bank, first});
    matches.byLikeness([&](int was, int is) -> Unlikeness {
        const EnemyType before = record(false, was);
        EnemyType after = record(true, is);
        const Item* oldArt = addedPicture(older, before);
        const Item* newArt = addedPicture(newer, after);
        const bool hasSameArt = oldArt && newArt && std::ranges::equal(oldArt->bytes(), newArt->bytes());
        const bool hasSameArtName = std::exchange(after.iname, before.iname) == before.iname;
        const int fields = countOf(differingFields(before, after));
        const bool isUnchanged = fields == 0 && (oldArt ? hasSameArt : hasSameArtName);
        const bool isInPlace = shared.contains({was, is});
        const std::string& name = sides[0].label(first + was).name;
        const int signs = (isUnchanged ? 2 : 0) + (isInPlace ? 2 : 0) + (fields < manyFields ? 1 : 0) +
                          (hasSameArt ? 2 : static_cast<int>(hasSameArtName)) +
                          (!name.empty() && name == sides[1].label(first + is).name ? 3 : 0);
        // Of a type and its copy, one may keep the record and the other the actors. The earlier is the original.
        return signs < 2 ? std::nullopt : Unlikeness({-signs, isInPlace ? 0 : fields});
    });
    return matches.pairing;
}

Pairing pairTiles(const Project& root, const Project& older, const Project& newer, int bank) {
    const auto old = tileRange(root, bank);
    const std::array ranges{tileRange(older, bank), tileRange(newer, bank)};
    if (!old || !ranges[0] || !ranges[1] || ranges[0]->count <= old->count) {
        return {};
    }
    Matchmaker matches(ranges[0]->count - old->count, ranges[1]->count - old->count);
    matches.byKey([&](bool isNewer, int index) {
        return contentOf(isNewer ? newer : older, {ranges[isNewer ? 1 : 0]->first + old->count + index, 1});
    });
    forSharedMaps(older, newer, [&](const Level& before, const Level& after) {
        for (std::size_t index = 0; index < before.cells.size(); ++index) {
            if (before.cells[index].bank == bank && after.cells[index].bank == bank) {
                matches.offer(before.cells[index].tile - old->count, after.cells[index].tile - old->count);
            }
        }
    });
    // A repainted tile that no map uses is still next to its neighbours.
    const Pairing& pairing = matches.pairing;
    for (int index = countOf(pairing) - 2; index >= 0; --index) {
        matches.offer(index, pairing[index + 1] - 1);
    }
    for (int index = 0; index < countOf(pairing); ++index) {
        if (index == 0 || pairing[index - 1] >= 0) {
            matches.offer(index, index == 0 ? 0 : pairing[index - 1] + 1);
        }
    }
    return pairing;
}

int graphicShownBy(const Project& game, std::span<const ItemRange> graphics, TypeRef type) {
    const std::optional<ItemId> first = game.locate(Bank(game, type.bank).type(type.type)->iname.text());
    const auto found = std::ranges::find(graphics, first.value_or(ItemId{-1}), &ItemRange::first);
    return found == graphics.end() ? -1 : static_cast<int>(found - graphics.begin());
}

} // namespace

Lineage::Lineage(const Project& root, const Project& older, const Project& newer)
    : olderGraphics(addedGraphics(root, older)), newerGraphics(addedGraphics(root, newer)) {
    const auto content = [&](bool isNewer, int index) {
        return isNewer ? contentOf(newer, newerGraphics[index]) : contentOf(older, olderGraphics[index]);
    };
    const auto name = [&](bool isNewer, int index) {
        const ItemRange graphic = (isNewer ? newerGraphics : olderGraphics)[index];
        return std::pair((isNewer ? newer : older).item(graphic.first)->name(), graphic.count);
    };
    Matchmaker matches(countOf(olderGraphics), countOf(newerGraphics));
    matches.byKey([&](bool isNewer, int index) { return std::pair(name(isNewer, index), content(isNewer, index)); });
    matches.byKey(content);
    for (int bank = 0; bank < bankCount; ++bank) {
        tiles[bank] = pairTiles(root, older, newer, bank);
        types[bank] = pairTypes(root, older, newer, bank);
        const int first = Bank(root, bank).typeCount();
        for (int index = 0; index < countOf(types[bank]); ++index) {
            const int twin = types[bank][index];
            const int was = graphicShownBy(older, olderGraphics, {bank, first + index});
            const int is = twin < 0 ? -1 : graphicShownBy(newer, newerGraphics, {bank, first + twin});
            if (was >= 0 && is >= 0 && olderGraphics[was].count == newerGraphics[is].count) {
                matches.offer(was, is);
            }
        }
    }
    matches.byKey(name);
    graphics = matches.pairing;
}

Pairing pairGroups(std::span<const SpawnGroup> older, std::span<const SpawnGroup> newer) {
    Matchmaker matches(countOf(older), countOf(newer));
    matches.byKey([&](bool isNewer, int index) { return valuesOf((isNewer ? newer : older)[index]); });
    matches.byLikeness([&](int was, int is) -> Unlikeness {
        const Actor& before = older[was].head();
        const Actor& after = newer[is].head();
        const std::int64_t distance =
            std::abs(std::int64_t{before.row} - after.row) + std::abs(std::int64_t{before.column} - after.column);
        const bool hasSameCast = std::ranges::equal(older[was].actors, newer[is].actors, {}, typeOf, typeOf);
        return hasSameCast || distance == 0 ? Unlikeness({hasSameCast ? 0 : 1, distance}) : std::nullopt;
    });
    return matches.pairing;
}

std::string contentOf(const Project& project, ItemRange items) {
    std::string content;
    for (int frame = 0; frame < items.count; ++frame) {
        const ByteView bytes = project.item(items.first + frame)->bytes();
        content += fmt::format("{} ", bytes.size());
        content.append(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    }
    return content;
}

} // namespace raptor
