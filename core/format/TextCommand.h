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
    /// Unless there is a fault: as many as the verb takes, which for TEXT_IMAGE is none or two.
    std::vector<int> numbers;
    /// Why the command cannot be carried out; empty if it can.
    std::string fault;
};

/// Nothing for a line whose first word is not exactly one of the five commands.
std::optional<TextCommand> parseTextCommand(std::string_view line);

/// Whether a line starts with "TEXT_" in any letter case. One that is no command is probably a typing mistake.
bool resemblesTextCommand(std::string_view line);

} // namespace raptor
