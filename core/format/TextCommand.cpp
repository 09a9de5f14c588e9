#include "core/format/TextCommand.h"

#include "core/format/ItemName.h"
#include "core/format/Text.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <utility>

namespace raptor {
namespace {

struct Syntax {
    TextVerb verb;
    std::string_view word;
    std::size_t numbers;
    std::string_view arguments;
};

constexpr auto syntaxes = std::to_array<Syntax>({
    {TextVerb::Position, "TEXT_POS", 2, "x and y"},
    {TextVerb::Colour, "TEXT_COLOR", 1, "a colour from 0 to 255"},
    {TextVerb::Down, "TEXT_DOWN", 1, "a number of pixels"},
    {TextVerb::Right, "TEXT_RIGHT", 1, "a number of pixels"},
    {TextVerb::Image, "TEXT_IMAGE", 2, "a picture's name, then x and y"},
});

/// Empty at the end of the line.
std::string_view takeWord(std::string_view& line) {
    constexpr std::string_view blanks = " \t,;\r\n";
    line.remove_prefix(std::min(line.find_first_not_of(blanks), line.size()));
    const std::string_view word = line.substr(0, line.find_first_of(blanks));
    line.remove_prefix(word.size());
    return word;
}

enum class Reading : std::uint8_t { Strict, AsTheGame };

std::optional<TextCommand> readTextCommand(std::string_view rest, Reading reading) {
    const auto syntax = std::ranges::find(syntaxes, takeWord(rest), &Syntax::word);
    if (syntax == syntaxes.end()) {
        return std::nullopt;
    }
    TextCommand command{.verb = syntax->verb};
    if (command.verb == TextVerb::Image) {
        command.image = takeWord(rest);
    }
    bool isSound = true;
    while (command.numbers.size() < syntax->numbers) {
        std::string_view word = takeWord(rest);
        command.isCutShort = word.empty();
        word.remove_prefix(word.starts_with('+') ? 1 : 0);
        const char* end = word.data() + word.size();
        const auto [stop, error] = std::from_chars(word.data(), end, command.numbers.emplace_back());
        isSound = isSound && error == std::errc() && stop == end;
    }
    isSound = isSound && takeWord(rest).empty() &&
              (command.verb != TextVerb::Colour || std::in_range<std::uint8_t>(command.numbers.front()));
    if (reading == Reading::Strict ? !isSound : command.isCutShort) {
        command.fault = fmt::format("{} takes {}", syntax->word, syntax->arguments);
    }
    return command;
}

} // namespace

std::optional<TextCommand> parseTextCommand(std::string_view line) {
    return readTextCommand(line, Reading::Strict);
}

std::optional<TextCommand> textCommandAt(std::string_view rest) {
    const std::string_view buffer = rest.substr(0, longestTextLine + 1);
    return readTextCommand(buffer.substr(0, buffer.find('\0')), Reading::AsTheGame);
}

bool resemblesTextCommand(std::string_view line) {
    return toUpperAscii(takeWord(line)).starts_with("TEXT_");
}

} // namespace raptor
