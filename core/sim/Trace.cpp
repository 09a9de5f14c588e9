#include "core/sim/Trace.h"

#include "core/base/Error.h"
#include "core/sim/Run.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <ostream>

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

std::string headerLines(std::string_view folder, std::string_view map, const FlightOptions& options) {
    return fmt::format("# folder {}\n# map {}\n# difficulty {}\n# engine {}\n", onOneLine(folder), onOneLine(map),
                       difficultyWord(options.difficulty, options.secrets), engineWord(options.engine));
}

std::string endLine(const Flight& flight) {
    const Fault* failure = flight.failure();
    const std::string_view outcome = flight.isOver() ? outcomeName(flight.outcome()) : "input-ended";
    return fmt::format("end {} {}\n", flight.frame(), failure ? faultName(failure->code) : outcome);
}

void appendDamage(std::string& text, const Flight& flight, const Flight& before) {
    const auto out = std::back_inserter(text);
    for (const Enemy& enemy : flight.enemies()) {
        const Enemy* earlier = before.enemyOf(enemy.actor());
        if (enemy.strength() != (earlier ? earlier->strength() : flight.mission().strengthOf(enemy.record()))) {
            fmt::format_to(out, "{} H {} {}\n", flight.frame(), enemy.actor(), enemy.strength());
        }
    }
    // A bomb's splash reaches two rows above the window, and a late wreck's one below.
    const int top = windowRowAt(flight.frame());
    for (int row = top - 2; row <= top + windowRows; ++row) {
        for (CellPos pos{0, row}; pos.column < mapColumns; ++pos.column) {
            if (flight.ground().isIntact(pos) && flight.ground().strength(pos) != before.ground().strength(pos)) {
                fmt::format_to(out, "{} T {} {} {}\n", flight.frame(), pos.column, row, flight.ground().strength(pos));
            }
        }
    }
}

std::string holdWords(const Hold& hold) {
    const std::optional<Gear> selected = hold.selected();
    std::string words = std::to_string(selected ? numberOf(*selected) : -1);
    for (int number = 0; number < wareCount; ++number) {
        if (const int count = hold.count(static_cast<Gear>(number)); count > 0) {
            words += fmt::format(" {}:{}", number, count);
        }
    }
    return words;
}

void appendPlayer(std::string& text, const Flight& flight, const PlayState& before) {
    const auto out = std::back_inserter(text);
    const PlayState& state = flight.state();
    const int frame = flight.frame();
    for (const PlayerShot& shot : state.shots) {
        if (shot.weapon != Gear::LaserTurret) {
            fmt::format_to(out, "{} G {} {} {}\n", frame, numberOf(shot.weapon), shot.position.x, shot.position.y);
        }
    }
    for (const PickupEnd& pickup : flight.log().pickups) {
        if (pickup.collected) {
            fmt::format_to(out, "{} U {}\n", frame, numberOf(pickup.gear));
        }
    }
    for (const Pickup& pickup : state.pickups) {
        fmt::format_to(out, "{} K {} {} {}\n", frame, numberOf(pickup.gear), pickup.anchor.x, pickup.anchor.y);
    }
    if (state.hold != before.hold && holdWords(state.hold) != holdWords(before.hold)) {
        fmt::format_to(out, "{} I {}\n", frame, holdWords(state.hold));
    }
    fmt::format_to(out, "{} P {} {} {} {} {} {}\n", frame, state.ship.position.x, state.ship.position.y,
                   state.ship.tilt, state.energy, state.hold.shieldLevel(), state.credits);
    if (state.generator.draws() != before.generator.draws()) {
        fmt::format_to(out, "{} R {}\n", frame, state.generator.draws());
    }
    std::set<std::string_view> sounds;
    std::ranges::transform(flight.log().sounds, std::inserter(sounds, sounds.end()), &SoundEvent::name);
    if (!sounds.empty()) {
        fmt::format_to(out, "{} N {}\n", frame, fmt::join(sounds, " "));
    }
}

} // namespace

std::string traceFlight(const Project& project, std::string_view map, const TraceOptions& options) {
    const FlightOptions flown{options.difficulty, options.secrets, options.engine, OnFault::Stop};
    std::string text = fmt::format("# raptor-trace 1\n{}# mines {}\n", headerLines(options.folder, map, flown),
                                   minesWords[static_cast<int>(options.mines)]);
    // The game asks for a map in capitals, however the archive spells it.
    Flight flight(project, toUpperAscii(map), flown);
    while (flight.step() && !flight.failure()) {
        appendFrame(text, flight, options.mines);
    }
    return text + endLine(flight);
}

void tracePlay(const Flight& loaded, const InputScript& script, const PlayTraceOptions& options, std::ostream& out) {
    out << "# raptor-play 1\n" << headerLines(options.folder, options.map, loaded.mission().options());
    if (!options.recording.empty()) {
        out << "# recording " << onOneLine(options.recording) << '\n';
    }
    Flight flight = startPlay(loaded, script, {.looks = Looks::Fixed, .needsPictures = true});
    if (!flight.isOver()) {
        out << fmt::format("{} I {}\n", flight.frame(), holdWords(flight.state().hold));
    }
    std::string text;
    for (Flight before = flight; out && stepScript(flight, script) && !flight.failure(); before = flight) {
        text.clear();
        appendFrame(text, flight, TraceMines::Phase0);
        appendDamage(text, flight, before);
        appendPlayer(text, flight, before.state());
        if (options.checksum) {
            text += fmt::format("{} C {:08x}\n", flight.frame(), options.checksum(flight));
        }
        out << text;
    }
    out << endLine(flight);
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

std::optional<DifficultyChoice> difficultyOfWord(std::string_view word) {
    try {
        return parseDifficulty(word);
    } catch (const Error&) {
        return std::nullopt;
    }
}

Engine parseEngine(std::string_view word) {
    return parseWord<Engine>(word, engineWords, "an engine");
}

TraceMines parseTraceMines(std::string_view word) {
    return parseWord<TraceMines>(word, minesWords, "a way to trace mines");
}

} // namespace raptor
