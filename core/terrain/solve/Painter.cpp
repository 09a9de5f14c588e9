#include "core/terrain/solve/Painter.h"

#include "core/terrain/learn/Figures.h"
#include "core/terrain/learn/LineKinds.h"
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
/// For a material in a cell that should hold a transition.
constexpr int spreadCost = seamCost / 2;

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

/// It stands on anything, so the ground around it has no need to change.
bool isBareRoof(const Knowledge& knowledge, TileId tile) {
    return knowledge.tiles[tile].isDestructible && !showsGround(knowledge, tile);
}

/// For the twin of `tile` with `to` in place of `from`; failing that, for the one on the ground that is most like `to`.
Wish twinWish(const Knowledge& knowledge, const Choices& choices, TileId tile, const Plain* from, const Plain* to) {
    std::vector<std::pair<int, TileId>> versions{{0, tile}};
    if (from && to && from != to) {
        const auto oddness = [&](const Plain& ground) { return cornerDistance(knowledge.tiles, to->front(), ground); };
        versions.front().first = oddness(*from);
        TileId wanted = twinOf(knowledge, tile, from, to);
        for (const Plain& ground : knowledge.plains) {
            if (const TileId twin = &ground == to ? noTile : twinOf(knowledge, tile, from, &ground); twin != noTile) {
                versions.emplace_back(oddness(ground), twin);
                wanted = wanted == noTile ? twinOf(knowledge, twin, &ground, to) : wanted;
            }
        }
        if (wanted != noTile && wanted != tile) {
            versions.emplace_back(-1, wanted);
        }
        std::ranges::sort(versions);
    }
    Wish wish(choices.paddedSize(), barred);
    for (int rank = countOf(versions) - 1; rank >= 0; --rank) {
        wish[choices.choiceOf(versions[rank].second)] = static_cast<std::int16_t>(2 * wrongGroundCost * rank);
    }
    return wish;
}

/// The materials along a structure's outline, with the number of sides that have each.
std::map<const Plain*, int> outerGrounds(const Knowledge& knowledge, const CellSet& area, const Grid& tiles) {
    std::map<const Plain*, int> grounds;
    for (const CellPos pos : area.cells()) {
        const TileId tile = tiles.at(pos);
        for (const Side side : allSides) {
            const CellPos next = pos + stepTo(side);
            if (next.isOnMap() && !area.contains(next) && !knowledge.openSides[tile][side] &&
                !isBareRoof(knowledge, tile)) {
                ++grounds[groundAlong(knowledge, tile, side)];
            }
        }
    }
    return grounds;
}

void barAllButShadows(const Knowledge& knowledge, const Choices& choices, TileId present, Wish& wish) {
    for (int choice = 0; choice < choices.size(); ++choice) {
        if (choices.tileOf(choice) != present && knowledge.roles[choices.tileOf(choice)] != Role::Companion) {
            wish[choice] = barred;
        }
    }
}

void barLines(const Knowledge& knowledge, const Choices& choices, Wish& wish) {
    for (const std::set<TileId>& line : knowledge.lines) {
        for (const TileId piece : line) {
            if (const int choice = choices.choiceOf(piece); choice >= 0 && choice < choices.size()) {
                wish[choice] = barred;
            }
        }
    }
}

/// The roads, pipes and fences that `stroke` passes by, with their junctions and ends. Where it cuts one, the cells at
/// the cut are left out, so that they can become ends.
CellSet linesBeside(const Knowledge& knowledge, const Grid& level, const CellSet& stroke, const Plain* paint) {
    const std::vector<CellPos> nearby = knownCells(level, grown(stroke, strokeReach + 1)).cells();
    CellSet lines;
    for (const Plain& plain : knowledge.plains) {
        if (&plain == paint || !roadOf(knowledge, plain)) {
            continue;
        }
        for (const CellPos pos : nearby) {
            if (knowledge.roles[level.at(pos)] == Role::None && hasCornerOf(knowledge.tiles, level.at(pos), plain)) {
                lines.insert(pos);
            }
        }
    }
    for (const CellPos pos : nearby) {
        if (!knowledge.lineOf(level.at(pos))) {
            continue;
        }
        lines.insert(pos);
        for (const Side side : allSides) {
            if (knowledge.openSides[level.at(pos)][side] && !knowledge.plainOf(level.at(pos + stepTo(side)))) {
                lines.insert(pos + stepTo(side));
            }
        }
    }
    return knownCells(level, lines - grown(lines & stroke, 1));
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
        const Plain* plain = knowledge.plainOf(tile);
        const bool isScenery =
            plain ? figureOf(knowledge.tiles, tile, *plain).isDistinct : knowledge.openSides[tile].none();
        if (knowledge.roles[tile] != Role::None || knowledge.tiles[tile].isWreck || isScenery) {
            ornaments_.push_back(tile);
        }
    }
}

