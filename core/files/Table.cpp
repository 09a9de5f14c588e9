#include "core/files/Table.h"

#include "core/base/Error.h"
#include "core/base/Stop.h"

#include <fmt/format.h>

#include <algorithm>

namespace raptor {
namespace {

/// As wide as a spreadsheet.
constexpr int maxColumns = 16384;

bool isLineEnd(QChar character) {
    return character == u'\n' || character == u'\r';
}

} // namespace

std::optional<QStringList> TableReader::next() {
    throwIfStopped();
    if (position_ >= text_.size()) {
        return std::nullopt;
    }
    rowLine_ = line_;
    QStringList row{readCell()};
    while (position_ < text_.size() && !skipLineEnd()) {
        if (row.size() == maxColumns) {
            throw Error(fmt::format("line {}", rowLine_), fmt::format("there are more than {} columns", maxColumns));
        }
        ++position_;
        row.append(readCell());
    }
    return row;
}

QString TableReader::readCell() {
    qsizetype first = position_;
    while (first < text_.size() && text_[first] == u' ' && separator_ != u' ') {
        ++first;
    }
    QString quoted;
    if (first < text_.size() && text_[first] == u'"') {
        position_ = first + 1;
        quoted = readQuoted();
    }
    const qsizetype start = position_;
    while (position_ < text_.size() && text_[position_] != separator_ && !isLineEnd(text_[position_])) {
        ++position_;
    }
    return quoted.append(text_.sliced(start, position_ - start));
}

QString TableReader::readQuoted() {
    QString cell;
    while (true) {
        const qsizetype quote = text_.indexOf(u'"', position_);
        if (quote < 0) {
            throw Error(fmt::format("line {}", line_), "a quotation mark is never closed");
        }
        cell.append(text_.sliced(position_, quote - position_));
        position_ = quote + 1;
        if (!text_.sliced(position_).startsWith(u'"')) {
            line_ += static_cast<int>(cell.count(u'\n'));
            return cell;
        }
        cell.append(u'"');
        ++position_;
    }
}

bool TableReader::skipLineEnd() {
    if (!isLineEnd(text_[position_])) {
        return false;
    }
    position_ += text_.sliced(position_).startsWith(u"\r\n") ? 2 : 1;
    ++line_;
    return true;
}

TableRows readTable(QStringView text, QChar separator) {
    TableRows rows;
    TableReader reader(text, separator);
    while (std::optional<QStringList> row = reader.next()) {
        rows.push_back(std::move(*row));
    }
    return rows;
}

QString writeTable(const TableRows& rows, QChar separator) {
    // Spreadsheets may split at a semicolon, whatever the separator is.
    const auto needsQuotes = [separator](QChar character) {
        return character == separator || character == u'"' || character == u';' || isLineEnd(character);
    };
    QString text;
    for (QStringList row : rows) {
        for (QString& cell : row) {
            if (std::ranges::any_of(std::as_const(cell), needsQuotes)) {
                cell.replace("\"", "\"\"").prepend(u'"').append(u'"');
            }
        }
        text.append(row.join(separator)).append(u'\n');
    }
    return text;
}

} // namespace raptor
