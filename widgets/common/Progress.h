#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace raptor {

/// Takes the part that is done, from 0 to 1, and gives false once the user has cancelled.
using ProgressReport = std::function<bool(double)>;

/// Runs `work` on another thread while the window waits, with a progress bar and Cancel if it takes a while. Gives
/// false if it was cancelled, and throws what `work` throws.
bool runWithProgress(QWidget* parent, const QString& label, const std::function<void(const ProgressReport&)>& work);

} // namespace raptor
