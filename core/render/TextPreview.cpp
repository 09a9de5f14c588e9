#include "core/render/TextPreview.h"

#include "core/format/CodePage437.h"
#include "core/format/Text.h"

#include <fmt/format.h>

namespace raptor {
namespace {

/// Adds a line as the item will hold it, and what is wrong with it wherever it is shown.
void addStoredLine(Bytes& item, std::string_view line, int number, std::vector<TextWarning>& warnings) {
    const auto warn = [&](TextFault fault, int column, std::string message) {
        warnings.push_back({fault, number, column, std::move(message)});
    };
    const std::u32string characters = charactersOf(line);
    if (characters.size() > longestTextLine) {
        warn(TextFault::LongLine, longestTextLine + 1,
             fmt::format("the line has {} characters, but the game holds only {}", characters.size(), longestTextLine));
    }
    if (const std::optional<TextCommand> command = parseTextCommand(line); command && !command->fault.empty()) {
        warn(TextFault::BadCommand, 1,
             command->fault +
                 (command->isCutShort ? "; the game takes what is missing from later lines, or crashes" : ""));
    } else if (!command && resemblesTextCommand(line)) {
        warn(TextFault::BadCommand, 1,
             "this is shown as text; the commands are TEXT_POS, TEXT_COLOR, TEXT_DOWN, TEXT_RIGHT and TEXT_IMAGE");
    }
    bool isStorable = true;
    for (int column = 1; const char32_t character : characters) {
        const std::optional<std::uint8_t> code = toCodePage437(character);
        if (!code && std::exchange(isStorable, false)) {
            warn(TextFault::NoGlyph, column, "the game's code page 437 has no " + describeCharacter(character));
        }
        item.push_back(code.value_or('?'));
        ++column;
    }
    item.push_back('\r');
    item.push_back('\n');
}

} // namespace

TextPreview previewText(const Project& project, std::string_view text, const TextPage& page) {
    Bytes item;
    std::vector<TextWarning> warnings;
    for (int number = 1; const std::string_view line : splitLines(text)) {
        addStoredLine(item, line, number++, warnings);
    }
    TextPreview preview = drawMenuWithText(project, page.menu, page.field, item);
    std::ranges::move(preview.warnings, std::back_inserter(warnings));
    const auto place = [](const TextWarning& warning) { return std::pair(warning.line, warning.fault); };
    std::ranges::stable_sort(warnings, {}, place);
    warnings.erase(std::ranges::unique(warnings, {}, place).begin(), warnings.end());
    preview.warnings = page.isDrawnByGame ? std::move(warnings) : std::vector<TextWarning>();
    return preview;
}

} // namespace raptor
