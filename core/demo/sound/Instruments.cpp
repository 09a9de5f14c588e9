#include "core/demo/sound/Instruments.h"

#include "core/format/GeneralMidi.h"

#include <algorithm>

namespace raptor::demo {
namespace {

/// Each operator is 0xCCADSRW: character, attack, decay, sustain, release and waveform.
struct Patch {
    int modulator;
    int carrier;
    /// The modulator's attenuation: lower is brighter.
    int level;
    int feedback;
    bool isAdditive = false;
    /// Played twice, slightly out of tune.
    bool isChorused = false;
};

/// One for every four programs.
constexpr std::array<Patch, 32> melodicPatches{{
    {0x01F2540, 0x11F2750, 17, 3},              // pianos
    {0x03F3450, 0x11F2660, 27, 2},              // electric pianos, harpsichord
    {0x07F4550, 0x11F3F40, 25, 0},              // celesta to vibraphone
    {0x05F7860, 0x11F4F50, 20, 0},              // marimba to dulcimer
    {0x22F0080, 0xA1F0080, 6, 2, true},         // organs
    {0x2282170, 0x6181170, 19, 5},              // reed organ, accordions
    {0x03F3440, 0x11F3650, 23, 4},              // clean guitars
    {0x21F1161, 0x21F2270, 11, 6},              // driven guitars
    {0x01F4560, 0x21F3480, 15, 4},              // basses
    {0x21F5470, 0x21F2280, 11, 5},              // slap and synth basses
    {0x6171150, 0x6161160, 20, 6},              // solo strings
    {0x02F5550, 0x11F3F40, 26, 2},              // plucked strings, timpani
    {0x6161140, 0x6151150, 24, 6},              // string ensembles
    {0x6152140, 0x6151150, 34, 4, false, true}, // choirs
    {0x2173270, 0x2192180, 21, 7},              // trumpet to tuba
    {0x2183270, 0x61A2170, 20, 6, false, true}, // horns and brass sections
    {0x2182170, 0x6282180, 16, 5},              // saxophones
    {0x2292170, 0x6181180, 25, 3},              // double reeds, clarinet
    {0x2186470, 0x6171170, 30, 7},              // flutes
    {0x2298770, 0x6161170, 28, 7},              // whistles
    {0x22F0060, 0x61F1170, 24, 6, false, true}, // square and saw leads
    {0x21D2161, 0x61E1170, 18, 5, false, true}, // other leads
    {0x6142230, 0x6151140, 26, 5},              // warm pads
    {0xA231130, 0x6141130, 24, 3, false, true}, // metallic pads
    {0x85F3330, 0x01F2F30, 22, 2, false, true}, // rain, crystal
    {0xE321230, 0x6162130, 18, 4, false, true}, // echoes
    {0x03F3342, 0x11F3F40, 14, 3},              // sitar to koto
    {0x22A2160, 0x21A1170, 14, 4},              // kalimba to shanai
    {0x07F6660, 0x12F5F50, 16, 2},              // bells, steel drums
    {0x01F8860, 0x00F5F50, 12, 5},              // melodic drums
    {0x2EF0030, 0x2044440, 0, 7},               // noises of nature
    {0xAEF0050, 0xA1A3560, 4, 7},               // noises of machines
}};

constexpr Patch kick{0x00FA880, 0x00F6F70, 9, 3};
constexpr Patch snare{0x2EF0000, 0x00F7F70, 2, 7};
constexpr Patch tom{0x01F9860, 0x00F5F60, 14, 4};
constexpr Patch hat{0x2EF0000, 0x0EF9F92, 0, 7};
constexpr Patch openHat{0x2EF0000, 0x0EF6F62, 0, 7};
constexpr Patch cymbal{0x2EF0000, 0x0BF4F40, 0, 7};
constexpr Patch bell{0x07F4540, 0x05F5F50, 14, 3};
constexpr Patch block{0x05FA990, 0x02F8F80, 14, 1};
constexpr Patch shaker{0x2EF0000, 0x0C88F80, 0, 7};
constexpr Patch whistle{0x6187770, 0x42A5F70, 30, 5};

struct Drum {
    Patch patch;
    std::uint8_t note;
};

// clang-format off
constexpr std::array<Drum, instrumentCount - programCount> drums{{
    {kick, 31},    {kick, 34},    {block, 55},   {snare, 55},   {shaker, 50},  {snare, 60},   {tom, 41},    {hat, 79},
    {tom, 44},     {hat, 72},     {tom, 47},     {openHat, 79}, {tom, 50},     {tom, 53},     {cymbal, 74}, {tom, 56},
    {cymbal, 84},  {cymbal, 66},  {bell, 64},    {openHat, 88}, {cymbal, 80},  {bell, 45},    {cymbal, 71}, {openHat, 48},
    {cymbal, 87},  {tom, 68},     {tom, 63},     {block, 42},   {tom, 60},     {tom, 55},     {tom, 66},    {tom, 59},
    {bell, 55},    {bell, 50},    {shaker, 76},  {shaker, 84},  {whistle, 76}, {whistle, 71}, {shaker, 58}, {shaker, 44},
    {block, 72},   {block, 62},   {block, 57},   {whistle, 52}, {whistle, 43}, {block, 84},   {bell, 79},
}};
// clang-format on

FmOperator operatorOf(int packed, int level) {
    const auto byte = [](int value) { return static_cast<std::uint8_t>(value); };
    return {byte(packed >> 20), byte(packed >> 12), byte(packed >> 4), byte(packed & 15), 0, byte(level)};
}

Instrument instrumentOf(const Patch& patch) {
    InstrumentLayer layer{.modulator = operatorOf(patch.modulator, patch.level),
                          .connection = static_cast<std::uint8_t>(patch.feedback * 2 + (patch.isAdditive ? 1 : 0)),
                          .carrier = operatorOf(patch.carrier, 0),
                          .transposition = -12};
    Instrument instrument{.layers = {layer, layer}};
    if (patch.isChorused) {
        instrument.flags = Instrument::twoLayersFlag;
        instrument.detune = 133;
    }
    return instrument;
}

/// The four programs of a patch are itself and a brighter, a mellower and a hollower version.
Patch variation(Patch patch, int number) {
    constexpr std::array levelChanges{0, -3, 5, 2};
    constexpr int multiplierStep = 1 << 20;
    patch.level = std::max(patch.level + levelChanges[number], 0);
    patch.modulator += number == 3 ? multiplierStep : 0;
    return patch;
}

} // namespace

InstrumentBank makeInstruments() {
    InstrumentBank bank;
    for (int number = 0; number < instrumentCount; ++number) {
        Instrument& instrument = bank.instruments[number];
        if (number < programCount) {
            instrument = instrumentOf(variation(melodicPatches[number / 4], number % 4));
        } else {
            instrument = instrumentOf(drums[number - programCount].patch);
            instrument.flags = Instrument::fixedPitchFlag;
            instrument.fixedNote = drums[number - programCount].note;
        }
        instrument.name = generalMidiName(number);
    }
    return bank;
}

} // namespace raptor::demo
