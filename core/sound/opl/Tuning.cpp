#include "core/sound/opl/Tuning.h"

#include "core/sound/opl/OplRegisters.h"

#include <algorithm>
#include <cmath>

namespace raptor {
namespace {

constexpr std::array<std::uint8_t, 128> volumeCurve{
    0,   1,   3,   5,   6,   8,   10,  11,  13,  14,  16,  17,  19,  20,  22,  23,  25,  26,  27,  29,  30,  32,
    33,  34,  36,  37,  39,  41,  43,  45,  47,  49,  50,  52,  54,  55,  57,  59,  60,  61,  63,  64,  66,  67,
    68,  69,  71,  72,  73,  74,  75,  76,  77,  79,  80,  81,  82,  83,  84,  84,  85,  86,  87,  88,  89,  90,
    91,  92,  92,  93,  94,  95,  96,  96,  97,  98,  99,  99,  100, 101, 101, 102, 103, 103, 104, 105, 105, 106,
    107, 107, 108, 109, 109, 110, 110, 111, 112, 112, 113, 113, 114, 114, 115, 115, 116, 117, 117, 118, 118, 119,
    119, 120, 120, 121, 121, 122, 122, 123, 123, 123, 124, 124, 125, 125, 126, 126, 127, 127};

constexpr int stepsInSemitone = 32;
constexpr int stepsInOctave = 12 * stepsInSemitone;
/// From here up, one octave of frequency numbers is repeated with a rising octave field.
constexpr int firstRepeatedStep = 284;
constexpr int highestNote = 95;

int frequencyNumber(int step) {
    // The last entry of the game's table is out of tune.
    if (step == firstRepeatedStep + stepsInOctave - 1) {
        return 876;
    }
    return static_cast<int>(307.2455 * std::exp2(static_cast<double>(step) / stepsInOctave));
}

int foldIntoRange(int note) {
    if (note < 0) {
        return (note % 12 + 12) % 12;
    }
    return note > highestNote ? highestNote - 11 + note % 12 : note;
}

} // namespace

int pitchWordOf(const Instrument& instrument, int layer, int key, int bend) {
    const int note =
        instrument.hasFixedPitch() ? instrument.fixedNote : key + instrument.layers.at(layer).transposition;
    const int detune = layer == 1 ? instrument.detune / 2 - 64 : 0;
    const int step = std::max(0, stepsInSemitone * (foldIntoRange(note) + 2) + bend + detune);
    if (step < firstRepeatedStep) {
        return frequencyNumber(step);
    }
    const int above = step - firstRepeatedStep;
    return frequencyNumber(firstRepeatedStep + above % stepsInOctave) + 1024 * (above / stepsInOctave);
}

int attenuationOf(int velocity, int volume) {
    return opl::quietest - volumeCurve.at(velocity) * (volumeCurve.at(volume) + 1) / 256;
}

} // namespace raptor
