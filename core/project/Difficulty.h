#pragma once

#include "core/format/Level.h"

#include <array>
#include <string_view>

namespace raptor {

enum class Difficulty : std::uint8_t { Training, Rookie, Veteran, Elite };

inline constexpr std::array difficulties{Difficulty::Training, Difficulty::Rookie, Difficulty::Veteran,
                                         Difficulty::Elite};
inline constexpr int lastTrainingWave = 4;

constexpr std::string_view difficultyName(Difficulty difficulty) {
    constexpr std::array<std::string_view, 4> names{"Training", "Rookie", "Veteran", "Elite"};
    return names[static_cast<std::size_t>(difficulty)];
}

constexpr bool isSecretGate(int value) {
    return value >= gate::secret1 && value <= gate::secret3;
}

constexpr bool isGateOpen(int value, Difficulty difficulty, bool secrets) {
    return value == gate::easy || (value == gate::medium && difficulty >= Difficulty::Veteran) ||
           (value == gate::hard && difficulty == Difficulty::Elite) || (secrets && isSecretGate(value));
}

} // namespace raptor
