#pragma once

#include "core/sim/Flight.h"
#include "core/sim/InputScript.h"

#include <functional>
#include <iosfwd>
#include <string>

namespace raptor {

/// Mines wobble at random, so a trace either leaves them out or fixes their phase.
enum class TraceMines : std::uint8_t { Hidden, Phase0 };

struct TraceOptions {
    Difficulty difficulty = Difficulty::Veteran;
    bool secrets = false;
    Engine engine = Engine::Port;
    TraceMines mines = TraceMines::Hidden;
    /// Only for the header.
    std::string folder;
};

/// The reference flight as text, with its header, up to its first fault. docs/reference/engine.md has the format.
std::string traceFlight(const Project& project, std::string_view map, const TraceOptions& options);

struct PlayTraceOptions {
    /// These are only for the header, which leaves out an empty recording.
    std::string folder;
    std::string map;
    std::string recording;
    /// If set, it gives each frame a checksum line.
    std::function<std::uint32_t(const Flight&)> checksum;
};

/// Plays a script on a flight at frame 0, and writes the trace as it goes, since there is no limit to its length.
/// docs/reference/play.md has the format.
void tracePlay(const Flight& loaded, const InputScript& script, const PlayTraceOptions& options, std::ostream& out);

struct DifficultyChoice {
    Difficulty difficulty = Difficulty::Veteran;
    bool secrets = false;

    bool operator==(const DifficultyChoice&) const = default;
};

/// "elite" or "elite+secret"
std::string difficultyWord(Difficulty difficulty, bool secrets = false);
/// "port" or "dos"
std::string_view engineWord(Engine engine);

/// Nothing unless it is such a word, in any letter case.
std::optional<DifficultyChoice> difficultyOfWord(std::string_view word);

/// These take the words of a trace's header in any letter case, and throw an Error that lists the valid ones.
DifficultyChoice parseDifficulty(std::string_view word);
Engine parseEngine(std::string_view word);
TraceMines parseTraceMines(std::string_view word);

} // namespace raptor
