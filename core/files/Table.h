#pragma once

#include <QStringList>

#include <optional>
#include <vector>

namespace raptor {

using TableRows = std::vector<QStringList>;

/// Reads separated values a row at a time, with the quoting of spreadsheets. Lines end with LF, CRLF or CR.
class TableReader {
public:
    /// `text` must outlive the reader.
    TableReader(QStringView text, QChar between) : text_(text), separator_(between) {}

    /// Nothing at the end. A blank line is a row of one empty cell. Throws, naming the line, if a quote never closes.
    std::optional<QStringList> next();
    /// The line on which the last row began, from 1.
    int line() const { return rowLine_; }

private:
    QString readCell();
    QString readQuoted();
    bool skipLineEnd();

    QStringView text_;
    QChar separator_;
    qsizetype position_ = 0;
    int line_ = 1;
    int rowLine_ = 0;
};

/// Every row. The clipboard's separator is a tab.
TableRows readTable(QStringView text, QChar separator);
/// Quotes the cells that need it, and ends every row with LF.
QString writeTable(const TableRows& rows, QChar separator);

} // namespace raptor
