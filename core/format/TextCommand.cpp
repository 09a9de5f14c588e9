#include "core/format/TextCommand.h"

#include "core/format/ItemName.h"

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
    {TextVerb::Image, "TEXT_IMAGE", 2, "a picture's name, then x and y or nothing"},
});

/// Empty at the end of the line.
std::string_view takeWord(std::string_view& line) {
    constexpr std::string_view blanks = " \t";
    line.remove_prefix(std::min(line.find_first_not_of(blanks), line.size()));
    const std::string_view word = line.substr(0, line.find_first_of(blanks));
    line.remove_prefix(word.size());
    return word;
}

bool readArguments(TextCommand& command, std::string_view rest, const Syntax& syntax) {
    if (syntax.verb == TextVerb::Image) {
        command.image = takeWord(rest);
    }
    for (std::string_view word = takeWord(rest); !word.empty(); word = takeWord(rest)) {
        const char* end = word.data() + word.size();
        const auto [stop, error] = std::from_chars(word.data(), end, command.numbers.emplace_back());
        if (error != std::errc() || stop != end || command.numbers.size() > syntax.numbers) {
            return false;
        }
    }
    if (command.numbers.empty()) {
        return !command.image.empty();
    }
    return command.numbers.size() == syntax.numbers &&
           (syntax.verb != TextVerb::Colour || std::in_range<std::uint8_t>(command.numbers.front()));
}

} // namespace

std::optional<TextCommand> parseTextCommand(std::string_view line) {
    const auto syntax = std::ranges::find(syntaxes, takeWord(line), &Syntax::word);
    if (syntax == syntaxes.end()) {
        return std::nullopt;
    }
    TextCommand command{.verb = syntax->verb};
    if (!readArguments(command, line, *syntax)) {
        command.fault = fmt::format("{} takes {}", syntax->word, syntax->arguments);
    }
    return command;
}

bool resemblesTextCommand(std::string_view line) {
    return toUpperAscii(takeWord(line)).starts_with("TEXT_");
}

} // namespace raptor
