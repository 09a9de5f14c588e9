#include "core/edit/ActorEdits.h"
#include "core/encounters/Planner.h"

#include <cmath>

namespace raptor::encounters {
namespace {

constexpr double mostDensity = 3;

} // namespace

std::vector<double> Planner::gradesOf(const Clip& clip) {
    // Steps of the golden ratio deal the lone actors of a stream out evenly.
    constexpr double goldenStep = 0.618;
    std::vector<double> grades;
    double offset = fraction();
    for (const SpawnGroup& group : clip.groups) {
        offset = std::fmod(offset + goldenStep, 1);
        const Actor& head = group.head();
        const auto isInLine = [&](const Actor& it) { return it.column == head.column && it.gate == head.gate; };
        // Different pictures in a line are the parts of one long craft.
        const bool isOneCraft = std::ranges::all_of(group.actors, isInLine) &&
                                banks_.type(typeOf(head))->iname != banks_.type(typeOf(group.actors.back()))->iname;
        for (const Actor& actor : group.actors) {
            const auto rank = std::ranges::count_if(group.actors, [&](const Actor& other) {
                return other.gate < actor.gate || (other.gate == actor.gate && &other < &actor);
            });
            grades.push_back(isOneCraft ? offset : (static_cast<double>(rank) + offset) / countOf(group.actors));
        }
    }
    return grades;
}

int Planner::emptyRow() {
    std::pair<double, int> best{std::numeric_limits<double>::max(), bottom_};
    for (int tries = 0; tries < 24; ++tries) {
        const int row = top_ + below(rowCount());
        double load = 0;
        for (int other = top_; other <= bottom_; ++other) {
            load += (load_[other] + 0.01) / (1 + (other - row) * (other - row) / 4.0);
        }
        if (!isQuiet_[row]) {
            best = std::min(best, {load / (0.6 + progressAt(row)), row});
        }
    }
    return best.second;
}

const Piece& Planner::streamFor(int row) {
    const double heat = 0.1 + 0.8 * progressAt(row) + 0.6 * std::log(leaning_.streams);
    std::pair<double, int> best{std::numeric_limits<double>::max(), 0};
    for (int tries = 0; tries < 6; ++tries) {
        const int index = below(countOf(repertoire_.streams));
        const Piece& piece = repertoire_.streams[index];
        double miss = std::abs(piece.heat - heat) + (piece.isOwn ? 0 : 0.15) + 0.6 / countOf(piece.lives);
        for (const auto& [other, otherRow] : used_) {
            miss += other == &piece ? 0.25 + (std::abs(otherRow - row) < shortestAct ? 0.5 : 0) : 0;
        }
        // Where the model has it, it would be a copy.
        miss += piece.isOwn && std::abs(piece.encounter.origin.row - row) < windowRows ? 1 : 0;
        best = std::min(best, {miss, index});
    }
    return repertoire_.streams[best.second];
}

void Planner::placeStreams() {
    const double usual = std::max(usualCount([](const EnemyType& type) { return !type.isGround(); }), 1.0);
    double density = 0;
    for (int tries = 0; tries < 20 * rowCount() && density < mostDensity && !repertoire_.streams.empty(); ++tries) {
        const int middle = emptyRow();
        const Piece& piece = streamFor(middle);
        const Clip& clip = piece.encounter.clip;
        const CellRect box = clip.bounds();
        // It slides out of a breather, or in from the ends.
        int low = middle;
        int high = middle;
        while (high - low + 1 < box.height) {
            const bool canRise = low > top_ && !isQuiet_[low - 1];
            const bool canSink = high < bottom_ && !isQuiet_[high + 1];
            if (!canRise && !canSink) {
                break;
            }
            canRise && (!canSink || middle - low <= high - middle) ? --low : ++high;
        }
        const int column = std::clamp(piece.encounter.origin.column + below(3) - 1, 0, mapColumns - box.width);
        if (isQuiet_[middle] || high - low + 1 < box.height ||
            !place(clip.groups, {column, low}, piece.lives, density)) {
            continue;
        }
        placements_.back().grades = gradesOf(clip);
        used_.emplace_back(&piece, middle);
        density += countOf(piece.lives) / usual;
        for (int row = low; row <= high; ++row) {
            load_[row] += (0.6 + 0.8 * piece.heat) * countOf(piece.lives) / box.height;
        }
    }
}

} // namespace raptor::encounters
