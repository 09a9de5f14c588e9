#pragma once

#include <functional>

namespace raptor {

/// Receives each write to the chip. Registers from 0x100 up are the OPL3's second set.
using ChipSink = std::function<void(int reg, int value)>;

namespace opl {

inline constexpr int registerCount = 0x200;
inline constexpr int secondSet = 0x100;
inline constexpr int voicesInSet = 9;
inline constexpr int maxVoices = 2 * voicesInSet;

/// An operator's registers, each plus modulatorOffset or carrierOffset.
inline constexpr int character = 0x20;
inline constexpr int level = 0x40;
inline constexpr int attackDecay = 0x60;
inline constexpr int sustainRelease = 0x80;
inline constexpr int waveform = 0xE0;

/// A voice's registers, each plus voiceOffset.
inline constexpr int pitchLow = 0xA0;
inline constexpr int pitchHigh = 0xB0;
inline constexpr int connection = 0xC0;

/// In `level`.
inline constexpr int quietest = 0x3F;
inline constexpr int scalingBits = 0xC0;
/// In `pitchHigh`.
inline constexpr int keyOn = 0x20;
/// In `connection`.
inline constexpr int leftSide = 0x10;
inline constexpr int rightSide = 0x20;
inline constexpr int bothSides = leftSide | rightSide;

constexpr int voiceOffset(int voice) {
    return secondSet * (voice / voicesInSet) + voice % voicesInSet;
}

constexpr int modulatorOffset(int voice) {
    return secondSet * (voice / voicesInSet) + 8 * (voice % voicesInSet / 3) + voice % 3;
}

constexpr int carrierOffset(int voice) {
    return modulatorOffset(voice) + 3;
}

} // namespace opl
} // namespace raptor
