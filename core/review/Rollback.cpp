#include "core/review/Rollback.h"

#include "core/edit/SpawnOrder.h"
#include "core/merge/GroupAlignment.h"
#include "core/merge/Numbering.h"
#include "core/project/Bank.h"
#include "core/project/Edits.h"
#include "core/project/Labels.h"

namespace raptor {
namespace {

/// The numbers in a list once some of its records are out. Those that go, and those past the list, stay as they are.
class ClosedNumbers {
public:
    ClosedNumbers(std::vector<int> sortedGaps, int count) : gaps_(std::move(sortedGaps)), count_(count) {}

    int operator()(int number) const {
        const auto next = std::ranges::lower_bound(gaps_, number);
        const bool stays = number >= count_ || (next != gaps_.end() && *next == number);
        return stays ? number : number - static_cast<int>(next - gaps_.begin());
    }

    template <typename Record>
    void close(std::vector<Record>& records) const {
        for (int index = 0; const Record& record : std::exchange(records, {})) {
            if (!std::ranges::binary_search(gaps_, index++)) {
                records.push_back(record);
            }
        }
    }

private:
    std::vector<int> gaps_;
    int count_;
};

bool hasSameActors(const Level& left, const Level& right) {
    return std::ranges::equal(left.groups, right.groups, {}, valuesOf, valuesOf);
}

} // namespace

Rollback::Rollback(const Comparison& comparison, const std::set<ReviewPart>& leaves)
    : comparison_(comparison), trial_(comparison.aligned), labels_(trial_.labels()),
      goingTypes_(comparison.deletedTypes) {
    // From the last, so that putting back one stretch of a list does not move the others.
    std::for_each(leaves.rbegin(), leaves.rend(), [&](ReviewPart leaf) { comparison.undos.at(leaf).apply(*this); });
    store();
}

void Rollback::restoreLabel(const LabelKey& key, std::string Label::* text) {
    labels_[key].*text = comparison_.base.label(key).*text;
    if (labels_[key].isEmpty()) {
        labels_.erase(key);
    }
}

Level& Rollback::level(int change) {
    return levels_.try_emplace(change, *comparison_.changes[change].before->level()).first->second;
}

EnemyType& Rollback::type(TypeRef type) {
    return libraries_.try_emplace(type.bank, requireLibrary(trial_, type.bank)).first->second.types.at(type.type);
}

std::vector<TileRecord>& Rollback::tiles(int bank) {
    return tileTables_.try_emplace(bank, requireTileTable(trial_, bank)).first->second.tiles;
}

void Rollback::store() {
    for (auto& [index, changed] : levels_) {
        const ItemChange& change = comparison_.changes[index];
        // Only one of the two lists may have been in order.
        if (!hasSameActors(changed, *change.before->level()) && !hasSameActors(changed, *change.after->level())) {
            restoreSpawnOrder(changed);
        }
        trial_.replace(change.beforeId.value(), Item::from(change.before->label(), std::move(changed)));
    }
    for (const auto& entry : libraries_) {
        editLibrary(trial_, entry.first, [&](SpriteLibrary& library) { library = entry.second; });
    }
    for (const auto& entry : tileTables_) {
        editTileTable(trial_, entry.first, [&](TileTable& table) { table = entry.second; });
    }
    std::vector<ItemPatch> patches;
    std::ranges::transform(restoredItems_, std::back_inserter(patches),
                           [&](int change) { return comparison_.patches[change]; });
    applyPatches(trial_, patches);
    for (int number = 0; number < archiveCount; ++number) {
        if (!comparison_.base.archive(number) && trial_.archive(number) && trial_.archive(number)->size() == 0) {
            trial_.adoptArchive(number, comparison_.base);
        }
    }
    // A level or a library comes and goes with its labels.
    for (const auto& [key, label] : comparison_.base.labels()) {
        if (!hasOwner(comparison_.aligned, key)) {
            labels_[key] = label;
        }
    }
    trial_.setLabels(labels_);
    dropOwnerlessLabels(trial_);
}

void Rollback::closeGaps(Project& project) const {
    for (int bank = 0; bank < bankCount; ++bank) {
        closeTypeGaps(project, bank);
        closeTileGaps(project, bank);
    }
    std::set<TypeRef> stillDeleted;
    std::ranges::set_intersection(goingTypes_, comparison_.deletedTypes,
                                  std::inserter(stillDeleted, stillDeleted.end()));
    deleteTypes(project, stillDeleted);
}

void Rollback::closeTypeGaps(Project& project, int bank) const {
    std::vector<int> gaps;
    for (const TypeRef going : goingTypes_) {
        if (going.bank == bank && !comparison_.deletedTypes.contains(going)) {
            gaps.push_back(going.type);
            project.setLabel(going, {});
        }
    }
    if (!gaps.empty()) {
        const ClosedNumbers numbers(gaps, Bank(project, bank).typeCount());
        renumberActors(project, {bank, gaps.front()}, numbers);
        editLibrary(project, bank, [&](SpriteLibrary& library) { numbers.close(library.types); });
    }
}

void Rollback::closeTileGaps(Project& project, int bank) const {
    std::vector<int> gaps;
    std::vector<ItemPatch> removals;
    for (const auto& [tile, picture] : goingTiles_) {
        if (tile.bank == bank) {
            gaps.push_back(tile.tile);
            removals.push_back(comparison_.patches[picture]);
        }
    }
    if (gaps.empty()) {
        return;
    }
    applyPatches(project, removals);
    const int count = countOf(requireTileTable(project, bank).tiles);
    const ClosedNumbers numbers(gaps, count);
    const std::vector<TileRecord>& old = requireTileTable(comparison_.base, bank).tiles;
    editTileTable(project, bank, [&](TileTable& table) {
        numbers.close(table.tiles);
        for (TileRecord& record : table.tiles) {
            record.linkflat = numbers(record.linkflat);
        }
        // The base may have had records to spare, which the new tiles took over.
        while (countOf(table.tiles) < std::min(count, countOf(old))) {
            table.tiles.push_back(old[table.tiles.size()]);
        }
    });
    editEveryLevel(project, [&](Level& changed) {
        for (Cell& cell : changed.cells) {
            cell = cell.bank == bank ? Cell::of(numbers(cell.tile), bank) : cell;
        }
    });
}

} // namespace raptor
