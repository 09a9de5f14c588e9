#include "core/terrain/solve/Painter.h"

#include "core/terrain/learn/Figures.h"
#include "core/terrain/solve/Areas.h"
#include "core/terrain/solve/Stroke.h"

#include <algorithm>

namespace raptor::terrain {
namespace {

/// How far from the stroke the transitions may reach.
constexpr int strokeReach = 2;
constexpr int strokeAttempts = 4;
constexpr int marginStrength = 6;
/// For keeping a tile that has a twin on the right ground, and for changing the material that a structure encloses.
constexpr std::int16_t wrongGroundCost = 12;

/// A cell's present look, with `paint` over each quarter that touches the stroke.
Thumbnail spilled(Thumbnail look, CellPos pos, const CellSet& stroke, Tint paint) {
    for (int y = 0; y < Thumbnail::side; ++y) {
        for (int x = 0; x < Thumbnail::side; ++x) {
            const int columns = 2 * x < Thumbnail::side ? -1 : 1;
            const int rows = 2 * y < Thumbnail::side ? -1 : 1;
            if (stroke.contains(pos + CellOffset{columns, 0}) || stroke.contains(pos + CellOffset{0, rows}) ||
                stroke.contains(pos + CellOffset{columns, rows})) {
                look.set(x, y, paint);
            }
        }
    }
    return look;
}

BankSet banksOf(const Catalogue& catalogue, std::span<const TileId> tiles) {
    BankSet banks;
    for (const TileId tile : tiles) {
        banks.set(catalogue[tile].cell.bank);
    }
    return banks;
}

/// For `tile` or, rather, for its twin on `ground`.
Wish twinWish(const Knowledge& knowledge, const Choices& choices, TileId tile, const Plain* ground) {
    Wish wish(choices.paddedSize(), barred);
    wish[choices.choiceOf(tile)] = wrongGroundCost;
    if (const TileId twin = twinOf(knowledge, tile, ground); twin != noTile) {
        wish[choices.choiceOf(twin)] = 0;
    } else if (ground && knowledge.roles[tile] == Role::Companion && groundOf(knowledge, tile) != ground) {
        // A third ground may have the better transition.
        for (const Plain& other : knowledge.plains) {
            if (const TileId cousin = twinOf(knowledge, tile, &other); cousin != noTile) {
                wish[choices.choiceOf(cousin)] = wrongGroundCost;
            }
        }
    }
    return wish;
}

CellSet cellsWithRole(const Knowledge& knowledge, const Grid& level, Role role) {
    CellSet cells;
    for (const CellPos pos : everyCell()) {
        if (level.at(pos) != noTile && knowledge.roles[level.at(pos)] == role) {
            cells.insert(pos);
        }
    }
    return cells;
}

} // namespace

Painter::Painter(const Knowledge& knowledge, const Level& level, std::span<const TileId> paint)
    : knowledge_(knowledge), before_(knowledge.tiles.gridOf(level)),
      taste_(knowledge, before_, banksOf(knowledge.tiles, paint), 0),
      targets_(cellsWithRole(knowledge, before_, Role::Target)),
      companions_(cellsWithRole(knowledge, before_, Role::Companion)) {
    for (int choice = 0; choice < taste_.choices().size(); ++choice) {
        const TileId tile = taste_.choices().tileOf(choice);
        if (knowledge.roles[tile] != Role::None || knowledge.tiles[tile].isWreck ||
            (knowledge.openSides[tile].none() && !knowledge.plainOf(tile))) {
            ornaments_.push_back(tile);
        }
    }
}

void Painter::barOrnaments(Wish& wish, CellPos pos, bool mayShade) const {
    for (const TileId tile : ornaments_) {
        if (tile != before_.at(pos) && !(mayShade && knowledge_.roles[tile] == Role::Companion)) {
            wish[taste_.choices().choiceOf(tile)] = barred;
        }
    }
}

CellSet Painter::sparedBy(const CellSet& stroke) const {
    const Bond areOneBuilding = [&](TileId tile, Side side, TileId other) {
        return (knowledge_.openSides[tile][side] || knowledge_.openSides[other][opposite(side)]) &&
               knowledge_.tiles[tile].isDestructible && knowledge_.tiles[other].isDestructible;
    };
    const bool isAimed = (stroke - targets_).isEmpty();
    CellSet spared = isAimed ? targets_ - stroke : targets_ & grown(CellSet::all() - stroke, 1);
    for (const std::vector<CellPos>& cells : bondedGroups(before_, areOneBuilding)) {
        if (const CellSet building = CellSet::of(cells); !(building & spared).isEmpty()) {
            spared |= building;
        }
    }
    return spared;
}

CellSet Painter::withCompanions(const CellSet& targets) const {
    return targets | (companions_ & grown(targets, 1));
}

TilePattern Painter::cover(const CellSet& stroke, std::span<const TileId> tiles) const {
    const TileId first = tiles.front();
    const bool isPlain = knowledge_.openSides[first].none();
    // With a piece of a building, the user is at work on the one under the brush.
    const bool isBuilding = knowledge_.roles[first] != Role::None;
    const CellSet spared = isBuilding ? withCompanions(targets_ - stroke) - stroke : withCompanions(sparedBy(stroke));

    Job job{.after = before_, .spared = spared, .mayBuild = isBuilding || knowledge_.fit.isBuilt(first)};
    // Shadows fall on the new ground, where the bank has the tiles.
    Grid adapted = before_;
    for (const CellPos pos : (spared & companions_ & grown(stroke, 1)).cells()) {
        const Plain* ground = knowledge_.plainOf(first);
        if (const TileId twin = twinOf(knowledge_, before_.at(pos), ground); twin != noTile) {
            adapted.set(pos, twin);
            job.wishes[pos] = twinWish(knowledge_, taste_.choices(), before_.at(pos), ground);
        }
    }
    // A building that cannot stand on the material keeps a margin for the transition.
    CellSet clashing;
    for (const CellPos pos : (spared & grown(stroke, 1)).cells()) {
        const auto clashes = [&](Side side) {
            const CellPos next = pos + stepTo(side);
            return next.isOnMap() && !spared.contains(next) && knowledge_.fit.isSeam(adapted.at(pos), side, first) &&
                   !knowledge_.fit.isSeam(before_.at(pos), side, before_.at(next));
        };
        if (isPlain && std::ranges::any_of(allSides, clashes)) {
            clashing.insert(pos);
        }
    }
    const CellSet margin = grown(clashing, 1);
    const Tint paint = knowledge_.tiles[first].look.thumbnail.mean();
    for (const CellPos pos : (stroke - spared).cells()) {
        if (margin.contains(pos)) {
            Wish& wish = job.wishes[pos] = taste_.resembling(pos, Thumbnail::filled(paint), marginStrength);
            barOrnaments(wish, pos, false);
            continue;
        }
        const Wish usual = taste_.usual(pos);
        Wish& wish = job.wishes[pos] = Wish(usual.size(), barred);
        for (const TileId tile : tiles) {
            const int choice = taste_.choices().choiceOf(tile);
            wish[choice] = tile == before_.at(pos) ? std::int16_t{0} : usual[choice];
        }
    }
    if (isPlain) {
        job.paint = paint;
    }
    return blend(std::move(job));
}

TilePattern Painter::drawLine(const CellSet& stroke, TileId sample) const {
    const CellSet line = withCorners(stroke);
    const CellSet targets = targets_ - (knowledge_.tiles[sample].isDestructible ? line : CellSet());
    Job job{.after = before_,
            .wishes = lineWishes(knowledge_, taste_, before_, line, sample),
            .spared = withCompanions(targets),
            .mayBuild = knowledge_.fit.isBuilt(sample)};
    std::erase_if(job.wishes, [&](const auto& wish) { return targets.contains(wish.first); });
    return blend(std::move(job));
}

TilePattern Painter::place(const CellSet& area, const Grid& tiles) const {
    const Choices& choices = taste_.choices();
    Job job{.after = before_, .fixed = area, .spared = withCompanions(targets_ - area)};
    const CellSet rim = grown(CellSet::all() - area, 1);
    for (const CellPos pos : area.cells()) {
        const TileId tile = tiles.at(pos);
        const Plain* ground = groundOf(knowledge_, before_.at(pos));
        // A bare roof stands on anything, so the ground around it has no need to change.
        if (knowledge_.tiles[tile].isDestructible && !showsGround(knowledge_, tile)) {
            job.after.set(pos, tile);
            continue;
        }
        // What the structure encloses, such as the land of an island, follows its rim and not the level.
        Wish& wish = job.wishes[pos] = twinWish(knowledge_, choices, tile, rim.contains(pos) ? ground : nullptr);
        if (knowledge_.plainOf(tile)) {
            for (const Plain& plain : knowledge_.plains) {
                if (knowledge_.tiles[plain.front()].cell.bank == knowledge_.tiles[tile].cell.bank) {
                    wish[choices.choiceOf(plain.front())] = wrongGroundCost;
                }
            }
            wish[choices.choiceOf(tile)] = 0;
        }
    }
    return blend(std::move(job));
}

TilePattern Painter::blend(Job job) const {
    Grid& after = job.after;
    CellSet stroke;
    for (const auto& [pos, wish] : job.wishes) {
        stroke.insert(pos);
        after.set(pos, noTile);
    }
    const CellSet painted = stroke | job.fixed;
    const CellSet besideTargets = grown(cellsWithRole(knowledge_, after, Role::Target), 1);
    const CellSet surroundings = knownCells(before_, grown(painted, strokeReach) - painted - job.spared);
    for (const CellPos pos : surroundings.cells()) {
        const Thumbnail& look = knowledge_.tiles[before_.at(pos)].look.thumbnail;
        Wish& wish = job.wishes[pos] =
            taste_.keeping(after, pos, job.paint ? spilled(look, pos, stroke, *job.paint) : look, job.mayBuild);
        if (!job.mayBuild) {
            barOrnaments(wish, pos, besideTargets.contains(pos));
        }
    }
    solve(taste_.choices(), job.wishes, stroke | surroundings, {}, after);
    repair(taste_.choices(), job.wishes, stroke | surroundings, strokeAttempts, {}, after);
    undoVainChanges(knowledge_.fit, before_, surroundings, after);
    return patternOf(knowledge_.tiles, after, painted | changedCells(before_, after));
}

} // namespace raptor::terrain
