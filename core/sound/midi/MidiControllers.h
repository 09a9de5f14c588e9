#pragma once

#include <cstdint>

/// The numbers of the MIDI controllers that conversion deals with.
namespace raptor::midi {

enum Controller : std::uint8_t {
    Bank = 0,
    Modulation = 1,
    DataEntry = 6,
    Volume = 7,
    Pan = 10,
    Expression = 11,
    BankFine = 32,
    SustainPedal = 64,
    SoftPedal = 67,
    Reverb = 91,
    Chorus = 93,
    UnregisteredLow = 98,
    UnregisteredHigh = 99,
    ParameterLow = 100,
    ParameterHigh = 101,
    SoundsOff = 120,
    Reset = 121,
    NotesOff = 123,
    Mono = 126,
    Poly = 127,
};

/// Registered parameters, by their low number.
inline constexpr int bendRangeParameter = 0;
inline constexpr int coarseTuningParameter = 2;

inline constexpr int centreTuning = 64;
inline constexpr int centrePan = 64;
inline constexpr int centreBend = 8192;
/// Microseconds a quarter note, until a tempo event says otherwise.
inline constexpr int defaultTempo = 500000;

} // namespace raptor::midi
