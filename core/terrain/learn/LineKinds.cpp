#include "core/terrain/learn/LineKinds.h"

#include "core/terrain/learn/Figures.h"

#include <algorithm>
#include <set>

namespace raptor::terrain {
namespace {

/// How often the levels must have two verges back to back.
constexpr int shortestRoad = 6;

/// A straight or a corner. Crossings are left out, as they lead on to other lines.
bool isPlainPiece(const Knowledge& knowledge, TileId tile) {
    return knowledge.openSides[tile].count() == 2 && knowledge.roles[tile] == Role::None && groundOf(knowledge, tile);
}

bool isStraight(const Knowledge& knowledge, TileId tile) {
    const Side course = courseOf(knowledge, tile);
    return knowledge.openSides[tile][course] && knowledge.openSides[tile][opposite(course)] &&
           knowledge.fit.timesSeen(tile, course, tile) > 0 && isPlainPiece(knowledge, tile);
}

/// The pieces that the levels join to `start`, directly or not.
std::set<TileId> joinedPieces(const Knowledge& knowledge, TileId start) {
    std::set<TileId> pieces{start};
    for (std::vector<TileId> pending{start}; !pending.empty();) {
        const TileId tile = pending.back();
        pending.pop_back();
        for (const Side side : allSides) {
            for (const Fit::Neighbour& next : knowledge.fit.neighbours(tile, side)) {
                if (knowledge.openSides[tile][side] && knowledge.openSides[next.tile][opposite(side)] &&
                    knowledge.tiles[next.tile].cell.bank == knowledge.tiles[start].cell.bank &&
                    isPlainPiece(knowledge, next.tile) && pieces.insert(next.tile).second) {
                    pending.push_back(next.tile);
                }
            }
        }
    }
    return pieces;
}

/// Whether the levels lead straight on from one tile to the other through up to `links` tiles, as where the ground
/// changes.
bool leadsOnTo(const Knowledge& knowledge, TileId from, TileId to, Side side, int links = 2) {
    return std::ranges::any_of(knowledge.fit.neighbours(from, side), [&](const Fit::Neighbour& next) {
        const SideSet open = knowledge.openSides[next.tile];
        return open[side] && open[opposite(side)] && knowledge.roles[next.tile] == Role::None &&
               (next.tile == to || (links > 0 && leadsOnTo(knowledge, next.tile, to, side, links - 1)));
    });
}

bool isSameLine(const Knowledge& knowledge, TileId a, TileId b) {
    const Side course = courseOf(knowledge, a);
    return leadsOnTo(knowledge, a, b, course) || leadsOnTo(knowledge, b, a, course) ||
           twinOf(knowledge, a, groundOf(knowledge, b)) == b;
}

} // namespace

std::vector<LineKind> findLineKinds(const Knowledge& knowledge, int bank) {
    std::vector<TileId> left;
    const TileRange range = knowledge.tiles.rangeOf(bank, bank);
    for (auto tile = static_cast<TileId>(range.first); tile < static_cast<TileId>(range.end); ++tile) {
        if (isStraight(knowledge, tile)) {
            left.push_back(tile);
        }
    }
    std::vector<LineKind> kinds;
    while (!left.empty()) {
        LineKind& kind = kinds.emplace_back(1, left.front());
        left.erase(left.begin());
        for (int i = 0; i < countOf(kind); ++i) {
            const std::set<TileId> joined = joinedPieces(knowledge, kind[i]);
            for (const TileId other : std::vector(left)) {
                if (joined.contains(other) || isSameLine(knowledge, kind[i], other)) {
                    kind.push_back(other);
                    std::erase(left, other);
                }
            }
        }
        std::ranges::sort(kind);
    }
    return kinds;
}

std::set<TileId> piecesOfLine(const Knowledge& knowledge, const LineKind& kind) {
    std::set<TileId> pieces;
    for (const TileId straight : kind) {
        pieces.merge(joinedPieces(knowledge, straight));
    }
    return pieces;
}

std::optional<TilePattern> roadOf(const Knowledge& knowledge, const Plain& plain) {
    const TileInfo& paving = knowledge.tiles[plain.front()];
    if (const auto [least, most] = std::ranges::minmax(paving.look.colour); 3 * (most - least) >= most) {
        return std::nullopt;
    }
    const TileRange range = knowledge.tiles.rangeOf(paving.cell.bank, paving.cell.bank);
    for (auto verge = static_cast<TileId>(range.first); verge < static_cast<TileId>(range.end); ++verge) {
        for (const Side across : forwardSides) {
            const Side course = across == Right ? Bottom : Right;
            const auto isVerge = [&](TileId tile, Side inner) {
                return knowledge.roles[tile] == Role::None && knowledge.fit.timesSeen(tile, course, tile) > 0 &&
                       groundAlong(knowledge, tile, inner) == &plain &&
                       groundAlong(knowledge, tile, opposite(inner)) != &plain &&
                       knowledge.fit.cost(tile, inner, plain.front()) <= snugCost;
            };
            for (const Fit::Neighbour& other : knowledge.fit.neighbours(verge, across)) {
                if (other.count >= shortestRoad && isVerge(verge, across) && isVerge(other.tile, opposite(across))) {
                    const Cell first = knowledge.tiles[verge].cell;
                    const Cell second = knowledge.tiles[other.tile].cell;
                    return TilePattern{
                        2, 2, {first, across == Right ? second : first, across == Right ? first : second, second}};
                }
            }
        }
    }
    return std::nullopt;
}

} // namespace raptor::terrain
