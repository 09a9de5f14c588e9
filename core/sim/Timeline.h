#pragma once

#include "core/sim/Summary.h"

namespace raptor {

/// A flight flown once to its end, of which any frame can then be had at once. Making one takes a few milliseconds,
/// so make a new one after each edit or change to the what-if script. It is immutable, and safe on any thread.
class Timeline {
public:
    Timeline(Project project, std::string_view map, FlightOptions options = {});
    /// For a level that need not be in the project.
    Timeline(Project project, const Level& level, FlightOptions options = {});

    const Mission& mission() const { return checkpoints_.front().mission(); }
    const FlightSummary& summary() const { return summary_; }
    /// 0 if the level cannot be loaded.
    int lastFrame() const { return summary_.lastFrame; }

    /// The state after a frame, which is clamped to 0..lastFrame().
    Flight at(int frame) const;

    /// The centre of an actor's enemy in map pixels, for each frame of its life from its spawn frame on. Empty for
    /// an actor that never spawns.
    std::vector<Pixel> pathOverGround(int actor) const;

private:
    explicit Timeline(Flight flight);

    std::vector<Flight> checkpoints_;
    FlightSummary summary_;
};

/// The flight of one enemy, actor 0, from a column over plain ground. Play it from that actor's spawn frame.
Timeline testFlight(const Project& project, TypeRef type, int column, FlightOptions options = {});

} // namespace raptor
