#pragma once

#include "core/base/Bytes.h"
#include "core/base/Notes.h"
#include "core/files/Table.h"
#include "core/files/TableCells.h"

namespace raptor {

struct CsvColumn {
    std::string_view name;
    /// What else a header may call it, if it does not have the name.
    std::vector<std::string_view> titles;
};

/// A file as a spreadsheet saved it. It finds the separator and the header line by the columns' names, whatever their
/// order, case and spacing, and passes over titles, blank rows, totals and repeats of the header.
class CsvSheet {
public:
    /// Throws if no line names two of `columns`, or the header names one twice. Other columns are noted.
    CsvSheet(ByteView file, std::span<const CsvColumn> columns, Notes& notes);
    CsvSheet(const CsvSheet&) = delete;
    CsvSheet& operator=(const CsvSheet&) = delete;

    /// Columns are counted as in the constructor's list.
    bool has(int column) const { return positions_[column] >= 0; }
    bool hasHeading(std::string_view name) const;
    DecimalMark decimalMark() const { return separator_ == u',' ? DecimalMark::Point : DecimalMark::Unknown; }

    /// Moves to the next record, if there is one.
    bool next();
    /// "line 7": the current record's, or at first the header's.
    std::string place() const;
    /// Throws if the row stops before this column.
    QStringView cell(int column) const;

private:
    void mapColumns(std::span<const CsvColumn> columns);
    void noteTotals();

    Notes& notes_;
    QString text_;
    QChar separator_;
    std::optional<TableReader> reader_;
    QStringList header_;
    std::vector<int> positions_;
    QStringList row_;
    int totals_ = 0;
};

} // namespace raptor
