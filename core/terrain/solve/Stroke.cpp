#include "core/terrain/solve/Stroke.h"

#include "core/terrain/learn/Figures.h"
#include "core/terrain/learn/LineKinds.h"

#include <algorithm>
#include <cmath>
#include <queue>

namespace raptor::terrain {
namespace {

constexpr int stepCost = 3;
/// Beyond this a tile is no piece of the line.
constexpr int unrelated = 90;
constexpr int mostColourDifference = 32;
/// A break in the line is worse than a seam beside it; a branch that was not drawn is not.
constexpr int breakCost = 2 * seamCost;
constexpr int branchCost = seamCost / 2;
constexpr int ownGroundBonus = 8;

/// For each pixel of `look`, how far the nearest tint of `sample` is. Turning a piece round does not change that.
int foreignColour(const Thumbnail& look, const Thumbnail& sample) {
    constexpr int pixels = Thumbnail::side * Thumbnail::side;
    int sum = 0;
    for (int i = 0; i < pixels; ++i) {
        int nearest = INT32_MAX;
        for (int j = 0; j < pixels; ++j) {
            nearest = std::min(nearest, distance(look.at(i % Thumbnail::side, i / Thumbnail::side),
                                                 sample.at(j % Thumbnail::side, j / Thumbnail::side)));
        }
        sum += nearest;
    }
    return sum / pixels;
}

/// A shore has both land and water, whichever way it runs.
int colourDifference(const Thumbnail& a, const Thumbnail& b) {
    return std::max(foreignColour(a, b), foreignColour(b, a));
}

/// `unrelated` for a tile of another kind: a target or wreck where the sample is none, or one of quite other colours.
int strangeness(const TileInfo& tile, const TileInfo& sample) {
    const int difference = colourDifference(tile.look.thumbnail, sample.look.thumbnail);
    const bool isOtherKind = tile.isDestructible != sample.isDestructible || tile.isWreck != sample.isWreck ||
                             difference > mostColourDifference;
    return isOtherKind ? unrelated : difference;
}

/// How far each tile is from `sample`, by way of tiles that continue one another across their open sides. Passing
/// through a tile of other colours costs more, which keeps a shore from leading on to a bridge and its road.
std::vector<int> kinship(const Knowledge& knowledge, const Choices& choices, TileId sample) {
    const auto isOpen = [&](int choice, Side side) { return knowledge.openSides[choices.tileOf(choice)][side]; };
    std::vector<int> entryCosts(choices.size(), -1);
    const auto entryCost = [&](int choice) {
        if (entryCosts[choice] < 0) {
            entryCosts[choice] =
                stepCost + strangeness(knowledge.tiles[choices.tileOf(choice)], knowledge.tiles[sample]);
        }
        return entryCosts[choice];
    };
    std::vector<int> distances(choices.size(), unrelated);
    std::priority_queue<std::pair<int, int>, std::vector<std::pair<int, int>>, std::greater<>> queue;
    distances[choices.choiceOf(sample)] = 0;
    queue.emplace(0, choices.choiceOf(sample));
    while (!queue.empty()) {
        const auto [reached, choice] = queue.top();
        queue.pop();
        for (const Side side : allSides) {
            if (reached > distances[choice] || reached > unrelated / 2 || !isOpen(choice, side)) {
                continue;
            }
            const std::span<const Cost> costs = choices.costs(choice, side);
            for (int other = 0; other < choices.size(); ++other) {
                if (costs[other] > snugCost || !isOpen(other, opposite(side))) {
                    continue;
                }
                if (const int further = reached + costs[other] + entryCost(other); further < distances[other]) {
                    distances[other] = further;
                    queue.emplace(further, other);
                }
            }
        }
    }
    return distances;
}

struct Joints {
    SideSet open;
    /// Past an end of the stroke, and off the map, a line may go on or stop.
    SideSet binding;
};

/// `branches` are the sides by which a line that is already there reaches the cell.
Joints jointsAt(const CellSet& stroke, CellPos pos, SideSet branches) {
    Joints joints;
    for (const Side side : allSides) {
        joints.open[side] = stroke.contains(pos + stepTo(side));
        joints.binding[side] = (pos + stepTo(side)).isOnMap();
    }
    for (const Side side : allSides) {
        if (joints.open.count() == 1 && joints.open[side]) {
            joints.binding.reset(opposite(side));
        }
    }
    joints.open |= branches;
    joints.binding |= branches;
    return joints;
}

bool joinsAny(const Knowledge& knowledge, TileId tile, const std::set<TileId>& pieces) {
    return std::ranges::any_of(allSides, [&](Side side) {
        return std::ranges::any_of(knowledge.fit.neighbours(tile, side), [&](const Fit::Neighbour& next) {
            return knowledge.openSides[tile][side] && knowledge.openSides[next.tile][opposite(side)] &&
                   pieces.contains(next.tile);
        });
    });
}

/// Adds the pieces that have the shape of the best wish, but lie on `ground`.
void offerOnGround(const Knowledge& knowledge, const Choices& choices, const std::set<TileId>& pieces,
                   const Plain* ground, Wish& wish) {
    const auto best = std::ranges::min_element(wish);
    const TileId tile = choices.tileOf(static_cast<int>(best - wish.begin()));
    if (pieces.empty() || !ground || groundOf(knowledge, tile) == ground) {
        return;
    }
    const auto cost = static_cast<std::int16_t>(*best - ownGroundBonus);
    if (const TileId twin = twinOf(knowledge, tile, ground); twin != noTile) {
        wish[choices.choiceOf(twin)] = cost;
    }
    for (const TileId piece : pieces) {
        if (knowledge.openSides[piece] == knowledge.openSides[tile] && groundOf(knowledge, piece) == ground) {
            wish[choices.choiceOf(piece)] = cost;
        }
    }
}

} // namespace

CellSet withCorners(const CellSet& stroke) {
    CellSet result = stroke;
    for (const CellPos pos : stroke.cells()) {
        const CellPos below = pos + stepTo(Bottom);
        for (const Side side : {Left, Right}) {
            if (stroke.contains(below + stepTo(side)) && !result.contains(below) &&
                !result.contains(pos + stepTo(side))) {
                result.insert(below);
            }
        }
    }
    return result;
}

Wishes lineWishes(const Knowledge& knowledge, const Taste& taste, const Grid& level, const CellSet& stroke,
                  TileId sample) {
    const Choices& choices = taste.choices();
    const std::set<TileId> pieces = piecesOfLine(knowledge, sample);
    std::vector<int> distances = kinship(knowledge, choices, sample);
    std::vector<int> shadedPieces;
    for (int choice = 0; choice < choices.size() && !pieces.empty(); ++choice) {
        // A shadow goes on across its sides as a line does, but only some have the line in them.
        if (knowledge.roles[choices.tileOf(choice)] == Role::Companion) {
            distances[choice] = unrelated;
            if (joinsAny(knowledge, choices.tileOf(choice), pieces)) {
                shadedPieces.push_back(choice);
            }
        }
    }
    // A road that fits badly is better than the pipe that crosses it.
    std::vector<int> costs = distances;
    for (int choice = 0; choice < choices.size(); ++choice) {
        if (distances[choice] < unrelated) {
            const int strange = strangeness(knowledge.tiles[choices.tileOf(choice)], knowledge.tiles[sample]);
            costs[choice] += strange * strange / 4;
        }
    }
    const auto goesOn = [&](CellPos pos, Side side) {
        const TileId tile = level.at(pos);
        return tile != noTile && knowledge.openSides[tile][side] && pieces.contains(tile);
    };
    Wishes wishes;
    for (const CellPos pos : stroke.cells()) {
        SideSet reached;
        for (const Side side : allSides) {
            reached[side] = goesOn(pos + stepTo(side), opposite(side));
        }
        const Joints joints = jointsAt(stroke, pos, reached);
        Wish& wish = wishes[pos] = taste.usual(pos);
        for (int choice = 0; choice < choices.size(); ++choice) {
            const SideSet wrong = (knowledge.openSides[choices.tileOf(choice)] ^ joints.open) & joints.binding;
            const auto breaks = static_cast<int>((wrong & joints.open).count());
            const auto branches = static_cast<int>((wrong & ~joints.open).count());
            const int cost = wish[choice] / 2 + costs[choice] + breakCost * breaks + branchCost * branches;
            wish[choice] = distances[choice] < unrelated ? static_cast<std::int16_t>(cost) : barred;
        }
        offerOnGround(knowledge, choices, pieces, groundOf(knowledge, level.at(pos)), wish);
        if (const TileId present = level.at(pos); present != noTile && knowledge.roles[present] == Role::Companion) {
            for (const int choice : shadedPieces) {
                const TileId piece = choices.tileOf(choice);
                if ((joints.open & ~knowledge.openSides[piece]).none()) {
                    wish[choice] = static_cast<std::int16_t>(
                        distance(knowledge.tiles[piece].look.thumbnail, knowledge.tiles[present].look.thumbnail) / 8);
                }
            }
        }
    }
    return wishes;
}

} // namespace raptor::terrain
