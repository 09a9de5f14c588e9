#include "core/exchange/TextFiles.h"

#include "core/base/Error.h"
#include "core/base/Limits.h"
#include "core/files/TextDecoding.h"
#include "core/format/Text.h"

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

std::string typedText(ByteView file, std::string_view current) {
    // macOS may store an accent apart from its letter.
    QString text = isDosText(file) ? QString::fromStdString(textFromItem(file)) : withComposedAccents(decodeText(file));
    // A no-break space from a web page looks like a space, but would not separate the words of a command.
    if (!QString::fromUtf8(current.data(), std::ssize(current)).contains(QChar::Nbsp)) {
        text.replace(QChar::Nbsp, u' ');
    }
    return text.toStdString();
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
    const std::string current = textFromItem(item);
    const std::string text = typedText(file, current);
    requireShortLines(text, current);
    Bytes imported = textToItem(text, item);
    // An empty file may still have a byte order mark or an end mark.
    if (!current.empty() && textFromItem(imported).empty()) {
        throw Error("the file is empty; to blank a text, import one empty line");
    }
    return imported;
}

Notes textNotes(ByteView imported, ByteView item) {
    const std::u32string current = charactersOf(textFromItem(item));
    std::set<char32_t> known(current.begin(), current.end());
    Notes notes;
    int line = 1;
    for (const char32_t character : charactersOf(textFromItem(imported))) {
        if (character == '\n') {
            ++line;
        } else if (character < ' ' && known.insert(character).second) {
            notes.push_back(fmt::format("line {} has a control code, the {}", line, describeCharacter(character)));
        }
    }
    return notes;
}

} // namespace raptor
