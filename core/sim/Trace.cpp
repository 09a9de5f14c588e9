#include "core/sim/Trace.h"

#include "core/base/Error.h"
#include "core/sim/Flight.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace raptor {
namespace {

constexpr std::array<std::string_view, 4> difficultyWords{"training", "rookie", "veteran", "elite"};
constexpr std::array<std::string_view, 2> engineWords{"port", "dos"};
constexpr std::array<std::string_view, 2> minesWords{"hidden", "phase0"};
constexpr std::string_view secretSuffix = "+secret";

template <typename Enum>
Enum parseWord(std::string_view word, std::span<const std::string_view> words, std::string_view what) {
    const auto found = std::ranges::find(words, toUpperAscii(word), toUpperAscii);
    if (found == words.end()) {
        throw Error(fmt::format("\"{}\" is not {}; choose from {}", word, what, fmt::join(words, ", ")));
    }
    return static_cast<Enum>(found - words.begin());
}

/// A line break in a name would start a line that is not a header's.
std::string onOneLine(std::string_view text) {
    std::string line(text);
    std::ranges::replace_if(line, [](char letter) { return letter == '\n' || letter == '\r'; }, ' ');
    return line;
}

void appendFrame(std::string& text, const Flight& flight, TraceMines mines) {
    const auto out = std::back_inserter(text);
    const FrameLog& log = flight.log();
    const int frame = flight.frame();
    for (const CellPos pos : log.blownUp) {
        fmt::format_to(out, "{} B {} {}\n", frame, pos.column, pos.row);
    }
    for (const CellPos pos : log.wrecked) {
        fmt::format_to(out, "{} W {} {}\n", frame, pos.column, pos.row);
    }
    for (const Spawn& spawn : log.spawns) {
        fmt::format_to(out, "{} + {} {}\n", frame, spawn.actor, spawn.strength);
    }
    for (const Removal& removal : log.removals) {
        fmt::format_to(out, "{} - {} {}\n", frame, removal.actor, removal.destroyed ? "destroyed" : "left");
    }
    for (const Pixel anchor : log.mines) {
        fmt::format_to(out, "{} M {} {}\n", frame, anchor.x, anchor.y);
    }
    for (const Enemy& enemy : flight.enemies()) {
        const auto [x, y] = enemy.position();
        fmt::format_to(out, "{} E {} {} {} {}\n", frame, enemy.actor(), x, y, enemy.cel());
    }
    for (const Shot& shot : flight.shots()) {
        if (shot.kind() != ShotKind::Mine || mines == TraceMines::Phase0) {
            const auto [x, y] = shot.position();
            fmt::format_to(out, "{} S {} {} {}\n", frame, static_cast<int>(shot.kind()), x, y);
        }
    }
}

} // namespace

std::string traceFlight(const Project& project, std::string_view map, const TraceOptions& options) {
    std::string text =
        fmt::format("# raptor-trace 1\n# folder {}\n# map {}\n# difficulty {}\n# engine {}\n# mines {}\n",
                    onOneLine(options.folder), onOneLine(map), difficultyWord(options.difficulty, options.secrets),
                    engineWord(options.engine), minesWords[static_cast<int>(options.mines)]);
    // The game asks for a map in capitals, however the archive spells it.
    Flight flight(project, toUpperAscii(map), {options.difficulty, options.secrets, options.engine, OnFault::Stop});
    while (flight.step() && !flight.failure()) {
        appendFrame(text, flight, options.mines);
    }
    const Fault* failure = flight.failure();
    text +=
        fmt::format("end {} {}\n", flight.frame(), failure ? faultName(failure->code) : outcomeName(flight.outcome()));
    return text;
}

std::string difficultyWord(Difficulty difficulty, bool secrets) {
    return fmt::format("{}{}", difficultyWords[static_cast<int>(difficulty)], secrets ? secretSuffix : "");
}

std::string_view engineWord(Engine engine) {
    return engineWords[static_cast<int>(engine)];
}

DifficultyChoice parseDifficulty(std::string_view word) {
    const bool secrets = toUpperAscii(word).ends_with(toUpperAscii(secretSuffix));
    word.remove_suffix(secrets ? secretSuffix.size() : 0);
    return {parseWord<Difficulty>(word, difficultyWords, "a difficulty (add +secret for the secret gates)"), secrets};
}

Engine parseEngine(std::string_view word) {
    return parseWord<Engine>(word, engineWords, "an engine");
}

TraceMines parseTraceMines(std::string_view word) {
    return parseWord<TraceMines>(word, minesWords, "a way to trace mines");
}

} // namespace raptor
