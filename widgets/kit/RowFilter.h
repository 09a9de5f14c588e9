#pragma once

#include <QSortFilterProxyModel>

#include <functional>

namespace raptor {

/// Sorts a table by Qt::EditRole, and filters it with a function. Rows stay where they are while they are edited.
class RowFilter : public QSortFilterProxyModel {
public:
    /// Is given a row of the source.
    using Filter = std::function<bool(int row)>;

    RowFilter(QAbstractItemModel& source, QObject* parent) : QSortFilterProxyModel(parent) {
        setSourceModel(&source);
        setSortRole(Qt::EditRole);
        setSortCaseSensitivity(Qt::CaseInsensitive);
        setDynamicSortFilter(false);
    }

    void setFilter(Filter filter) {
        filter_ = std::move(filter);
        invalidateRowsFilter();
    }

private:
    bool filterAcceptsRow(int row, const QModelIndex&) const override { return !filter_ || filter_(row); }

    Filter filter_;
};

} // namespace raptor
