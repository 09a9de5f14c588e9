#include "core/files/TableCells.h"

#include "core/base/Bytes.h"
#include "core/base/Error.h"
#include "core/files/TextDecoding.h"

#include <QRegularExpression>
#include <QStringList>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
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

int parseFieldCell(QStringView cell, const FieldInfo& field, DecimalMark mark) {
    static constexpr auto answers = std::to_array<Choice>({{0, "No"}, {1, "Yes"}});
    for (const Choice& choice : field.unit == Unit::Flag ? answers : field.choices) {
        if (cell.trimmed().compare(QLatin1String(choice.label.data(), countOf(choice.label)), Qt::CaseInsensitive) ==
            0) {
            return choice.value;
        }
    }
    return parseNumberCell(cell, field.storable, mark);
}

std::optional<int> applyRelativeEdit(QStringView text, int current, ValueRange range) {
    static const QRegularExpression form(R"(^\s*([*/]|[-+](?=\s*=|.*%))\s*=?\s*(.*?)\s*(%?)\s*$)");
    const QRegularExpressionMatch match = form.match(text.toString().replace(u'\u00D7', u'*').replace(u'\u2212', u'-'));
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    const QChar sign = match.captured(1).front();
    const bool isStep = sign == u'+' || sign == u'-';
    const bool isPercent = !match.captured(3).isEmpty();
    // Factors and percentages have decimals, and only a step has thousands.
    const QString operand = match.captured(2);
    bool isNumber = true;
    const double number =
        isStep && !isPercent ? parseNumberCell(operand) : QString(operand).replace(u',', u'.').toDouble(&isNumber);
    const double amount = isPercent ? number * (isStep ? current : 1) / 100 : number;
    const double exact = isStep         ? current + (sign == u'+' ? amount : -amount)
                         : sign == u'*' ? current * amount
                                        : current / amount;
    if (!isNumber || !std::isfinite(exact)) {
        throw Error(fmt::format("{} is not a change such as *1.5, /2, +10% or +=5", quotedExcerpt(text)));
    }
    // In binary, 10 times 1.15 falls just short of the half.
    const double result = std::round(exact * (1 + 1e-12));
    if (result < range.min || result > range.max) {
        throw Error(fmt::format("{} makes {} into {}, which is outside {}..{}", quotedExcerpt(text), current, result,
                                range.min, range.max));
    }
    return static_cast<int>(result);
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
