#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace raptor {

enum class Skill : std::uint8_t { Novice, Regular, Ace };

inline constexpr std::array skills{Skill::Novice, Skill::Regular, Skill::Ace};

/// "novice"
constexpr std::string_view skillWord(Skill skill) {
    constexpr std::array<std::string_view, skills.size()> words{"novice", "regular", "ace"};
    return words[static_cast<std::size_t>(skill)];
}

/// The human limits of a pilot. Times are in frames and distances in pixels.
struct Reflexes {
    /// From seeing to pressing a key.
    int delay = 0;
    /// Between two decisions, give or take one.
    int interval = 0;
    /// How far past the delay it thinks.
    int lookAhead = 0;
    /// Of the shots, in each decision, on a screen that is as busy as usual.
    int overlookedPercent = 0;
    /// How far off its idea of the ship's place can be.
    int sidewaysError = 0;
    /// The room that it likes to leave round a hazard.
    int margin = 0;
    /// How far off its judgement of a move can be, in thousandths of a point of damage.
    int whim = 0;
    /// Of the decisions, those after which its mind wanders.
    int lapsePercent = 0;
};

constexpr Reflexes reflexesOf(Skill skill) {
    constexpr std::array<Reflexes, skills.size()> table{{
        {9, 7, 12, 30, 10, 0, 1000, 10},
        {6, 5, 15, 15, 5, 3, 400, 3},
        {4, 3, 18, 0, 2, 4, 100, 0},
    }};
    return table[static_cast<std::size_t>(skill)];
}

} // namespace raptor
