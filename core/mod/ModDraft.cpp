#include "core/mod/ModDraft.h"

#include "core/base/Error.h"
#include "core/merge/ChangeNotes.h"
#include "core/merge/Numbering.h"
#include "core/mod/ChangeList.h"
#include "core/mod/ModEncoding.h"
#include "core/mod/PatchedGame.h"
#include "core/mod/RapmodRules.h"
#include "core/project/Campaign.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace raptor {
namespace {

/// The chosen changes, gathered by what they touch.
struct Selection {
    bool hasDeltaSector = false;
    std::set<int> items;
    /// By the item number of their table.
    std::map<int, std::set<int>> records;
    std::set<TypeRef> deletedTypes;
    std::vector<LabelKey> labels;
};

Selection gather(const ChangeList& list, const std::set<int>& chosen) {
    Selection selection;
    for (const int number : chosen) {
        const ChangeParts& parts = list.parts.at(number);
        for (const int needed : list.changes[number].needs) {
            if (!chosen.contains(needed)) {
                throw Error(fmt::format(R"("{}" needs "{}")", list.changes[number].text, list.changes[needed].text));
            }
        }
        selection.hasDeltaSector = selection.hasDeltaSector || parts.isDeltaSector;
        selection.items.insert(parts.items.begin(), parts.items.end());
        if (parts.table) {
            selection.records[*parts.table].insert(parts.records.begin(), parts.records.end());
        }
        if (parts.label) {
            selection.labels.push_back(*parts.label);
        }
        if (parts.deletedType) {
            selection.deletedTypes.insert(*parts.deletedType);
        }
    }
    return selection;
}

/// New types that were not chosen stay for now, so that the chosen ones keep the numbers that the maps use.
ItemPtr withChosenRecords(const ItemChange& change, const std::set<int>& records, std::set<TypeRef>& unchosenTypes) {
    if (const TileTable* before = change.before->tileTable()) {
        TileTable table = *before;
        for (const int tile : records) {
            table.tiles.resize(std::max(countOf(table.tiles), tile + 1));
            table.tiles[tile] = change.after->tileTable()->tiles[tile];
        }
        return Item::from(change.after->label(), std::move(table));
    }
    SpriteLibrary library = *change.after->library();
    for (int type = 0; type < countOf(library.types); ++type) {
        if (records.contains(type)) {
            continue;
        }
        if (hasIndex(change.before->library()->types, type)) {
            library.types[type] = change.before->library()->types[type];
        } else {
            unchosenTypes.insert({*bankOfLibrary(change.key.anchor), type});
        }
    }
    return Item::from(change.after->label(), std::move(library));
}

Project withChosen(Project game, const ChangeList& list, const Selection& selection) {
    std::vector<ItemPatch> patches;
    std::set<TypeRef> unchosenTypes;
    for (int index = 0; const ItemPatch& patch : makePatches(list.items, list.edited)) {
        if (const auto records = selection.records.find(index); records != selection.records.end()) {
            patches.push_back({patch.key, withChosenRecords(list.items[index], records->second, unchosenTypes)});
        } else if (selection.items.contains(index)) {
            patches.push_back(patch);
        }
        ++index;
    }
    applyPatches(game, patches);
    for (const LabelKey& key : selection.labels) {
        game.setLabel(key, list.edited.label(key));
    }
    deleteTypes(game, unchosenTypes);
    return game;
}

/// An empty patch to a Delta map makes the browser editor, too, insist on the campaign.
void markDeltaSector(Mod& mod, const Project& base, const Project& game) {
    mod.addsDeltaSector = true;
    const std::string name = mapName({deltaSector, 1});
    const Item& map = *base.item(name);
    if (map.level() && game.item(name) && *game.item(name) == map) {
        const bool isOdd = !shapeFault(*map.level()).empty() || !referenceFault(*map.level(), Banks(game)).empty();
        mod.maps.push_back({name, mod.hashOf(map), {}, {}, isOdd});
        mod.isExtended = mod.isExtended || isOdd;
    }
}

void requireSame(const Project& wanted, const Project& got) {
    if (const std::vector<ItemChange> differences = diffProjects(wanted, got); !differences.empty()) {
        throw Error(itemTitle(differences.front().key), "a mod cannot hold the change to this item");
    }
}

} // namespace

struct ModDraft::State {
    Project originals;
    ChangeList list;
    ModFormat format;
};

ModDraft::ModDraft(const Project& base, const Project& edited, const ModFormat& format) {
    for (int number = 0; number < archiveCount; ++number) {
        if (!base.archive(number) != !edited.archive(number)) {
            throw Error(archiveFileName(number), "only one of the two games has this archive");
        }
    }
    state_ = std::make_shared<const State>(State{base, ChangeList(base, edited, format), format});
}

const std::vector<ModChange>& ModDraft::changes() const {
    return state_->list.changes;
}

std::set<int> ModDraft::all() const {
    std::set<int> numbers;
    for (int number = 0; number < countOf(changes()); ++number) {
        numbers.insert(number);
    }
    return numbers;
}

std::set<int> ModDraft::completed(std::set<int> chosen) const {
    for (std::vector<int> open(chosen.begin(), chosen.end()); !open.empty();) {
        const ModChange& change = changes().at(open.back());
        open.pop_back();
        std::ranges::copy_if(change.needs, std::back_inserter(open),
                             [&](int needed) { return chosen.insert(needed).second; });
    }
    return chosen;
}

std::set<int> ModDraft::fittingRapmod() const {
    std::set<int> numbers = all();
    std::erase_if(numbers, [&](int number) {
        return std::ranges::any_of(completed({number}), [&](int part) { return !changes()[part].limitation.empty(); });
    });
    return numbers;
}

Mod ModDraft::make(const std::set<int>& chosen, const ModInfo& info) const {
    if (chosen.empty()) {
        throw Error("there are no changes to put into a mod");
    }
    const ChangeList& list = state_->list;
    const Selection selection = gather(list, chosen);
    const Project& base = selection.hasDeltaSector ? list.base : state_->originals;
    Project game = withChosen(base, list, selection);
    if (countOf(chosen) == countOf(changes())) {
        requireSame(list.edited, game);
    }

    Mod mod = encodeMod(base, game, selection.deletedTypes, state_->format);
    mod.info = info;
    if (selection.hasDeltaSector) {
        markDeltaSector(mod, base, game);
    }
    mod.isExtended = mod.isExtended || !state_->format.fitsRapmod(mod);

    deleteTypes(game, selection.deletedTypes);
    requireSame(game, patchedGame(base, mod));
    return mod;
}

} // namespace raptor
