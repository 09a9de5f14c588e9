#pragma once

#include <QString>

class QWidget;

namespace raptor {

/// Shows a page of `docs/`, which is built into the program, in the one manual window.
void showManual(QWidget* parent, const QString& page);

} // namespace raptor
