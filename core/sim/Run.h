#pragma once

#include "core/sim/InputScript.h"
#include "core/sim/RunReport.h"

namespace raptor {

/// A Run or a Timeline follows a script no further than this, which is an hour.
inline constexpr int longestReplay = 84'000;

/// The InputScript::start from which a map row is about to come: its groups spawn in the player's first frame.
constexpr int startFrameForRow(int row) {
    return frameOfTriggerRow(row) - 1;
}

/// The map row under the centre of the ship.
int rowReached(const Flight& flight);

/// Flies a flight from frame 0 to the script's start, and hands it to the player. If the reference flight has won by
/// then, the player starts just before the last enemies spawn; Flight::startFrame() tells.
Flight startPlay(const Flight& loaded, const InputScript& script, TakeOverOptions options = {});

/// Plays the next frame of a flight that startPlay() gave. False once the flight or the script is over.
bool stepScript(Flight& flight, const InputScript& script);

/// A level being played, which remembers how it went. A fault that would end the game ends it: see Flight::failure().
class Run {
public:
    /// `loaded` is at frame 0. The run carries on from the end of the script, so a new one needs only a loadout and
    /// a start: `Run(Flight(project, map, options), {loadout, startFrameForRow(row)})`.
    explicit Run(const Flight& loaded, const InputScript& script = {}, TakeOverOptions options = {});

    /// Plays the next frame. False, with nothing changed, once the flight is over.
    bool step(const Input& input);
    /// Takes back the last frames, as far as the start. A run that was over goes on again.
    void rewind(int frames);
    void restart() { rewind(script_.frames.size()); }

    const Flight& flight() const { return flight_; }
    /// The run so far.
    const InputScript& script() const { return script_; }
    /// As it was when the player took over. stepScript() replays the run from there.
    const Flight& beginning() const { return checkpoints_.front(); }
    /// Replays the run, which takes a few milliseconds.
    RunReport report() const;

private:
    Flight flight_;
    InputScript script_;
    std::vector<Flight> checkpoints_;
};

} // namespace raptor
