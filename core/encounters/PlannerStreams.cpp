#include "core/edit/ActorEdits.h"
#include "core/encounters/Planner.h"

#include <cmath>

namespace raptor::encounters {
namespace {

constexpr double mostDensity = 3;

/// Different pictures in a line are the parts of one long craft, which must share a gate.
bool isOneCraft(const Banks& banks, const SpawnGroup& group) {
    const Actor& head = group.head();
    const auto isInLine = [&](const Actor& it) { return it.column == head.column && it.gate == head.gate; };
    return std::ranges::all_of(group.actors, isInLine) &&
           banks.type(typeOf(head))->iname != banks.type(typeOf(group.actors.back()))->iname;
}

/// The groups whose gates can be mixed, less twice those of several actors whose gates cannot.
int mixedLeadOf(const Banks& banks, const Clip& clip) {
    int lead = 0;
    for (const SpawnGroup& group : clip.groups) {
        if (group.actors.size() > 1) {
            lead += isOneCraft(banks, group) ? -2 : 1;
        }
    }
    return lead;
}

} // namespace

std::vector<double> Planner::gradesOf(const Clip& clip) {
    std::vector<double> grades;
    double offset = fraction();
    for (const SpawnGroup& group : clip.groups) {
        offset = std::fmod(offset + goldenStep, 1);
        const bool isWhole = isOneCraft(banks_, group);
        for (const Actor& actor : group.actors) {
            const auto rank = std::ranges::count_if(group.actors, [&](const Actor& other) {
                return other.gate < actor.gate || (other.gate == actor.gate && &other < &actor);
            });
            grades.push_back(isWhole ? offset : (static_cast<double>(rank) + offset) / countOf(group.actors));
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
    const auto aircraftOf = [this](const Piece& piece) {
        return banks_.type(typeOf(piece.encounter.clip.groups.front().head()))->iname.text();
    };
    std::pair<double, int> best{std::numeric_limits<double>::max(), 0};
    for (int tries = 0; tries < 6; ++tries) {
        const int index = below(countOf(repertoire_.streams));
        const Piece& piece = repertoire_.streams[index];
        // One fierce stream too early undoes the rise.
        double miss = std::max(2 * (piece.heat - heat), heat - piece.heat) + (piece.isOwn ? 0 : 0.15) +
                      0.6 / countOf(piece.lives);
        for (const auto& [other, otherRow] : used_) {
            miss += other == &piece ? 0.25 + (std::abs(otherRow - row) < shortestAct ? 0.5 : 0) : 0;
            // Or a fierce level would be all of its two or three fiercest aircraft.
            miss += aircraftOf(*other) == aircraftOf(piece) ? 2.0 / (countOf(used_) + 3) : 0;
        }
        // Where the model has it, it would be a copy.
        miss += piece.isOwn && std::abs(piece.encounter.origin.row - row) < windowRows ? 1 : 0;
        best = std::min(best, {miss, index});
    }
    return repertoire_.streams[best.second];
}

void Planner::placeStreams() {
    const Role flies = [](const EnemyType& type) { return !type.isGround(); };
    // The aim is the danger of the model's same rows, which may be its busiest.
    const double usual = std::max({usualCount(flies), static_cast<double>(countIn(model_, flies, top_, bottom_)), 1.0});
    double density = 0;
    int mixedLead = 0;
    for (int tries = 0; tries < 20 * rowCount() && density < mostDensity && !repertoire_.streams.empty(); ++tries) {
        const int middle = emptyRow();
        const Piece& piece = streamFor(middle);
        const Clip& clip = piece.encounter.clip;
        // Long craft stay in the minority, unless half the tries have found too little else.
        const int lead = mixedLead + mixedLeadOf(banks_, clip);
        if (lead < 0 && tries < 10 * rowCount()) {
            continue;
        }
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
        mixedLead = lead;
        used_.emplace_back(&piece, middle);
        density += countOf(piece.lives) / usual;
        for (int row = low; row <= high; ++row) {
            load_[row] += (0.6 + 0.8 * piece.heat) * countOf(piece.lives) / box.height;
        }
    }
}

} // namespace raptor::encounters