void Painter::barOrnaments(Wish& wish, CellPos pos, bool mayShade) const {
    for (const TileId tile : ornaments_) {
        if (tile != before_.at(pos) && (!mayShade || knowledge_.roles[tile] != Role::Companion)) {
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
    const CellSet spared = isBuilding ? withCompanions(targets_ - stroke) - stroke
                                      : withCompanions(sparedBy(stroke)) |
                                            linesBeside(knowledge_, before_, stroke, knowledge_.plainOf(first));

    Job job{.after = before_, .spared = spared, .mayBuild = isBuilding || knowledge_.fit.isBuilt(first)};
    // Shadows fall on the new ground, where the bank has the tiles.
    Grid adapted = before_;
    for (const CellPos pos : (spared & companions_ & grown(stroke, 1)).cells()) {
        const Plain* ground = knowledge_.plainOf(first);
        if (const TileId twin = twinOf(knowledge_, before_.at(pos), ground); twin != noTile) {
            adapted.set(pos, twin);
            job.wishes[pos] =
                twinWish(knowledge_, taste_.choices(), before_.at(pos), groundOf(knowledge_, before_.at(pos)), ground);
        }
    }
    // A building or line that cannot stand on the material keeps a margin for the transition.
    CellSet clashing;
    for (const CellPos pos : (spared & grown(stroke, 1)).cells()) {
        const TileId tile = adapted.at(pos);
        const Cost limit = targets_.contains(pos) && showsGround(knowledge_, tile) ? snugCost + 1 : seamCost;
        const auto clashes = [&](Side side) {
            const CellPos next = pos + stepTo(side);
            return next.isOnMap() && !spared.contains(next) && knowledge_.fit.cost(tile, side, first) >= limit &&
                   knowledge_.fit.cost(before_.at(pos), side, before_.at(next)) < limit;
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
            barLines(knowledge_, taste_.choices(), wish);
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
        job.material = knowledge_.plainOf(first);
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
    const std::map<const Plain*, int> grounds = outerGrounds(knowledge_, area, tiles);
    const auto commonest = std::ranges::max_element(grounds, {}, [](const auto& ground) { return ground.second; });
    const Plain* outer = grounds.empty() ? nullptr : commonest->first;
    job.home = grounds.size() == 1 ? outer : nullptr;
    for (const CellPos pos : area.cells()) {
        const TileId tile = tiles.at(pos);
        if (isBareRoof(knowledge_, tile)) {
            job.after.set(pos, tile);
            continue;
        }
        Wish& wish = job.wishes[pos] =
            twinWish(knowledge_, choices, tile, outer, groundOf(knowledge_, before_.at(pos)));
        // The land that it encloses follows its rim.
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
            barOrnaments(wish, pos, !job.paint && besideTargets.contains(pos));
        }
        if (job.paint && !knowledge_.lineOf(before_.at(pos))) {
            barLines(knowledge_, taste_.choices(), wish);
        }
        const Plain* present = knowledge_.plainOf(before_.at(pos));
        if (job.material && present != job.material) {
            for (const TileId tile : *job.material) {
                addTo(wish[taste_.choices().choiceOf(tile)], spreadCost);
            }
        }
        if (job.home && present == job.home) {
            barAllButShadows(knowledge_, taste_.choices(), before_.at(pos), wish);
        }
    }
    solve(taste_.choices(), job.wishes, stroke | surroundings, {}, after);
    repair(taste_.choices(), job.wishes, stroke | surroundings, strokeAttempts, {}, after);
    undoVainChanges(knowledge_.fit, before_, surroundings, after);
    return patternOf(knowledge_.tiles, after, painted | changedCells(before_, after));
}

} // namespace raptor::terrain
