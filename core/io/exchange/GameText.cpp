#include "core/io/exchange/GameText.h"

#include "core/format/Error.h"
#include "core/io/exchange/TextDecoding.h"

#include <fmt/format.h>

namespace raptor {
namespace {

constexpr std::uint8_t endOfText = 0x1A;
/// The game copies each line into a buffer of 81 bytes.
constexpr int longestLine = 80;
constexpr int asciiSize = 128;

/// Qt has no codec for code page 437.
constexpr QStringView upperHalf = u"ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»"
                                  u"░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀"
                                  u"αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00A0";

void appendLine(Bytes& item, QStringView line) {
    if (line.size() > longestLine) {
        throw Error(fmt::format("it has {} characters, but the game holds only {}", line.size(), longestLine));
    }
    for (const QChar character : line) {
        const qsizetype upper = upperHalf.indexOf(character);
        if (upper < 0 && character.unicode() >= asciiSize) {
            throw Error(fmt::format("the game's code page 437 has no {}", quotedExcerpt({&character, 1})));
        }
        item.push_back(static_cast<std::uint8_t>(upper < 0 ? character.unicode() : asciiSize + upper));
    }
    item.insert(item.end(), {'\r', '\n'});
}

} // namespace

QString decodeGameText(ByteView item) {
    if (!item.empty() && item.back() == endOfText) {
        item = item.first(item.size() - 1);
    }
    QString text;
    for (const std::uint8_t byte : item) {
        text.append(byte < asciiSize ? QChar(char16_t{byte}) : upperHalf[byte - asciiSize]);
    }
    return text.replace("\r\n", "\n");
}

Bytes encodeGameText(const QString& text) {
    QString composed = text.normalized(QString::NormalizationForm_C);
    if (composed.endsWith(u'\n')) {
        composed.chop(1);
    }
    Bytes item;
    int number = 0;
    for (const QStringView line : composed.tokenize(u'\n')) {
        within(fmt::format("line {}", ++number), [&] { appendLine(item, line); });
    }
    item.push_back(endOfText);
    return item;
}

} // namespace raptor
