#include "core/files/TableCells.h"

#include "core/base/Bytes.h"
#include "core/base/Error.h"
#include "core/files/TextDecoding.h"

#include <QRegularExpression>
#include <QStringList>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

namespace raptor {
namespace {

/// No number is longer, even with a spreadsheet's decoration.
constexpr qsizetype longestNumber = 64;

/// Drops what a cell's format adds to a number, and gives it an ASCII sign.
QString withoutDecoration(QStringView cell) {
    QString text = parseTextCell(cell);
    text.replace(u'\u2212', u'-').removeIf([](QChar c) { return c.category() == QChar::Symbol_Currency; });
    text = text.simplified();
    if (text.startsWith(u'(') && text.endsWith(u')')) {
        text = text.sliced(1).chopped(1).trimmed().prepend(u'-');
    }
    return text;
}

std::optional<double> groupedNumber(const QString& text, DecimalMark mark) {
    static const QRegularExpression grouped(
        R"(^([-+]?[1-9]\d{0,2}([,. '\x{2019}])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$)");
    const QRegularExpressionMatch match = grouped.match(text);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    const QString separator = match.captured(2);
    const bool couldBeDecimal =
        (separator == "." || separator == ",") && text.count(separator) == 1 && match.captured(3).isEmpty();
    if (couldBeDecimal && mark == DecimalMark::Point && separator == ".") {
        return std::nullopt;
    }
    // Read as a decimal, "12,500" would not be whole; only "12,000" is whole both ways.
    if (couldBeDecimal && mark == DecimalMark::Unknown && text.endsWith("000")) {
        throw Error(fmt::format("{} may mean {} or {}; write it without the separator", quotedExcerpt(text),
                                text.chopped(4).toStdString(), match.captured(1).remove(separator).toStdString()));
    }
    return (match.captured(1).remove(separator) + u'.' + match.captured(3) + u'0').toDouble();
}

std::optional<double> numberOf(QStringView cell, DecimalMark mark) {
    if (cell.size() > longestNumber) {
        return std::nullopt;
    }
    QString text = withoutDecoration(cell);
    if (const QString word = text.toLower(); word == "true" || word == "false") {
        return word == "true" ? 1 : 0;
    }
    if (const std::optional<double> grouped = groupedNumber(text, mark)) {
        return grouped;
    }
    bool isNumber = false;
    const double number = text.replace(u',', u'.').toDouble(&isNumber);
    return isNumber ? std::optional(number) : std::nullopt;
}

} // namespace

int parseNumberCell(QStringView cell, ValueRange range, DecimalMark mark) {
    cell = cell.trimmed();
    if (cell.isEmpty()) {
        throw Error("the cell is empty");
    }
    bool isPlain = false;
    const int plain = cell.toInt(&isPlain);
    const std::optional<double> number = isPlain ? std::optional<double>(plain) : numberOf(cell, mark);
    if (!number || *number != std::floor(*number)) {
        throw Error(fmt::format("{} is not a whole number", quotedExcerpt(cell)));
    }
    if (*number < range.min || *number > range.max) {
        throw Error(fmt::format("{} is outside {}..{}", *number, range.min, range.max));
    }
    return static_cast<int>(*number);
}

QString formatArrayCell(std::span<const std::int16_t> values, int used) {
    while (!values.empty() && countOf(values) > used && values.back() == 0) {
        values = values.first(values.size() - 1);
    }
    return QString::fromStdString(fmt::format("[{}]", fmt::join(values, " ")));
}

std::vector<std::int16_t> parseArrayCell(QStringView cell, int size) {
    QString text = parseTextCell(cell);
    if (text.startsWith(u'[') && text.endsWith(u']')) {
        text = text.sliced(1).chopped(1);
    }
    text = text.replace(u',', u' ').replace(u';', u' ').replace(u'|', u' ').simplified();
    std::vector<std::int16_t> values;
    for (const QStringView number : text.tokenize(u' ', Qt::SkipEmptyParts)) {
        if (countOf(values) == size) {
            throw Error(fmt::format("the list has more than {} numbers", size));
        }
        values.push_back(static_cast<std::int16_t>(parseNumberCell(number, int16Range, DecimalMark::Point)));
    }
    values.resize(size);
    return values;
}

QString formatTextCell(const QString& text) {
    static const QRegularExpression misread(
        R"(^[-=+@'$#.(\s]|\s$|^\d[^_]*$|^(true|false|totals?|sum|grand total)$|^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[-/ ]?\d+$)",
        QRegularExpression::CaseInsensitiveOption);
    return text.contains(misread) ? u'\'' + text : text;
}

QString parseTextCell(QStringView cell) {
    while (!cell.isEmpty() && cell.front().isSpace()) {
        cell = cell.sliced(1);
    }
    if (cell.startsWith(u'\'')) {
        return cell.sliced(1).toString();
    }
    cell = cell.trimmed();
    // ="007" is the other common way to keep a spreadsheet from converting text.
    if (cell.size() > 2 && cell.startsWith(u"=\"") && cell.endsWith(u'"')) {
        return cell.sliced(2).chopped(1).toString();
    }
    return cell.toString();
}

} // namespace raptor
