#pragma once

#include "core/sim/Run.h"
#include "core/sim/Summary.h"

namespace raptor {

/// A flight flown once to its end, of which any frame can then be had at once. Making one takes a few milliseconds,
/// so make a new one after each edit or change to the what-if script. It is immutable, and safe on any thread.
class Timeline {
public:
    Timeline(Project project, std::string_view map, FlightOptions options = {});
    /// For a level that need not be in the project.
    Timeline(Project project, const Level& level, FlightOptions options = {});
    /// A script played on a flight at frame 0. The frames before its start are those of the reference flight.
    Timeline(const Flight& loaded, InputScript script, TakeOverOptions options = {});

    const Mission& mission() const { return checkpoints_.front().mission(); }
    const FlightSummary& summary() const { return summary_; }
    /// Both are empty for the reference flight. To take over at a frame, truncate the script and make a Run of it.
    const InputScript& script() const { return script_; }
    const RunReport& report() const { return report_; }
    bool isPlayed() const { return checkpoints_.back().isPlayed(); }
    /// 0 if the level cannot be loaded.
    int lastFrame() const { return summary_.lastFrame; }

    /// The state after a frame, which is clamped to 0..lastFrame().
    Flight at(int frame) const;

    /// The centre of an actor's enemy in map pixels, for each frame of its life from its spawn frame on. Empty for
    /// an actor that never spawns.
    std::vector<Pixel> pathOverGround(int actor) const;

private:
    explicit Timeline(Flight flight);

    void record(const Flight& flight);
    bool advance(Flight& flight) const;

    std::vector<Flight> checkpoints_;
    FlightSummary summary_;
    InputScript script_;
    RunReport report_;
};

/// The flight of one enemy, actor 0, from a column over plain ground. Play it from that actor's spawn frame.
Timeline testFlight(const Project& project, TypeRef type, int column, FlightOptions options = {});
/// The same enemy to fight. The run starts just before it spawns.
Run testRun(const Project& project, TypeRef type, int column, const Loadout& loadout, FlightOptions options = {});

} // namespace raptor
