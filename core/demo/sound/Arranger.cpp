#include "core/demo/sound/Arranger.h"

#include "core/base/Error.h"

#include <fmt/format.h>

#include <algorithm>
#include <string>

namespace raptor::demo {
namespace {

constexpr int stepsPerBar = 16;

enum Channel : std::uint8_t { Lead, Bass, Arpeggio, Pad, Echo };

std::vector<std::string_view> words(std::string_view text) {
    std::vector<std::string_view> list;
    while (!text.empty()) {
        list.push_back(text.substr(0, text.find(' ')));
        text.remove_prefix(std::min(text.size(), list.back().size() + 1));
    }
    return list;
}

/// Semitones above C, of a note or a chord.
int pitchClass(std::string_view name) {
    constexpr std::array naturals{9, 11, 0, 2, 4, 5, 7};
    const char accidental = name.size() > 1 ? name[1] : ' ';
    return naturals.at((name[0] | 0x20) - 'a') + (accidental == '#' ? 1 : accidental == 'b' ? -1 : 0);
}

/// The chord's root is the first at or above `lowest`.
int chordKey(std::string_view chord, char degree, int lowest) {
    const int root = lowest + (pitchClass(chord) + 120 - lowest) % 12;
    return root + (degree == '3' ? (chord.ends_with('m') ? 3 : 4) : degree == '5' ? 7 : degree == '8' ? 12 : 0);
}

class Arranger {
public:
    explicit Arranger(const Tune& tune) : ticksPerStep_(tune.ticksPerStep) {
        constexpr int centre = 64;
        setUp(Lead, tune.lead, 104, centre);
        setUp(Bass, tune.bass, 112, centre);
        setUp(Arpeggio, tune.arpeggio, 96, 30);
        setUp(Pad, tune.pad, 76, centre);
        setUp(Echo, tune.arpeggio, 92, 100);
        // The game's fade-in leaves the drums at full volume, so this makes every loop sound like the first.
        song_.events.push_back(MusEvent::controller(0, drumChannel, MusControl::Volume, 127));
    }

    void add(const Section& section) {
        const int start = step_;
        const std::vector<std::string_view> chords = words(section.chords);
        for (int bar = 0; bar < countOf(chords); ++bar, step_ += stepsPerBar) {
            addRiff(Bass, section.groove.bass, chords[bar], 33);
            addRiff(Arpeggio, section.groove.arpeggio, chords[bar], 55);
            addNote(Pad, step_, stepsPerBar, chordKey(chords[bar], '3', 50), 90);
            addNote(Pad, step_, stepsPerBar, chordKey(chords[bar], '5', 50), 90);
            addDrums(bar + 1 == countOf(chords) ? section.groove.fill : section.groove.drums, bar == 0);
        }
        addMelody(section.melody, start);
    }

    Song finish() {
        song_.length = Tick{step_} * ticksPerStep_;
        return std::move(song_);
    }

private:
    void setUp(int channel, int program, int volume, int pan) {
        song_.events.push_back(MusEvent::program(0, channel, program));
        song_.events.push_back(MusEvent::controller(0, channel, MusControl::Volume, volume));
        song_.events.push_back(MusEvent::controller(0, channel, MusControl::Pan, pan));
    }

    void addNote(int channel, int step, int steps, int key, int velocity) {
        song_.events.push_back(MusEvent::strike(Tick{step} * ticksPerStep_, channel, key, velocity));
        song_.events.push_back(MusEvent::release(Tick{step + steps} * ticksPerStep_ - 1, channel, key));
    }

    void addRiff(int channel, std::string_view riff, std::string_view chord, int lowest) {
        for (int step = 0; step < countOf(riff); ++step) {
            if (riff[step] != '.' && riff[step] != '-') {
                const int end = static_cast<int>(std::min(riff.find_first_not_of('-', step + 1), riff.size()));
                addNote(channel, step_ + step, end - step, chordKey(chord, riff[step], lowest),
                        step % 4 == 0 ? 116 : 100);
            }
        }
    }

    void addDrums(std::string_view pattern, bool withCrash) {
        constexpr std::string_view letters = "kshoTt";
        constexpr std::array keys{36, 38, 42, 46, 48, 43};
        constexpr std::array velocities{127, 120, 88, 80, 116, 116};
        constexpr int crash = 49;
        if (withCrash) {
            addNote(drumChannel, step_, 4, crash, 84);
        }
        for (int step = 0; step < countOf(pattern); ++step) {
            if (const std::size_t drum = letters.find(pattern[step]); drum != std::string_view::npos) {
                addNote(drumChannel, step_ + step, 1, keys[drum], velocities[drum]);
            }
        }
    }

    void addMelody(std::string_view melody, int step) {
        constexpr int echoDelay = 3;
        for (const std::string_view note : words(melody)) {
            const std::size_t colon = note.find(':');
            const int steps = std::stoi(std::string(note.substr(colon + 1)));
            if (note[0] != '-') {
                const int key = 12 * (note[colon - 1] - '0' + 1) + pitchClass(note);
                addNote(Lead, step, steps, key, steps > 2 ? 112 : 102);
                if (step + steps + echoDelay <= step_) {
                    addNote(Echo, step + echoDelay, steps, key, 88);
                }
            }
            step += steps;
        }
        if (!melody.empty() && step != step_) {
            throw Error(fmt::format("the melody \"{}\" misses its last bar line by {} steps", melody, step - step_));
        }
    }

    int ticksPerStep_;
    int step_ = 0;
    Song song_;
};

} // namespace

Song arrange(const Tune& tune) {
    Arranger arranger(tune);
    for (const Section& section : tune.sections) {
        arranger.add(section);
    }
    return arranger.finish();
}

} // namespace raptor::demo
