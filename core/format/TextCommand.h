#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace raptor {

enum class TextVerb : std::uint8_t { Position, Colour, Down, Right, Image };

/// A line of a text that steers the layout instead of being shown.
struct TextCommand {
    TextVerb verb = TextVerb::Position;
    /// The picture's name, for TEXT_IMAGE.
    std::string image;
    /// Unless there is a fault: as many as the verb takes.
    std::vector<int> numbers;
    /// What is wrong with its arguments; empty if nothing is.
    std::string fault;
    /// It has too few, so that the game reads on into later lines, or crashes.
    bool isCutShort = false;
};

/// Nothing for a line whose first word is not exactly one of the five commands.
std::optional<TextCommand> parseTextCommand(std::string_view line);

/// What the game makes of a text from the start of a line on. It looks past the line's end, takes any word for a
/// number, and finds a fault only where the words run out.
std::optional<TextCommand> textCommandAt(std::string_view rest);

/// Whether a line starts with "TEXT_" in any letter case. One that is no command is probably a typing mistake.
bool resemblesTextCommand(std::string_view line);

} // namespace raptor
