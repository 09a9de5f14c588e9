#pragma once

#include <QLabel>

class QAbstractItemView;

namespace raptor {

/// Shows the returned label in the middle of a view while its model has no rows.
QLabel* addEmptyState(QAbstractItemView* view, const QString& text);

} // namespace raptor
