#include "app/editor/window/StatusStrip.h"

#include "widgets/kit/ElidedLabel.h"
#include "widgets/kit/Icons.h"
#include "widgets/kit/Layouts.h"
#include "widgets/problems/ProblemsPanel.h"

#include <QAction>
#include <QToolButton>

namespace raptor {

StatusStrip::StatusStrip(const Actions& actions)
    : pointer_(new ElidedLabel), hint_(new ElidedLabel), zoom_(new ElidedLabel(Qt::AlignRight)),
      problems_(iconButton("check", tr("Show or hide the problems"))) {
    setSizeGripEnabled(false);
    zoom_->setFixedWidth(fontMetrics().horizontalAdvance(u'0') * 6);
    problems_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    problems_->setIconSize({14, 14});
    problems_->setFixedHeight(fontMetrics().height() + 6);
    // The map would jump if the bar grew when the first check is done.
    pointer_->setMinimumHeight(problems_->maximumHeight());
    addPermanentWidget(wrap(row({{pointer_, 2}, {hint_, 3}, zoom_, problems_}, 0, 2 * gap)), 1);
    setContentsMargins(gap, 0, 0, 0);
    connect(problems_, &QToolButton::clicked, actions[Command::Problems], &QAction::trigger);

    announcement_.setSingleShot(true);
    announcement_.setInterval(std::chrono::seconds(6));
    connect(&announcement_, &QTimer::timeout, this, [this] { setStatus(status_); });
}

void StatusStrip::setStatus(const Status& status) {
    status_ = status;
    pointer_->setText(status.pointer);
    zoom_->setText(status.zoom, true);
    if (!announcement_.isActive()) {
        hint_->setText(status.hint, true);
    }
}

void StatusStrip::announce(const QString& message) {
    hint_->setText(message);
    announcement_.start();
}

void StatusStrip::showProblems(const ProblemMonitor* problems) {
    problems_->setVisible(problems != nullptr);
    if (!problems) {
        return;
    }
    problems_->setText(summariseProblems(*problems));
    problems_->setIcon(problems->count(Severity::Error) > 0     ? themedIcon("error", &ThemeColours::error)
                       : problems->count(Severity::Warning) > 0 ? themedIcon("warning", &ThemeColours::warning)
                                                                : themedIcon("check", &ThemeColours::good));
}

} // namespace raptor
