#include "core/format/CodePage437.h"

#include <string_view>

namespace raptor {
namespace {

constexpr std::uint8_t asciiSize = 128;
constexpr std::uint8_t deleteByte = 127;

constexpr std::u32string_view controlSymbols = U" ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼";
constexpr std::u32string_view upperHalf = U"ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»"
                                          U"░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀"
                                          U"αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00A0";
static_assert(controlSymbols.size() == ' ' && upperHalf.size() == asciiSize);

} // namespace

char32_t fromCodePage437(std::uint8_t byte) {
    return byte < asciiSize ? char32_t{byte} : upperHalf[byte - asciiSize];
}

std::optional<std::uint8_t> toCodePage437(char32_t character) {
    if (character < asciiSize) {
        return static_cast<std::uint8_t>(character);
    }
    const std::size_t index = upperHalf.find(character);
    return index == upperHalf.npos ? std::nullopt : std::optional(static_cast<std::uint8_t>(asciiSize + index));
}

char32_t codePage437Symbol(std::uint8_t byte) {
    if (byte < controlSymbols.size()) {
        return controlSymbols[byte];
    }
    return byte == deleteByte ? U'⌂' : fromCodePage437(byte);
}

} // namespace raptor
