#pragma once

#include "widgets/shared/Workspace.h"

#include <QStatusBar>
#include <QTimer>

class QToolButton;

namespace raptor {

class ElidedLabel;

/// What is under the pointer, a hint or a passing message, the zoom, and how many problems there are.
class StatusStrip : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusStrip(const Actions& actions);

    void setStatus(const Status& status);
    /// Takes the hint's place for a few seconds.
    void announce(const QString& message);
    /// Null hides the count.
    void showProblems(const ProblemMonitor* problems);

private:
    Status status_;
    ElidedLabel* pointer_;
    ElidedLabel* hint_;
    ElidedLabel* zoom_;
    QToolButton* problems_;
    QTimer announcement_;
};

} // namespace raptor
