#include "core/io/extract/TextFiles.h"

#include "core/format/Error.h"
#include "core/format/Limits.h"
#include "core/format/Text.h"
#include "core/io/exchange/TextDecoding.h"

#include <QStringDecoder>

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace raptor {
namespace {

bool isDosText(ByteView file) {
    if (file.empty() || file.back() != textEndMark || file.size() > limits::textBytes ||
        std::ranges::find(file, 0) != file.end()) {
        return false;
    }
    QStringDecoder utf8(QStringConverter::Utf8);
    const QString text = utf8(QByteArrayView(file));
    return utf8.hasError();
}

/// A long line that the item already has stays: some texts are never drawn, and the user did not write it.
void requireShortLines(std::string_view text, std::string_view current) {
    const std::vector<std::string_view> currentLines = splitLines(current);
    const std::set<std::string_view> known(currentLines.begin(), currentLines.end());
    int number = 0;
    for (const std::string_view line : splitLines(text)) {
        ++number;
        if (const std::size_t length = charactersOf(line).size(); length > longestTextLine && !known.contains(line)) {
            throw Error(fmt::format("line {}", number),
                        fmt::format("it has {} characters, but the game holds only {}", length, longestTextLine));
        }
    }
}

} // namespace

Bytes exportText(ByteView item) {
    const std::string text = textFromItem(item);
    return {text.begin(), text.end()};
}

Bytes importText(ByteView file, ByteView item) {
    // macOS may store an accent apart from its letter.
    const std::string text =
        isDosText(file) ? textFromItem(file) : decodeText(file).normalized(QString::NormalizationForm_C).toStdString();
    requireShortLines(text, textFromItem(item));
    return textToItem(text, item);
}

} // namespace raptor
