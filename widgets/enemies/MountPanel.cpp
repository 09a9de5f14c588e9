#include "widgets/enemies/MountPanel.h"

#include "core/format/EnemyFields.h"
#include "widgets/commands/CommandControls.h"
#include "widgets/kit/Icons.h"

#include <QAction>

namespace raptor {

MountPanel::MountPanel(Document& document, const Selection& selection, const Artwork& artwork, Actions& actions,
                       QWidget* parent)
    : QWidget(parent), view_(new MountView(document, selection, artwork)),
      x_(named(new NumberBox(int16Range), tr("x, from the picture's left"))),
      y_(named(new NumberBox(int16Range), tr("y, from the picture's top"))),
      shot_(named(new ChoiceBox(shotChoices()), tr("Shot type"))),
      width_(named(new NumberBox({1, 320}), tr("Flame width"))), count_(noteLabel()) {
    QToolBar* bar = toolBar(actions, {});
    bar->addAction(themedIcon("target"), tr("Add a gun"), view_, [this] { view_->addGunAt(); });
    bar->addAction(themedIcon("flame"), tr("Add an engine flame"), view_, &MountView::addFlame);
    remove_ = bar->addAction(themedIcon("remove"), tr("Remove the gun or flame"), view_, &MountView::removeSelected);
    QAction* symmetry = bar->addAction(themedIcon("mirror"), tr("Left-right symmetry"));
    symmetry->setCheckable(true);
    symmetry->setChecked(true);
    bar->addSeparator();
    x_->setPrefix(tr("x "));
    y_->setPrefix(tr("y "));
    width_->setPrefix(tr("↔ "));
    shot_->setMinimumContentsLength(8);
    for (NumberBox* box : {x_, y_}) {
        box->setMinimumWidth(70);
        bar->addWidget(box);
        connect(box, &NumberBox::edited, this, [this] { view_->moveSelected({x_->value(), y_->value()}); });
    }
    shotEntry_ = bar->addWidget(shot_);
    widthEntry_ = bar->addWidget(width_);
    addSpacer(bar);
    count_->setWordWrap(false);
    bar->addWidget(count_);
    setLayout(column({bar, {view_, 1}}, 0, 0));

    connect(symmetry, &QAction::toggled, this, [this](bool on) {
        view_->setSymmetric(on);
        view_->update();
    });
    connect(shot_, &ChoiceBox::edited, view_, &MountView::setShot);
    connect(width_, &NumberBox::edited, view_, &MountView::setFlameWidth);
    connect(view_, &HandleView::changed, this, &MountPanel::refresh);
    refresh();
}

void MountPanel::refresh() {
    const EnemyType* type = view_->type();
    const bool hasHandle = view_->selected() >= 0;
    const QPoint point = hasHandle ? view_->handles()[view_->selected()] : QPoint();
    setEnabled(type != nullptr);
    remove_->setEnabled(hasHandle);
    x_->setEnabled(hasHandle);
    y_->setEnabled(hasHandle);
    x_->showValue(point.x());
    y_->showValue(point.y());
    shotEntry_->setVisible(view_->selectedGun().has_value());
    widthEntry_->setVisible(view_->selectedFlame().has_value());
    shot_->showValue(view_->selectedGun().value_or(GunMount()).shot);
    width_->showValue(view_->selectedFlame().value_or(FlameMount()).width);
    count_->setText(type ? tr("Guns: %1, flames: %2 ").arg(type->numguns).arg(type->numengs) : QString());
}

} // namespace raptor
