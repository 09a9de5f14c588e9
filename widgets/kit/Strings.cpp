#include "widgets/kit/Strings.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace raptor {

QString coreText(std::string_view text) {
    return QCoreApplication::translate("core", std::string(text).c_str());
}

QString clockText(double seconds) {
    const auto tenths = static_cast<qint64>(seconds * 10);
    return QStringLiteral("%1:%2.%3").arg(tenths / 600).arg(tenths / 10 % 60, 2, 10, QChar(u'0')).arg(tenths % 10);
}

QString counted(qsizetype count, const QString& one, const QString& many) {
    return (count == 1 ? one : many).arg(count);
}

QString asSentence(QString message) {
    static const QRegularExpression startsWithWord("^[a-z]+ ");
    if (startsWithWord.match(message).hasMatch()) {
        message[0] = message[0].toUpper();
    }
    return !message.isEmpty() && message.back().isLetterOrNumber() ? message + u'.' : message;
}

QString fieldToolTip(std::string_view label, std::string_view help, std::string_view name) {
    return QStringLiteral("<b>%1</b> <code>%2</code><br>%3")
        .arg(coreText(label).toHtmlEscaped(), toQString(name), coreText(help).toHtmlEscaped());
}

QString plainToolTip(const QString& text) {
    return QStringLiteral("<qt>%1</qt>").arg(text.toHtmlEscaped().replace(u'\n', QStringLiteral("<br>")));
}

QStringList toQStrings(std::span<const std::string> lines) {
    QStringList result;
    for (const std::string& line : lines) {
        result.append(toQString(line));
    }
    return result;
}

QString shortList(const QStringList& lines, int most, const QString& separator) {
    QStringList shown = lines.mid(0, most);
    if (lines.size() > most) {
        shown.append(QObject::tr("and %1 more").arg(lines.size() - most));
    }
    return shown.join(separator);
}

} // namespace raptor
