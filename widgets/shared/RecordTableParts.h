#pragma once

#include "widgets/shared/RecordTableView.h"

#include <QHeaderView>

namespace raptor {

/// A row header with each record's number and picture.
QHeaderView* makeRowHeader(QWidget* parent);

/// Edits a cell with a list of names or a line of text, as its field calls for.
QAbstractItemDelegate* makeFieldDelegate(RecordTableView& view, const RecordTableModel& records);

} // namespace raptor
