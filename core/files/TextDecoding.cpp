#include "core/files/TextDecoding.h"

#include "core/base/Error.h"
#include "core/base/Limits.h"

#include <QStringDecoder>

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace raptor {
namespace {

QStringConverter::Encoding encodingOf(ByteView file) {
    if (const auto marked = QStringConverter::encodingForData(QByteArrayView(file))) {
        return *marked;
    }
    // Without a byte order mark, UTF-16 shows in the zero half of an ASCII character.
    if (file.size() >= 2 && (file[0] == 0) != (file[1] == 0)) {
        return file[0] == 0 ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
    }
    return QStringConverter::Utf8;
}

/// QString::replace() moves the rest of the text again for every thousand matches.
void unifyLineEnds(QString& text) {
    QChar* end = text.data();
    QChar previous;
    for (const QChar character : std::as_const(text)) {
        if (std::exchange(previous, character) != u'\r' || character != u'\n') {
            *end++ = character == u'\r' ? u'\n' : character;
        }
    }
    text.truncate(end - text.constData());
}

} // namespace

QString decodeText(ByteView file) {
    if (file.size() > limits::textBytes) {
        throw Error(fmt::format("the text is larger than the limit of {} MiB", limits::textBytes / limits::mebibyte));
    }
    const QStringConverter::Encoding encoding = encodingOf(file);
    // Stateless, or a last byte that could start a character would wait for the rest, and be lost.
    QStringDecoder decoder(encoding, QStringConverter::Flag::Stateless);
    QString text = decoder(QByteArrayView(file));
    if (decoder.hasError() && encoding == QStringConverter::Utf8) {
        text = QString::fromLatin1(QByteArrayView(file));
    }
    if (text.contains(QChar::Null)) {
        throw Error("this is not a text file");
    }
    // DOS programs end a text with Ctrl+Z.
    if (text.endsWith(u'\x1A')) {
        text.chop(1);
    }
    unifyLineEnds(text);
    return text;
}

QString withComposedAccents(QStringView text) {
    // Qt's time grows with the square of the length, so it gets short pieces, cut before a letter if there is one.
    constexpr qsizetype piece = 32;
    QString composed;
    while (!text.isEmpty()) {
        qsizetype length = std::min(piece, text.size());
        while (length < std::min(2 * piece, text.size()) && text[length].isMark()) {
            ++length;
        }
        composed += text.first(length).toString().normalized(QString::NormalizationForm_C);
        text = text.sliced(length);
    }
    return composed;
}

std::string quotedExcerpt(QStringView text) {
    constexpr qsizetype longest = 40;
    QString excerpt = text.left(longest).toString();
    for (QChar& character : excerpt) {
        if (character.category() == QChar::Other_Control) {
            character = u' ';
        }
    }
    return fmt::format("\"{}{}\"", excerpt.toStdString(), text.size() > longest ? "..." : "");
}

} // namespace raptor
