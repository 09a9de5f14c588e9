#include "core/sound/midi/MidiLosses.h"

#include "core/base/Plural.h"
#include "core/sound/midi/MidiControllers.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace raptor {
namespace {

std::string nameOf(int controller) {
    const auto named = [&](std::string_view name) { return fmt::format("{} ({})", controller, name); };
    switch (controller) {
    case midi::Bank:
    case midi::BankFine: return named("bank");
    case midi::Modulation: return named("modulation");
    case midi::DataEntry: return named("fine tuning and other parameters");
    case midi::SoftPedal: return named("soft pedal");
    case midi::Reverb: return named("reverb");
    case midi::Chorus: return named("chorus");
    default: return std::to_string(controller);
    }
}

} // namespace

std::vector<std::string> MidiLosses::describe() const {
    std::vector<std::string> notes;
    const auto note = [&](int count, std::string_view noun, fmt::format_string<std::string> sentence) {
        if (count > 0) {
            notes.push_back(fmt::format(sentence, counted(count, noun)));
        }
    };
    note(damagedTracks, "track", "The file is cut short in {}; every whole event was kept.");
    note(loweredValues, "value", "Repaired {} above 127, which is the most for a velocity or controller, to 127.");
    note(drumNotes, "drum note", "Dropped {} outside keys 35 to 81, for which the game has no sound.");
    note(sharingParts, "part", "The game has 15 melodic channels, so {} had to share a channel with another.");
    note(limitedBends, "pitch bend", "Limited {} to the game's two semitones.");
    if (hasPan) {
        notes.emplace_back("The game pans only to the left, the middle or the right, and swaps left and right.");
    }
    if (hasDrumKits) {
        notes.emplace_back("The choice of drum kit was dropped, because the game has only one.");
    }
    if (!controllers.empty()) {
        std::vector<std::string> names;
        for (const int controller : controllers) {
            names.push_back(nameOf(controller));
        }
        notes.push_back(fmt::format("Dropped controllers that the game does not have: {}.", fmt::join(names, ", ")));
    }
    note(aftertouch, "aftertouch event", "Dropped {}.");
    note(sysEx, "SysEx message", "Dropped {}.");
    return notes;
}

} // namespace raptor
