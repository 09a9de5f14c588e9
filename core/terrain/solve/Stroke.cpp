#include "core/terrain/solve/Stroke.h"

#include "core/terrain/learn/Figures.h"

#include <algorithm>
#include <cmath>
#include <iterator>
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
/// For a bridge, over the piece that would need a causeway. A target costs twice that.
constexpr int carrierCost = 4;
constexpr int foreignGroundCost = 8;
constexpr int tellingUses = 4;
/// For going on past an end of the stroke where the line has a piece that stops.
constexpr int overrunCost = 12;
constexpr int longestRamp = 3;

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
    /// The sides past an end of the stroke that are on the map.
    SideSet ends;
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
            joints.ends[opposite(side)] = joints.binding[opposite(side)] && !branches[opposite(side)];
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

/// Whether each open side looks more like that of a piece than like bare ground.
bool looksLikePiece(const Knowledge& knowledge, TileId tile, const std::set<TileId>& pieces) {
    return std::ranges::all_of(allSides, [&](Side side) {
        const auto stepFrom = [&](TileId other) {
            return colourStep(knowledge.tiles[tile].look.edges[side], knowledge.tiles[other].look.edges[side]);
        };
        const Plain* ground = groundAlong(knowledge, tile, side);
        return !knowledge.openSides[tile][side] || !ground || std::ranges::any_of(pieces, [&](TileId piece) {
            return knowledge.openSides[piece][side] && stepFrom(piece) < stepFrom(ground->front());
        });
    });
}

/// Shadows and fringes go on across their sides as a line does, but the levels do not join them to it.
bool mayBePiece(const Knowledge& knowledge, TileId tile, const std::set<TileId>& pieces) {
    const bool isKnown = knowledge.roles[tile] == Role::Companion || knowledge.fit.uses(tile) >= tellingUses;
    return pieces.empty() || joinsAny(knowledge, tile, pieces) || (!isKnown && looksLikePiece(knowledge, tile, pieces));
}

/// What each choice costs as a piece of the line that `sample` is part of; `barred` if it is none.
Wish pieceCosts(const Knowledge& knowledge, const Choices& choices, const std::set<TileId>& pieces, TileId sample) {
    const std::vector<int> distances = kinship(knowledge, choices, sample);
    Wish costs(choices.size(), barred);
    for (int choice = 0; choice < choices.size(); ++choice) {
        const TileId tile = choices.tileOf(choice);
        if (distances[choice] < unrelated && mayBePiece(knowledge, tile, pieces)) {
            // A road that fits badly is better than the pipe that crosses it.
            const int strange = strangeness(knowledge.tiles[tile], knowledge.tiles[sample]);
            costs[choice] = static_cast<std::int16_t>(std::min<int>(barred, distances[choice] + strange * strange / 4));
        }
    }
    return costs;
}

/// Choices for one piece on two grounds.
struct Twins {
    int original = 0;
    int twin = 0;
};

/// What the line is made of on one ground.
struct Kit {
    Wish costs;
    std::vector<Twins> twins;
};

/// A kit for each ground that the line comes on. Where one lacks a piece, that of the sample's ground serves.
std::map<const Plain*, Kit> kitsOf(const Knowledge& knowledge, const Choices& choices, const std::set<TileId>& pieces,
                                   TileId sample) {
    const Wish usual = pieceCosts(knowledge, choices, pieces, sample);
    const Plain* home = groundOf(knowledge, sample);
    std::map<const Plain*, Kit> kits{{home, {usual, {}}}};
    for (const TileId piece : pieces) {
        const Plain* ground = groundOf(knowledge, piece);
        if (ground == home) {
            continue;
        }
        const auto [entry, isNew] = kits.try_emplace(ground, Kit{usual, {}});
        Kit& kit = entry->second;
        for (int choice = 0; isNew && choice < choices.size(); ++choice) {
            if (usual[choice] < barred) {
                addTo(kit.costs[choice], foreignGroundCost);
                if (const TileId twin = twinOf(knowledge, choices.tileOf(choice), home, ground); twin != noTile) {
                    kit.twins.push_back({choice, choices.choiceOf(twin)});
                }
            }
        }
        kit.costs[choices.choiceOf(piece)] = stepCost;
    }
    return kits;
}

