#pragma once

#include "core/format/Mus.h"

#include <array>

namespace raptor {

/// Collects events in playing order, and keeps the notes that rounding to the game's ticks would make vanish: one that
/// is released in the tick of its strike is released at the start of the next, unless it is struck again first.
class ScoreBuilder {
public:
    /// `tick` must not go back.
    void advanceTo(Tick tick);
    Tick tick() const { return tick_; }

    /// Adds it at the present tick, whatever its own.
    void add(MusEvent event);
    void release(int channel, int key);
    /// Releases it at once, as before striking it again. Like `release`, it does nothing to a silent key.
    void cut(int channel, int key);

    /// Ends the song at `end`, or a tick after the last strike if that is later, and releases what still sounds.
    Song finish(Tick end);

private:
    struct Key {
        bool sounding = false;
        bool releaseWaits = false;
        Tick struck = 0;
    };

    std::vector<MusEvent> events_;
    std::array<std::array<Key, keyCount>, musChannelCount> keys_;
    /// Channel and key.
    std::vector<std::pair<int, int>> waiting_;
    Tick tick_ = 0;
    Tick afterLastStrike_ = 0;
};

} // namespace raptor
