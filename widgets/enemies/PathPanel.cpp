#include "widgets/enemies/PathPanel.h"

#include "core/edit/PathEdits.h"
#include "widgets/commands/CommandControls.h"
#include "widgets/kit/Icons.h"

#include <QAction>
#include <QMenu>

namespace raptor {

PathPanel::PathPanel(Document& document, const Selection& selection, const Artwork& artwork, Actions& actions,
                     QWidget* parent)
    : QWidget(parent), selection_(selection), artwork_(artwork), view_(new PathView(document, selection, artwork)),
      bar_(toolBar(actions, {})), x_(named(new NumberBox(int16Range), tr("Waypoint x, from the spawn column"))),
      y_(named(new NumberBox(int16Range), tr("Waypoint y, from the middle of the screen"))), count_(noteLabel()) {
    addTool("add", tr("Insert a waypoint"), [this] { view_->insertAfterSelected(); });
    pointTools_ << addTool("remove", tr("Remove the waypoint"), [this] { view_->removeSelected(); })
                << addTool("up", tr("Fly to it earlier"), [this] { reorder(-1); })
                << addTool("down", tr("Fly to it later"), [this] { reorder(1); });
    turn_ = addTool("loop", tr("Make it the patrol's turning point"), [this] {
        view_->edit(tr("Change Turning Point"), [this](EnemyType& type) { type.repos = view_->selected(); });
    });
    x_->setPrefix(tr("x "));
    y_->setPrefix(tr("y "));
    for (NumberBox* box : {x_, y_}) {
        box->setMinimumWidth(76);
        pointTools_ << bar_->addWidget(box);
        connect(box, &NumberBox::edited, this, [this] { view_->moveSelected({x_->value(), y_->value()}); });
    }
    bar_->addSeparator();
    QAction* snap = addTool("magnet", tr("Snap to 8 pixels"), {});
    snap->setCheckable(true);
    connect(snap, &QAction::toggled, view_, &PathView::setSnapping);
    addTool("mirror", tr("Mirror the path"), [this] { view_->edit(tr("Mirror Path"), mirrorPath); });
    addTool("reverse", tr("Reverse the path"), [this] { view_->edit(tr("Reverse Path"), reversePath); });
    addPresets();
    addSpacer(bar_);
    count_->setWordWrap(false);
    bar_->addWidget(count_);
    setLayout(column({bar_, {view_, 1}}, 0, 0));
    connect(view_, &HandleView::changed, this, &PathPanel::refresh);
    refresh();
}

QAction* PathPanel::addTool(const QString& icon, const QString& text, const std::function<void()>& run) {
    QAction* action = bar_->addAction(themedIcon(icon), text);
    if (run) {
        connect(action, &QAction::triggered, this, run);
    }
    return action;
}

void PathPanel::addPresets() {
    auto* menu = new QMenu(this);
    const QStringList names{tr("Straight"), tr("Swoop"), tr("Zigzag"), tr("Circle")};
    for (int preset = 0; preset < names.size(); ++preset) {
        menu->addAction(names[preset], this, [this, preset] {
            const int pictureHeight = artwork_.enemy(selection_.type()).height();
            view_->edit(tr("Path Preset"), [&](EnemyType& type) {
                applyPathPreset(type, static_cast<PathPreset>(preset), pictureHeight);
            });
        });
    }
    QToolButton* button = menuButton("path", tr("Presets"), menu);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar_->addWidget(button);
}

void PathPanel::reorder(int step) {
    const int from = view_->selected();
    if (hasIndex(view_->handles(), from + step)) {
        view_->edit(tr("Reorder Waypoints"), [&](EnemyType& type) { reorderWaypoint(type, from, from + step); });
        view_->select(from + step);
    }
}

void PathPanel::refresh() {
    const EnemyType* type = view_->type();
    const int selected = view_->selected();
    bar_->setEnabled(type && !type->isGround());
    for (QAction* tool : pointTools_) {
        tool->setEnabled(selected >= 0);
    }
    turn_->setEnabled(selected >= 0 && type->flighttype == flight::patrol);
    const QPoint point = selected >= 0 ? view_->handles()[selected] : QPoint();
    x_->showValue(point.x());
    y_->showValue(point.y());
    count_->setText(tr("%1 of %2 ").arg(view_->handles().size()).arg(maxWaypoints));
}

} // namespace raptor
