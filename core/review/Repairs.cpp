#include "core/review/Repairs.h"

#include "core/base/Plural.h"
#include "core/edit/ActorEdits.h"
#include "core/merge/ChangeNotes.h"
#include "core/project/Edits.h"

namespace raptor {
namespace {

/// Each lost cell gets the tile that it had, or else the level's commonest.
int repairCells(Level& level, const Level* old, const Losses& losses) {
    std::map<Cell, int> counts;
    for (const Cell cell : level.cells) {
        counts[cell] += losses.isLeft(cell) ? 1 : 0;
    }
    const auto commonest = std::ranges::max_element(counts, {}, &std::pair<const Cell, int>::second);
    const Cell filler = commonest->second > 0 ? commonest->first : Cell();
    int repaired = 0;
    for (std::size_t index = 0; index < level.cells.size(); ++index) {
        if (losses.isLost(level.cells[index])) {
            level.cells[index] = old && losses.isLeft(old->cells[index]) ? old->cells[index] : filler;
            ++repaired;
        }
    }
    return repaired;
}

/// An actor that stands where the base had one of another type was given the lost type, and gets its own back.
int restoreActorTypes(Level& level, const Level& old, const Losses& losses) {
    std::multimap<std::array<int, 3>, TypeRef> vacated;
    const auto spotOf = [](const Actor& actor) { return std::array{actor.row, actor.column, actor.gate}; };
    for (const Actor& actor : old.actors()) {
        if (losses.isLeft(typeOf(actor))) {
            vacated.emplace(spotOf(actor), typeOf(actor));
        }
    }
    for (const Actor& actor : level.actors()) {
        const auto [first, end] = vacated.equal_range(spotOf(actor));
        const auto own = std::find_if(first, end, [&](const auto& spot) { return spot.second == typeOf(actor); });
        if (own != end) {
            vacated.erase(own);
        }
    }
    int restored = 0;
    for (SpawnGroup& group : level.groups) {
        for (Actor& actor : group.actors) {
            if (const auto [spot, end] = vacated.equal_range(spotOf(actor));
                spot != end && losses.isLost(typeOf(actor))) {
                actor.bank = spot->second.bank;
                actor.type = spot->second.type;
                vacated.erase(spot);
                ++restored;
            }
        }
    }
    return restored;
}

int removeLostActors(Level& level, const Losses& losses) {
    ActorIds lost;
    for (const Actor& actor : level.actors()) {
        if (losses.isLost(typeOf(actor))) {
            lost.insert(actor.id);
        }
    }
    deleteActors(level, lost);
    return countOf(lost);
}

} // namespace

bool Losses::isLeft(Cell tile) const {
    if (!left_.tileRecord(tile) || !left_.tilePicture(tile) || rollback_.goes(tile)) {
        return false;
    }
    // The browser editor's mods reach past the bank's end to a picture that they append.
    return tile.tile < left_.at(tile.bank)->tileCount() || base_.tileRecord(tile) ||
           left_.tilePicture(tile) == edited_.tilePicture(tile);
}

std::vector<std::string> repairTrial(Project& trial, const Comparison& comparison, const Rollback& rollback) {
    const Losses losses(comparison, rollback);
    std::vector<std::string> repairs;
    for (const ItemId id : rollback.trial().ids()) {
        const Item& item = *rollback.trial().item(id);
        const Item* old = item.level() ? comparison.base.item(item.name()) : nullptr;
        // What is as the base has it refers to nothing new, unless it was at fault there too.
        if (!item.level() || (old && *old == item)) {
            continue;
        }
        const std::string title = itemTitle(keyOf(trial, id), comparison.aligned);
        const auto tell = [&](int count, std::string_view noun, std::string_view what) {
            if (count > 0) {
                repairs.push_back(fmt::format("{}: {} {}", title, counted(count, noun), what));
            }
        };
        Level level = *item.level();
        const Level* oldLevel = old ? old->level() : nullptr;
        tell(repairCells(level, oldLevel, losses), "cell", "repainted, since the tile goes");
        tell(oldLevel ? restoreActorTypes(level, *oldLevel, losses) : 0, "actor", "given the earlier type again");
        tell(removeLostActors(level, losses), "actor", "removed, since the type goes");
        if (level != *item.level()) {
            trial.replace(id, Item::from(item.label(), std::move(level)));
        }
    }
    for (const Bank& bank : Banks(rollback.trial())) {
        if (!bank.tileTable()) {
            continue;
        }
        editTileTable(trial, bank.number(), [&](TileTable& table) {
            for (int tile = Bank(comparison.base, bank.number()).tileCount(); tile < bank.tileCount(); ++tile) {
                if (losses.isLeft(Cell::of(tile, bank.number())) &&
                    losses.isLost(Cell::of(table.tiles[tile].linkflat, bank.number()))) {
                    table.tiles[tile] = {tile};
                    repairs.push_back(Records<TileRecord>::title(bank.number(), tile, {}) +
                                      ": made indestructible, since its destroyed tile goes");
                }
            }
        });
    }
    return repairs;
}

} // namespace raptor
