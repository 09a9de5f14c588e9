#include "core/terrain/solve/Areas.h"

#include <algorithm>

namespace raptor::terrain {
namespace {

constexpr int repairRounds = 3;

Wishes weakened(const Wishes& wishes, const CellSet& area, int divisor) {
    Wishes result;
    for (const CellPos pos : area.cells()) {
        for (std::int16_t& cost : result[pos] = wishes.at(pos)) {
            cost = cost >= barred ? cost : static_cast<std::int16_t>(cost / divisor);
        }
    }
    return result;
}

} // namespace

CellSet grown(const CellSet& area, int distance) {
    CellSet result;
    for (const CellPos pos : area.cells()) {
        for (int rows = -distance; rows <= distance; ++rows) {
            for (int columns = -distance; columns <= distance; ++columns) {
                result.insert(pos + CellOffset{columns, rows});
            }
        }
    }
    return result;
}

CellSet cellsOf(Seam seam) {
    return CellSet::of(std::array{seam.cell, seam.neighbour()});
}

CellSet knownCells(const Grid& grid, const CellSet& area) {
    CellSet result;
    for (const CellPos pos : area.cells()) {
        if (grid.at(pos) != noTile) {
            result.insert(pos);
        }
    }
    return result;
}

std::vector<std::vector<CellPos>> bondedGroups(const Grid& level, const Bond& bond) {
    std::vector<std::vector<CellPos>> groups;
    CellSet left = knownCells(level, CellSet::all());
    for (const CellPos start : everyCell()) {
        if (!left.contains(start)) {
            continue;
        }
        std::vector<CellPos> cells{start};
        left.erase(start);
        for (int i = 0; i < countOf(cells); ++i) {
            for (const Side side : allSides) {
                const CellPos next = cells[i] + stepTo(side);
                if (left.contains(next) && bond(level.at(cells[i]), side, level.at(next))) {
                    left.erase(next);
                    cells.push_back(next);
                }
            }
        }
        if (cells.size() > 1) {
            groups.push_back(std::move(cells));
        }
    }
    return groups;
}

bool isSeam(const Fit& fit, const Grid& grid, Seam seam) {
    return fit.isSeam(grid.at(seam.cell), seam.edge == Seam::Edge::Right ? Right : Bottom, grid.at(seam.neighbour()));
}

std::vector<Seam> seamsTouching(const Fit& fit, const Grid& grid, const CellSet& area) {
    std::vector<Seam> seams;
    for (const CellPos pos : everyCell()) {
        for (const Seam seam : {Seam{pos, Seam::Edge::Right}, Seam{pos, Seam::Edge::Bottom}}) {
            if ((area.contains(pos) || area.contains(seam.neighbour())) && isSeam(fit, grid, seam)) {
                seams.push_back(seam);
            }
        }
    }
    return seams;
}

bool repair(const Choices& choices, const Wishes& wishes, const CellSet& area, int attempts, const Thoroughness& effort,
            Grid& grid) {
    const Fit& fit = choices.fit();
    for (int round = 0; round < repairRounds; ++round) {
        const std::vector<Seam> seams = seamsTouching(fit, grid, area);
        CellSet tried;
        for (int i = 0; i < countOf(seams); ++i) {
            if (tried.contains(seams[i].cell) || !isSeam(fit, grid, seams[i])) {
                continue;
            }
            if (attempts-- <= 0) {
                return true;
            }
            if (effort.proceed && !effort.proceed((round + static_cast<double>(i) / countOf(seams)) / repairRounds)) {
                return false;
            }
            tried |= grown(cellsOf(seams[i]), 1);
            const CellSet window = grown(cellsOf(seams[i]), 1 + round) & area;
            Grid attempt = grid;
            solve(choices, weakened(wishes, window, 2 + round), window, {effort.sweeps, effort.beam}, attempt);
            if (seamsTouching(fit, attempt, window).size() < seamsTouching(fit, grid, window).size()) {
                grid = attempt;
            }
        }
    }
    return true;
}

void undoVainChanges(const Fit& fit, const Grid& before, const CellSet& area, Grid& after) {
    const auto seamsWith = [&](CellPos pos, TileId tile) {
        return std::ranges::count_if(allSides,
                                     [&](Side side) { return fit.isSeam(tile, side, after.at(pos + stepTo(side))); });
    };
    for (bool undid = true; undid;) {
        undid = false;
        for (const CellPos pos : (changedCells(before, after) & area).cells()) {
            if (const auto seams = seamsWith(pos, after.at(pos));
                seams > 0 && seamsWith(pos, before.at(pos)) <= seams) {
                after.set(pos, before.at(pos));
                undid = true;
            }
        }
    }
}

TilePattern patternOf(const Catalogue& tiles, const Grid& grid, const CellSet& area) {
    TilePattern pattern = TilePattern::blank(mapColumns, mapRows);
    for (const CellPos pos : knownCells(grid, area).cells()) {
        pattern.at(pos.column, pos.row) = tiles[grid.at(pos)].cell;
    }
    return pattern;
}

CellSet changedCells(const Grid& before, const Grid& after) {
    CellSet changed;
    for (const CellPos pos : everyCell()) {
        if (before.at(pos) != after.at(pos)) {
            changed.insert(pos);
        }
    }
    return changed;
}

} // namespace raptor::terrain
