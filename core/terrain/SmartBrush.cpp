#include "core/terrain/SmartBrush.h"

#include "core/terrain/solve/Areas.h"
#include "core/terrain/solve/Stroke.h"

#include <algorithm>

namespace raptor {
namespace {

using namespace terrain;

/// How far from the stroke the transitions may reach.
constexpr int strokeReach = 2;
constexpr int strokeAttempts = 4;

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

bool isLinePiece(const Knowledge& knowledge, TileId tile) {
    const SideSet open = knowledge.openSides[tile];
    // One that is even and open all round is a material that the levels have not used yet.
    if (open.all() && isEven(knowledge.tiles[tile].look.thumbnail) && knowledge.fit.uses(tile) == 0) {
        return false;
    }
    return open.count() >= (knowledge.tiles[tile].isDestructible ? 2 : 1);
}

class Painter {
public:
    Painter(const Knowledge& knowledge, const Level& level, std::span<const TileId> paint)
        : knowledge_(knowledge), before_(knowledge.tiles.gridOf(level)),
          taste_(knowledge, before_, banksOf(knowledge.tiles, paint), 0),
          mayBuild_(knowledge.fit.isBuilt(paint.front())) {}

    TilePattern cover(const CellSet& stroke, std::span<const TileId> tiles) const {
        Wishes wishes;
        for (const CellPos pos : stroke.cells()) {
            const Wish usual = taste_.usual(pos);
            Wish& wish = wishes[pos] = Wish(usual.size(), barred);
            for (const TileId tile : tiles) {
                const int choice = taste_.choices().choiceOf(tile);
                wish[choice] = tile == before_.at(pos) ? std::int16_t{0} : usual[choice];
            }
        }
        const bool isPlain = knowledge_.openSides[tiles.front()].none();
        const Tint paint = knowledge_.tiles[tiles.front()].look.thumbnail.mean();
        return blend(stroke, std::move(wishes), isPlain ? std::optional(paint) : std::nullopt);
    }

    TilePattern drawLine(const CellSet& stroke, TileId sample) const {
        const CellSet line = withCorners(stroke);
        return blend(line, lineWishes(knowledge_, taste_, line, sample), std::nullopt);
    }

private:
    /// Solves the stroke together with its surroundings, which change only as far as they must.
    TilePattern blend(const CellSet& stroke, Wishes wishes, std::optional<Tint> paint) const {
        Grid after = before_;
        for (const CellPos pos : stroke.cells()) {
            after.set(pos, noTile);
        }
        const CellSet surroundings = knownCells(before_, grown(stroke, strokeReach) - stroke);
        for (const CellPos pos : surroundings.cells()) {
            const Thumbnail& look = knowledge_.tiles[before_.at(pos)].look.thumbnail;
            wishes[pos] = taste_.keeping(after, pos, paint ? spilled(look, pos, stroke, *paint) : look, mayBuild_);
        }
        solve(taste_.choices(), wishes, stroke | surroundings, {}, after);
        repair(taste_.choices(), wishes, stroke | surroundings, strokeAttempts, {}, after);
        undoVainChanges(knowledge_.fit, before_, surroundings, after);
        return patternOf(knowledge_.tiles, after, stroke | changedCells(before_, after));
    }

    const Knowledge& knowledge_;
    Grid before_;
    Taste taste_;
    bool mayBuild_;
};

} // namespace

TilePattern paintMaterial(const TerrainModel& model, CurrentLevel current, const CellSet& stroke,
                          const Material& material) {
    std::vector<TileId> tiles;
    for (const Cell cell : material.tiles) {
        if (const TileId tile = model.knowledge().tiles.idOf(cell); tile != noTile) {
            tiles.push_back(tile);
        }
    }
    if (!tiles.empty()) {
        return Painter(model.knowledge(), current.level, tiles).cover(stroke, tiles);
    }

    // A tile that is newer than the model is painted as by the plain brush.
    TilePattern pattern = TilePattern::blank(mapColumns, mapRows);
    if (!material.tiles.empty()) {
        for (const CellPos pos : stroke.cells()) {
            pattern.at(pos.column, pos.row) = material.representative();
        }
    }
    return pattern;
}

TilePattern paintSmart(const TerrainModel& model, CurrentLevel current, const CellSet& stroke, Cell tile) {
    const Knowledge& knowledge = model.knowledge();
    const TileId sample = knowledge.tiles.idOf(tile);
    if (sample != noTile && stroke.count() > 1 && isLinePiece(knowledge, sample)) {
        return Painter(knowledge, current.level, std::array{sample}).drawLine(stroke, sample);
    }
    return paintMaterial(model, current, stroke, {{}, {tile}});
}

} // namespace raptor
