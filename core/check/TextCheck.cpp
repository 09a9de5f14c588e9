#include "core/check/Validators.h"
#include "core/format/Text.h"

#include <fmt/format.h>

namespace raptor::check {

std::vector<Problem> checkText(const Item& item) {
    const std::string name = toUpperAscii(item.name());
    if (!name.ends_with("_TXT") || name.starts_with("LASTSCR")) {
        return {};
    }
    const std::string text = textFromItem(item.bytes());
    int number = 0;
    for (const std::string_view line : splitLines(text)) {
        ++number;
        if (const std::size_t length = charactersOf(line).size(); length > longestTextLine) {
            return {{.code = "long-text-line",
                     .severity = Severity::Warning,
                     .message = fmt::format("The game may crash when it shows this text: line {} has {} characters, "
                                            "and it has room for {}.",
                                            number, length, longestTextLine)}};
        }
    }
    return {};
}

} // namespace raptor::check
