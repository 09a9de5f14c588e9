#include "core/io/exchange/TextDecoding.h"

#include "core/format/Error.h"
#include "core/format/Limits.h"

#include <QStringDecoder>

#include <fmt/format.h>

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

} // namespace

QString decodeText(ByteView file) {
    if (file.size() > limits::textBytes) {
        throw Error(fmt::format("the text is larger than the limit of {} MiB", limits::textBytes / limits::mebibyte));
    }
    const QStringConverter::Encoding encoding = encodingOf(file);
    QStringDecoder decoder(encoding);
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
    return text.replace("\r\n", "\n").replace(u'\r', u'\n');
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
