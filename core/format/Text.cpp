#include "core/format/Text.h"

#include "core/base/Error.h"
#include "core/format/CodePage437.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>

namespace raptor {
namespace {

constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
constexpr char32_t replacementCharacter = 0xFFFD;
/// The first character that takes 1, 2, 3 and 4 bytes in UTF-8.
constexpr std::array<char32_t, 4> firstOfLength{0, 0x80, 0x800, 0x10000};

void appendUtf8(std::string& text, char32_t character) {
    int following = static_cast<int>(std::ranges::upper_bound(firstOfLength, character) - firstOfLength.begin()) - 1;
    const unsigned lead = following == 0 ? 0 : 0xFF80U >> following;
    text += static_cast<char>(lead | character >> 6 * following);
    while (following-- > 0) {
        text += static_cast<char>(0x80 | (character >> 6 * following & 0x3F));
    }
}

char32_t takeCharacter(std::string_view& text) {
    const auto lead = static_cast<std::uint8_t>(text.front());
    text.remove_prefix(1);
    const int following = std::countl_one(lead) - 1;
    if (following < 0) {
        return lead;
    }
    const auto continues = [](char byte) { return (byte & 0xC0) == 0x80; };
    if (following == 0 || following > 3 || following > std::ssize(text) ||
        !std::ranges::all_of(text.substr(0, following), continues)) {
        return replacementCharacter;
    }
    char32_t character = lead & 0x3F >> following;
    for (const char byte : text.substr(0, following)) {
        character = character << 6 | (byte & 0x3F);
    }
    const bool isSurrogate = character >= 0xD800 && character <= 0xDFFF;
    if (character < firstOfLength[following] || character > 0x10FFFF || isSurrogate) {
        return replacementCharacter;
    }
    text.remove_prefix(following);
    return character;
}

/// The end mark, with any padding after or instead of it.
ByteView closingOf(ByteView item) {
    const auto last =
        std::find_if(item.rbegin(), item.rend(), [](std::uint8_t byte) { return byte != textEndMark && byte != 0; });
    return item.last(last - item.rbegin());
}

std::string withPlainLineEnds(std::string_view text) {
    std::string plain;
    plain.reserve(text.size());
    char previous = 0;
    for (const char byte : text) {
        if (byte != '\n' || previous != '\r') {
            plain += byte == '\r' ? '\n' : byte;
        }
        previous = byte;
    }
    return plain;
}

Bytes encodeLines(std::string_view text) {
    Bytes item;
    item.reserve(text.size());
    for (std::size_t line = 1, column = 1; !text.empty(); ++column) {
        const char32_t character = takeCharacter(text);
        const std::optional<std::uint8_t> byte = toCodePage437(character);
        if (!byte) {
            throw Error(fmt::format("line {}, column {}", line, column),
                        "the game's code page 437 has no " + describeCharacter(character));
        }
        if (character == '\n') {
            item.push_back('\r');
            ++line;
            column = 0;
        }
        item.push_back(*byte);
    }
    return item;
}

} // namespace

std::string textFromItem(ByteView item) {
    std::string text;
    for (const std::uint8_t byte : item.first(item.size() - closingOf(item).size())) {
        appendUtf8(text, fromCodePage437(byte));
    }
    return withPlainLineEnds(text);
}

Bytes textToItem(std::string_view text, ByteView original) {
    if (text.starts_with(byteOrderMark)) {
        text.remove_prefix(byteOrderMark.size());
    }
    while (text.ends_with(static_cast<char>(textEndMark))) {
        text.remove_suffix(1);
    }
    const std::string plain = withPlainLineEnds(text);
    if (plain == textFromItem(original)) {
        return {original.begin(), original.end()};
    }
    Bytes item = encodeLines(plain);
    std::ranges::copy(closingOf(original), std::back_inserter(item));
    if (original.empty()) {
        item.push_back(textEndMark);
    }
    return item;
}

std::vector<std::string_view> splitLines(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        lines.push_back(text.substr(0, text.find('\n')));
        text.remove_prefix(std::min(lines.back().size() + 1, text.size()));
    }
    return lines;
}

std::u32string charactersOf(std::string_view utf8) {
    std::u32string characters;
    while (!utf8.empty()) {
        characters += takeCharacter(utf8);
    }
    return characters;
}

std::string describeCharacter(char32_t character) {
    const std::string code = fmt::format("U+{:04X}", static_cast<std::uint32_t>(character));
    const bool isControl = character < ' ' || (character >= 0x7F && character < 0xA0);
    if (isControl || character == 0x2028 || character == 0x2029) {
        return character == '\t' ? "tab" : "character " + code;
    }
    std::string shown;
    appendUtf8(shown, character);
    return fmt::format("\"{}\" ({})", shown, code);
}

} // namespace raptor
