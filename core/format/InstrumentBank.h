#pragma once

#include "core/base/Bytes.h"

#include <array>
#include <optional>
#include <string>

namespace raptor {

/// Instruments 0 to 127 are the melodic programs; the rest are the drums.
inline constexpr int programCount = 128;
inline constexpr int instrumentCount = 175;
inline constexpr int firstDrumKey = 35;
inline constexpr int lastDrumKey = 81;

/// The instrument that a key of the drum channel plays, if any.
constexpr std::optional<int> drumInstrument(int key) {
    return key >= firstDrumKey && key <= lastDrumKey ? std::optional(programCount + key - firstDrumKey) : std::nullopt;
}

/// The bytes go to the chip's registers as they are.
struct FmOperator {
    /// Tremolo 0x80, vibrato 0x40, hold 0x20, rate scaling 0x10, and the multiplier.
    std::uint8_t character = 0;
    std::uint8_t attackDecay = 0;
    std::uint8_t sustainRelease = 0;
    std::uint8_t waveform = 0;
    /// In bits 6 and 7.
    std::uint8_t scaling = 0;
    /// An attenuation from 0 to 63. The carrier's is not used.
    std::uint8_t level = 0;

    bool holds() const { return (character & 0x20) != 0; }
    bool operator==(const FmOperator&) const = default;
};

struct InstrumentLayer {
    FmOperator modulator;
    /// Bit 0 for additive; feedback in bits 1 to 3.
    std::uint8_t connection = 0;
    FmOperator carrier;
    std::uint8_t unused = 0;
    /// In semitones. At 0 and multiplier 1, a key sounds an octave above its MIDI pitch.
    std::int16_t transposition = 0;

    bool isAdditive() const { return (connection & 1) != 0; }
    bool operator==(const InstrumentLayer&) const = default;
};

struct Instrument {
    static constexpr std::uint16_t fixedPitchFlag = 1;
    static constexpr std::uint16_t twoLayersFlag = 4;

    std::uint16_t flags = 0;
    /// Of the second layer; 128 is none.
    std::uint8_t detune = 128;
    std::uint8_t fixedNote = 0;
    std::array<InstrumentLayer, 2> layers;
    /// As stored: up to 32 bytes, perhaps none. Show InstrumentBank::nameOf instead.
    std::string name;

    bool hasFixedPitch() const { return (flags & fixedPitchFlag) != 0; }
    int layerCount() const { return (flags & twoLayersFlag) != 0 ? 2 : 1; }
    bool operator==(const Instrument&) const = default;
};

struct InstrumentBank {
    std::array<Instrument, instrumentCount> instruments;

    /// The stored name if it is printable ASCII, else the General MIDI name.
    std::string nameOf(int instrument) const;
    bool operator==(const InstrumentBank&) const = default;
};

/// Reads an OP2 file, with or without names.
InstrumentBank decodeInstrumentBank(ByteView data);
Bytes encodeInstrumentBank(const InstrumentBank& bank);

} // namespace raptor
