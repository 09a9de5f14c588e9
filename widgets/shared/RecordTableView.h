#pragma once

#include "widgets/shared/models/RecordTableModel.h"

#include <QSortFilterProxyModel>
#include <QTableView>

namespace raptor {

class RowFilter;

/// A sortable table of records, with each one's picture fixed at the left. An edit goes to every selected row, and
/// cells are copied and pasted as a spreadsheet does it.
class RecordTableView : public QTableView {
    Q_OBJECT

public:
    /// Is given a record's number.
    using Filter = std::function<bool(int record)>;

    explicit RecordTableView(RecordTableModel& records, QWidget* parent = nullptr);

    void setFilter(Filter filter);
    /// Whether every word is the record's number or is in one of its cells that hold text.
    bool matches(int record, const QString& words) const;

    /// The current one first.
    std::vector<int> selectedRecords() const;
    /// False if the filter hides one of them.
    bool selectRecords(std::span<const int> records);
    QModelIndex indexOf(int record, int column) const;
    int recordAt(const QModelIndex& index) const;

    void copy() const;
    void paste();
    /// Writes one text to that column of every selected row.
    void writeColumn(const QModelIndex& edited, const QString& text);

signals:
    void recordsSelected();

private:
    void fitColumns();

    RecordTableModel& records_;
    RowFilter* proxy_;
};

} // namespace raptor
