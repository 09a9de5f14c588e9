#include "core/check/Validators.h"
#include "core/format/Text.h"
#include "core/format/TextCommand.h"

#include <fmt/format.h>

namespace raptor::check {

std::vector<Problem> checkText(const Item& item) {
    const std::string name = toUpperAscii(item.name());
    if (!name.ends_with("_TXT") || name.starts_with("LASTSCR")) {
        return {};
    }
    const std::string text = textFromItem(item.bytes());
    std::vector<Problem> problems;
    const auto addFirst = [&](const char* code, std::string_view cause) {
        if (std::ranges::count(problems, code, &Problem::code) == 0) {
            problems.push_back({.code = code,
                                .severity = Severity::Warning,
                                .message = fmt::format("The game may crash when it shows this text: {}.", cause)});
        }
    };
    int number = 0;
    for (const std::string_view line : splitLines(text)) {
        ++number;
        if (const std::size_t length = charactersOf(line).size(); length > longestTextLine) {
            addFirst("long-text-line",
                     fmt::format("line {} has {} characters, and it has room for {}", number, length, longestTextLine));
        }
        if (const std::optional<TextCommand> command = parseTextCommand(line); command && command->isCutShort) {
            addFirst("short-text-command", fmt::format("line {} lacks an argument ({})", number, command->fault));
        }
    }
    return problems;
}

} // namespace raptor::check
