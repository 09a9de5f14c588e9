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
/// How far, for each pixel, the figures of twins may differ. A shadow takes on the colour of its ground.
constexpr int twinBuildingDistance = 10;
constexpr int twinSceneryDistance = 28;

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

/// The cells of `stroke` by the piece to draw them with: that of the sample's line for their ground.
std::map<TileId, CellSet> samplesFor(const Knowledge& knowledge, const Grid& level, const CellSet& stroke,
                                     TileId sample) {
    std::map<const Plain*, TileId> byGround;
    for (const LineKind& kind : findLineKinds(knowledge, knowledge.tiles[sample].cell.bank)) {
        if (std::ranges::binary_search(kind, sample)) {
            byGround[groundOf(knowledge, sample)] = sample;
            for (const TileId straight : kind) {
                byGround.emplace(groundOf(knowledge, straight), straight);
            }
        }
    }
    std::map<TileId, CellSet> parts;
    CellSet elsewhere;
    for (const CellPos pos : stroke.cells()) {
        const auto found = byGround.find(groundOf(knowledge, level.at(pos)));
        (found == byGround.end() ? elsewhere : parts[found->second]).insert(pos);
    }
    const auto largest = std::ranges::max_element(parts, {}, [](const auto& part) { return part.second.count(); });
    parts[largest == parts.end() ? sample : largest->first] |= elsewhere;
    return parts;
}

/// Wishes for `tile` or, much rather, for a twin of it: the same figure on `ground`.
Wish twinWish(const Knowledge& knowledge, const Choices& choices, TileId tile, const Plain* ground) {
    Wish wish(choices.paddedSize(), barred);
    wish[choices.choiceOf(tile)] = twinSceneryDistance;
    const Plain* own = groundOf(knowledge, tile);
    if (!own || !ground || own == ground) {
        return wish;
    }
    const TileInfo& info = knowledge.tiles[tile];
    const Figure figure = figureOf(knowledge.tiles, tile, *own);
    for (int choice = 0; choice < choices.size(); ++choice) {
        const TileId twin = choices.tileOf(choice);
        const TileInfo& other = knowledge.tiles[twin];
        if (other.isDestructible != info.isDestructible || other.isWreck != info.isWreck ||
            (knowledge.openSides[tile] & ~knowledge.openSides[twin]).any() || groundOf(knowledge, twin) != ground) {
            continue;
        }
        const auto pixels = figure.pixels | figureOf(knowledge.tiles, twin, *ground).pixels;
        int sum = 0;
        for (int i = 0; i < detailSize; ++i) {
            sum += pixels[i] ? distance(info.look.detail[i], other.look.detail[i]) : 0;
        }
        const int difference = sum / std::max(1, static_cast<int>(pixels.count()));
        if (difference < (info.isDestructible ? twinBuildingDistance : twinSceneryDistance)) {
            wish[choice] = static_cast<std::int16_t>(difference);
        }
    }
    return wish;
}

} // namespace

Painter::Painter(const Knowledge& knowledge, const Level& level, std::span<const TileId> paint)
    : knowledge_(knowledge), before_(knowledge.tiles.gridOf(level)),
      taste_(knowledge, before_, banksOf(knowledge.tiles, paint), 0) {
    for (const CellPos pos : everyCell()) {
        if (isBuilding(knowledge, before_.at(pos))) {
            buildings_.insert(pos);
        }
    }
}

CellSet Painter::sparedBy(const CellSet& stroke) const {
    const Bond areOneBuilding = [&](TileId tile, Side side, TileId other) {
        return (knowledge_.openSides[tile][side] || knowledge_.openSides[other][opposite(side)]) &&
               isBuilding(knowledge_, tile) && isBuilding(knowledge_, other);
    };
    CellSet spared = buildings_ - stroke;
    for (const std::vector<CellPos>& cells : bondedGroups(before_, areOneBuilding)) {
        if (const CellSet building = CellSet::of(cells); !(building - stroke).isEmpty()) {
            spared |= building;
        }
    }
    return spared;
}

TilePattern Painter::cover(const CellSet& stroke, std::span<const TileId> tiles) const {
    const TileId first = tiles.front();
    const bool isPlain = knowledge_.openSides[first].none();
    const CellSet spared = isBuilding(knowledge_, first) ? CellSet() : isPlain ? sparedBy(stroke) : buildings_;
    CellSet area = stroke - spared;
    Wishes wishes;
    for (const CellPos pos : area.cells()) {
        // A building that cannot stand on the material keeps a margin for the transition.
        const auto clashes = [&](Side side) {
            const CellPos next = pos + stepTo(side);
            return spared.contains(next) && knowledge_.fit.isSeam(first, side, before_.at(next));
        };
        if (isPlain && stroke.count() > 1 && !buildings_.contains(pos) && std::ranges::any_of(allSides, clashes)) {
            area.erase(pos);
            continue;
        }
        const Wish usual = taste_.usual(pos);
        Wish& wish = wishes[pos] = Wish(usual.size(), barred);
        for (const TileId tile : tiles) {
            const int choice = taste_.choices().choiceOf(tile);
            wish[choice] = tile == before_.at(pos) ? std::int16_t{0} : usual[choice];
        }
    }
    const Tint paint = knowledge_.tiles[first].look.thumbnail.mean();
    return blend(area, std::move(wishes), isPlain ? std::optional(paint) : std::nullopt, knowledge_.fit.isBuilt(first));
}

TilePattern Painter::drawLine(const CellSet& stroke, TileId sample) const {
    const CellSet line = withCorners(stroke);
    const CellSet area = isBuilding(knowledge_, sample) ? line : line - buildings_;
    Wishes wishes;
    for (const auto& [piece, part] : samplesFor(knowledge_, before_, area, sample)) {
        Wishes ofPiece = lineWishes(knowledge_, taste_, line, piece);
        for (const CellPos pos : part.cells()) {
            wishes[pos] = std::move(ofPiece[pos]);
        }
    }
    return blend(area, std::move(wishes), std::nullopt, knowledge_.fit.isBuilt(sample));
}

TilePattern Painter::place(const CellSet& area, const Grid& tiles) const {
    Wishes wishes;
    for (const CellPos pos : area.cells()) {
        // What the structure encloses, such as the land of an island, is part of it.
        const bool isInside = (grown(CellSet::of(std::array{pos}), 1) - area).isEmpty();
        const Plain* ground = isInside ? nullptr : groundOf(knowledge_, before_.at(pos));
        wishes[pos] = twinWish(knowledge_, taste_.choices(), tiles.at(pos), ground);
    }
    return blend(area, std::move(wishes), std::nullopt, false);
}

TilePattern Painter::blend(const CellSet& stroke, Wishes wishes, std::optional<Tint> paint, bool mayBuild) const {
    Grid after = before_;
    for (const CellPos pos : stroke.cells()) {
        after.set(pos, noTile);
    }
    const CellSet surroundings = knownCells(before_, grown(stroke, strokeReach) - stroke - buildings_);
    for (const CellPos pos : surroundings.cells()) {
        const Thumbnail& look = knowledge_.tiles[before_.at(pos)].look.thumbnail;
        wishes[pos] = taste_.keeping(after, pos, paint ? spilled(look, pos, stroke, *paint) : look, mayBuild);
    }
    solve(taste_.choices(), wishes, stroke | surroundings, {}, after);
    repair(taste_.choices(), wishes, stroke | surroundings, strokeAttempts, {}, after);
    undoVainChanges(knowledge_.fit, before_, surroundings, after);
    return patternOf(knowledge_.tiles, after, stroke | changedCells(before_, after));
}

} // namespace raptor::terrain
