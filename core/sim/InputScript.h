#pragma once

#include "core/sim/Input.h"

#include <string>

namespace raptor {

/// The inputs of consecutive frames. Frames with the same input share their memory.
class InputTrack {
public:
    struct Stretch {
        Input input;
        /// The number of frames up to and including its last.
        int end = 0;

        bool operator==(const Stretch&) const = default;
    };

    /// More than a year of play. Later frames are dropped.
    static constexpr int capacity = 1 << 30;

    int size() const { return stretches_.empty() ? 0 : stretches_.back().end; }
    /// `index` is 0..size()-1.
    const Input& at(int index) const;
    const std::vector<Stretch>& stretches() const { return stretches_; }

    void append(const Input& input, std::int64_t count = 1);
    /// Keeps the first `count` frames.
    void truncate(int count);

    bool operator==(const InputTrack&) const = default;

private:
    std::vector<Stretch> stretches_;
};

/// All that a player did, which plays out the same on the same level.
struct InputScript {
    Loadout loadout;
    /// The frames that the reference flight flies before the player takes over.
    int start = 0;
    /// The first is for frame `start + 1`.
    InputTrack frames;

    bool operator==(const InputScript&) const = default;
};

/// Takes a file's text as decodeText() gives it. Errors name the line. docs/reference/play.md has the format.
InputScript parseInputScript(std::string_view text);
/// Throws for the script of a recording, whose frames are places and not keys.
std::string writeInputScript(const InputScript& script);

} // namespace raptor
