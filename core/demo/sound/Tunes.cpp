#include "core/demo/sound/Tunes.h"

namespace raptor::demo {
namespace {

enum Program : std::uint8_t {
    ElectricPiano = 4,
    Vibraphone = 11,
    Marimba = 12,
    Organ = 16,
    SteelGuitar = 25,
    DrivenGuitar = 29,
    FingerBass = 33,
    SynthBass = 38,
    Strings = 48,
    Trumpet = 56,
    Brass = 61,
    Oboe = 68,
    Flute = 73,
    SquareLead = 80,
    SawLead = 81,
    WarmPad = 89,
    Sitar = 104,
};

constexpr Groove opening{"1-..1-..1-..1-5-", "1.5.8.5.3.5.8.5.", "k...h...k...h.h.", "k...h...s.s.TTtt"};
constexpr Groove driving{"1-1-8-1-1-8-1-5-", "1.5.8.5.3.5.8.5.", "k.h.s.h.k.k.s.ho", "k.h.s.h.k.ssTTtt"};
constexpr Groove soaring{"1-11-18-1-11-585", "1358531358531358", "k.hks.h.khk.s.o.", "k.hks.h.ssTTttss"};
constexpr Groove floating{"1-------5-----8-", "1..5..8..5..3.5.", "k...h.h.s...h.hh", "k...h.h.s.T.t.ss"};
constexpr Groove caravan{"1--1--5-1--8--5-", "1.1581.51.1583.5", "k.hk.hs.k.Tths.h", "k.hk.hs.TTtTtts."};
constexpr Groove gallop{"1-111-111-118-55", "8.5.1.8.5.1.8.53", "k.hks.hkk.hks.ho", "k.kks.kkssssTTtt"};
constexpr Groove lament{"1---------------", "1---5---8---5---", "t...............", "t.......t...t..."};

Tune coastRun() {
    const Section verse{driving, "Em C G D Em C D D",
                        "e5:6 b4:2 e5:2 f#5:2 g5:4 g5:3 f#5:3 e5:2 c5:8 d5:6 b4:2 d5:2 g5:2 b5:4 a5:6 g5:2 f#5:4 d5:4 "
                        "e5:6 b4:2 e5:2 f#5:2 g5:4 c6:3 b5:3 g5:2 e5:6 g5:2 a5:4 f#5:4 d5:4 e5:4 f#5:12 -:4"};
    const Section chorus{soaring, "C D G Em C D B B",
                         "g5:4 e5:2 g5:2 c6:6 b5:2 a5:4 f#5:2 a5:2 d6:8 b5:3 a5:3 g5:2 d5:4 g5:2 a5:2 b5:12 a5:2 g5:2 "
                         "e5:4 g5:4 c6:4 b5:4 a5:6 f#5:2 d5:4 a5:4 b5:6 a5:2 f#5:4 d#5:4 b4:12 -:4"};
    const Section bridge{floating, "Am Em Am B", "c5:8 e5:4 a5:4 g5:12 e5:4 a5:6 b5:2 c6:4 a5:4 b5:8 f#5:4 d#5:4"};
    return {8,         SawLead,
            SynthBass, ElectricPiano,
            Strings,   {{opening, "Em Em C D", ""}, verse, chorus, bridge, verse, chorus}};
}

Tune canyonRun() {
    const Section verse{caravan, "D Eb D Cm D Eb Cm D",
                        "d5:3 eb5:1 f#5:2 g5:2 a5:8 bb5:3 a5:1 g5:4 eb5:6 g5:2 f#5:3 g5:1 f#5:2 eb5:2 d5:8 "
                        "c5:4 eb5:4 g5:4 eb5:4 d5:3 eb5:1 f#5:2 a5:2 d6:8 eb6:3 d6:1 bb5:4 g5:8 "
                        "c6:3 bb5:3 g5:2 eb5:4 c5:4 d5:12 -:4"};
    const Section chorus{driving, "Gm F Eb D Gm Bb Cm D",
                         "g5:6 a5:2 bb5:4 d6:4 c6:6 bb5:2 a5:4 f5:4 g5:3 bb5:3 g5:2 eb5:8 f#5:4 a5:4 d5:8 "
                         "g5:6 a5:2 bb5:4 d6:4 f6:6 d6:2 bb5:8 c6:4 g5:4 eb5:4 g5:4 f#5:2 eb5:2 d5:8 -:4"};
    return {9,     Oboe,    FingerBass,
            Sitar, WarmPad, {{caravan, "D D Eb D", ""}, verse, chorus, {floating, "Gm Eb Cm D", ""}, verse, chorus}};
}

Tune fortressRun() {
    const Section verse{gallop, "Cm Cm Ab G Cm Eb Fm G",
                        "c5:3 c5:3 g4:2 c5:2 d5:2 eb5:4 g5:6 f5:2 eb5:4 d5:4 c5:3 c5:3 ab4:2 c5:4 eb5:4 d5:8 b4:4 g4:4 "
                        "c5:3 c5:3 g4:2 c5:2 eb5:2 g5:4 bb5:6 ab5:2 g5:8 ab5:3 g5:3 f5:2 c5:4 f5:4 g5:12 -:4"};
    const Section chorus{soaring, "Ab Bb Cm Cm Ab Bb Db G",
                         "c6:8 ab5:4 eb5:4 d5:4 f5:4 bb5:8 g5:6 c6:2 eb6:4 d6:4 c6:12 g5:4 "
                         "ab5:6 bb5:2 c6:8 bb5:6 c6:2 d6:8 db6:4 ab5:4 f5:4 ab5:4 g5:4 b5:4 d6:4 -:4"};
    const Section bridge{floating, "Fm Cm Db G", "f4:8 ab4:8 g4:12 eb4:4 f4:8 ab4:4 db5:4 b4:8 d5:8"};
    return {
        7, Brass, SynthBass, DrivenGuitar, Organ, {{gallop, "Cm Cm Db G", ""}, verse, chorus, bridge, verse, chorus}};
}

/// Four bars, played over one groove and then another.
Tune sketch(Tune tune, const Section& theme, const Groove& reprise) {
    tune.sections = {theme, {reprise, theme.chords, theme.melody}};
    return tune;
}

} // namespace

std::vector<Tune> levelTunes() {
    return {
        sketch({10, Flute, FingerBass, Vibraphone, WarmPad},
               {floating, "Am F Dm E", "e5:6 a5:2 c6:8 a5:6 g5:2 f5:8 d5:4 f5:4 a5:4 f5:4 e5:8 g#5:4 b5:4"}, driving),
        canyonRun(),
        sketch({8, SquareLead, SynthBass, Marimba, Strings},
               {driving, "G F C D",
                "b4:2 d5:2 g5:6 d5:2 b4:4 c5:2 f5:2 a5:8 f5:4 g5:3 e5:3 c5:2 e5:4 g5:4 f#5:8 a5:6 -:2"},
               soaring),
        fortressRun(),
        {12,
         Trumpet,
         FingerBass,
         ElectricPiano,
         Strings,
         {{lament, "Dm Gm A Dm", "a4:8 f4:4 d4:4 bb4:12 g4:4 e4:8 c#4:8 d4:14 -:2"}}},
        sketch(
            {7, DrivenGuitar, SynthBass, Organ, Strings},
            {gallop, "Bm G Em F#", "b4:3 b4:3 d5:2 f#5:8 g5:3 f#5:3 d5:2 b4:8 e5:4 g5:4 b5:4 g5:4 f#5:6 c#5:2 a#4:8"},
            soaring),
        sketch({9, Trumpet, FingerBass, SteelGuitar, WarmPad},
               {opening, "F Dm Bb C", "c5:4 f5:6 g5:2 a5:4 a5:3 f5:3 d5:10 d5:4 f5:4 bb5:6 a5:2 g5:12 e5:4"}, caravan),
        coastRun(),
    };
}

} // namespace raptor::demo