/// The tiles that lie a few steps straight on from a piece, towards `side`.
std::set<TileId> tilesOnward(const Knowledge& knowledge, const Choices& choices, const std::set<TileId>& pieces,
                             Side side) {
    const auto goesThrough = [&](TileId tile) {
        return knowledge.openSides[tile][side] && knowledge.openSides[tile][opposite(side)] &&
               !knowledge.tiles[tile].isWreck;
    };
    std::set<TileId> reached;
    std::ranges::copy_if(pieces, std::inserter(reached, reached.end()), goesThrough);
    for (int step = 0; step < longestRamp; ++step) {
        for (const TileId tile : std::set(reached)) {
            const std::span<const Cost> costs = choices.costs(choices.choiceOf(tile), side);
            for (int other = 0; other < choices.size(); ++other) {
                if (costs[other] <= snugCost && goesThrough(choices.tileOf(other))) {
                    reached.insert(choices.tileOf(other));
                }
            }
        }
    }
    return reached;
}

/// The tiles that carry a line straight across something else, such as a bridge and its ramps: it leads both to them
/// and on from them.
std::vector<TileId> carriersOf(const Knowledge& knowledge, const Choices& choices, const std::set<TileId>& pieces,
                               Side course) {
    std::vector<TileId> carriers;
    std::ranges::set_intersection(tilesOnward(knowledge, choices, pieces, course),
                                  tilesOnward(knowledge, choices, pieces, opposite(course)),
                                  std::back_inserter(carriers));
    return carriers;
}

void offerCarriers(const Knowledge& knowledge, const Choices& choices, std::span<const TileId> carriers, Wish& wish) {
    const int least = std::ranges::min(wish);
    for (const TileId tile : carriers) {
        const int cost = least + carrierCost * (knowledge.roles[tile] == Role::None ? 1 : 2);
        std::int16_t& offer = wish[choices.choiceOf(tile)];
        offer = static_cast<std::int16_t>(std::min<int>(offer, cost));
    }
}

/// The sides by which the line that is already in `level` reaches a cell.
SideSet branchesAt(const Knowledge& knowledge, const Grid& level, const std::set<TileId>& pieces, CellPos pos) {
    const TileId present = level.at(pos);
    SideSet branches;
    for (const Side side : allSides) {
        const TileId next = level.at(pos + stepTo(side));
        const bool comesHere = pieces.contains(next) && knowledge.openSides[next][opposite(side)];
        // It may lead to a crossing or into a building, which are no pieces.
        const bool leaves = pieces.contains(present) && knowledge.openSides[present][side] && next != noTile &&
                            (knowledge.openSides[next][opposite(side)] || knowledge.roles[next] == Role::Target);
        branches[side] = comesHere || leaves;
    }
    return branches;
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
    const std::set<TileId> pieces = knowledge.lineOf(sample) ? *knowledge.lineOf(sample) : std::set<TileId>();
    const std::array carriers{carriersOf(knowledge, choices, pieces, Right),
                              carriersOf(knowledge, choices, pieces, Bottom)};
    const std::map<const Plain*, Kit> kits = kitsOf(knowledge, choices, pieces, sample);
    Wishes wishes;
    for (const CellPos pos : stroke.cells()) {
        const TileId present = level.at(pos);
        const Plain* ground = groundOf(knowledge, present);
        const auto oddness = [&](const auto& entry) {
            const bool isUnknown = present == noTile || !entry.first;
            return isUnknown || entry.first == ground ? 0 : 1 + cornerDistance(knowledge.tiles, present, *entry.first);
        };
        const Kit& kit = std::ranges::min_element(kits, {}, oddness)->second;
        const Joints joints = jointsAt(stroke, pos, branchesAt(knowledge, level, pieces, pos));
        Wish& wish = wishes[pos] = taste.usual(pos);
        for (int choice = 0; choice < choices.size(); ++choice) {
            const SideSet open = knowledge.openSides[choices.tileOf(choice)];
            const SideSet wrong = (open ^ joints.open) & joints.binding;
            const auto breaks = static_cast<int>((wrong & joints.open).count());
            const auto branches = static_cast<int>((wrong & ~joints.open).count());
            const int cost = wish[choice] / 2 + kit.costs[choice] + breakCost * breaks + branchCost * branches +
                             ((open & joints.ends).any() ? overrunCost : 0);
            wish[choice] = static_cast<std::int16_t>(std::min<int>(cost, barred));
        }
        for (const auto [original, twin] : kit.twins) {
            wish[twin] = std::min(wish[twin], static_cast<std::int16_t>(wish[original] - foreignGroundCost));
        }
        const bool isObstacle = present != noTile && !pieces.contains(present) &&
                                (!kits.contains(ground) || knowledge.openSides[present].any());
        for (const Side course : forwardSides) {
            if (isObstacle && joints.open.count() == 2 && joints.open[course] && joints.open[opposite(course)]) {
                offerCarriers(knowledge, choices, carriers[course], wish);
            }
        }
    }
    return wishes;
}

} // namespace raptor::terrain
