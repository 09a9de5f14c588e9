#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <string_view>

namespace raptor {

struct Choice {
    int value = 0;
    std::string_view label;
};

struct ValueRange {
    int min = std::numeric_limits<std::int32_t>::min();
    int max = std::numeric_limits<std::int32_t>::max();

    constexpr bool contains(std::int64_t value) const { return value >= min && value <= max; }
};

inline constexpr ValueRange int16Range{std::numeric_limits<std::int16_t>::min(),
                                       std::numeric_limits<std::int16_t>::max()};

enum class Unit : std::uint8_t { None, Flag, Frames, Pixels, PixelsPerFrame, Credits, PaletteIndex };

/// Where a form shows a field.
enum class Subject : std::uint8_t { Appearance, Toughness, Movement, Weapons, Place, Controls, Unused };

/// What tables, forms, CSV and JSON need to know about a number in a record.
struct FieldInfo {
    /// The engine's name, used in files.
    std::string_view name;
    std::string_view label;
    std::string_view help;
    Subject subject = Subject::Unused;
    /// What editors offer. Files may hold anything in `storable`, and such values are kept.
    ValueRange range;
    Unit unit = Unit::None;
    std::span<const Choice> choices;
    ValueRange storable;
};

template <typename Record>
struct Field {
    std::int32_t Record::* member;
    FieldInfo info;
};

/// Empty for a value that has no name.
constexpr std::string_view labelOf(std::span<const Choice> choices, int value) {
    for (const Choice& choice : choices) {
        if (choice.value == value) {
            return choice.label;
        }
    }
    return {};
}

} // namespace raptor
