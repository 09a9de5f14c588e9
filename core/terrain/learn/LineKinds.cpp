#include "core/terrain/learn/LineKinds.h"

#include "core/terrain/learn/Figures.h"

#include <algorithm>
#include <set>

namespace raptor::terrain {
namespace {

/// For each pixel.
constexpr int sameMiddleDistance = 12;

/// A straight or a corner. Crossings are left out, as they lead on to other lines.
bool isPlainPiece(const Knowledge& knowledge, TileId tile) {
    return knowledge.openSides[tile].count() == 2 && !knowledge.tiles[tile].isDestructible && groundOf(knowledge, tile);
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
                    isPlainPiece(knowledge, next.tile) && pieces.insert(next.tile).second) {
                    pending.push_back(next.tile);
                }
            }
        }
    }
    return pieces;
}

bool isSameOnOtherGround(const Knowledge& knowledge, TileId a, TileId b) {
    const Side course = courseOf(knowledge, a);
    int difference = 0;
    for (int along = 0; along < detailSide; ++along) {
        for (const int across : {detailSide / 2 - 1, detailSide / 2}) {
            const int pixel = course == Right ? across * detailSide + along : along * detailSide + across;
            difference += distance(knowledge.tiles[a].look.detail[pixel], knowledge.tiles[b].look.detail[pixel]);
        }
    }
    return course == courseOf(knowledge, b) && groundOf(knowledge, a) != groundOf(knowledge, b) &&
           difference <= 2 * detailSide * sameMiddleDistance;
}

} // namespace

std::vector<LineKind> findLineKinds(const Knowledge& knowledge, int bank) {
    std::vector<TileId> left;
    const TileRange range = knowledge.tiles.rangeOf(bank, bank);
    for (auto tile = static_cast<TileId>(range.first); tile < range.end; ++tile) {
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
                if (joined.contains(other) || isSameOnOtherGround(knowledge, kind[i], other)) {
                    kind.push_back(other);
                    std::erase(left, other);
                }
            }
        }
        std::ranges::sort(kind);
    }
    return kinds;
}

} // namespace raptor::terrain
