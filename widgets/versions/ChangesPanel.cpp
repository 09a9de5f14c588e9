#include "widgets/versions/ChangesPanel.h"

#include "core/merge/Restore.h"
#include "core/mod/DeltaSector.h"
#include "core/store/Backups.h"
#include "widgets/kit/Layouts.h"

#include <QListWidget>

namespace raptor {

ChangesPanel::ChangesPanel(Session& session, QWidget* parent)
    : QWidget(parent), session_(session), base_(named(new ChoiceBox, tr("Compare with"))),
      list_(new ChangeListView(tr("Nothing differs."))), problem_(warningLabel()),
      listing_(this, [this] { list(); }, 100) {
    base_->addChoice(Originals, tr("Since the originals"));
    base_->addChoice(LastSave, tr("Since the last save"));
    revert_->setToolTip(tr("Takes back this one change, as an edit that can be undone"));
    revert_->setEnabled(false);
    setLayout(column({row({headingLabel(tr("Changes")), {base_, 1}, revert_}, gap), problem_, list_}, 0, 0));

    connect(base_, &ChoiceBox::edited, this, &ChangesPanel::list);
    connect(list_, &QListWidget::clicked, this, &ChangesPanel::jump);
    connect(list_, &QListWidget::activated, this, &ChangesPanel::jump);
    connect(list_, &QListWidget::currentRowChanged, this, [this](int row) { revert_->setEnabled(row >= 0); });
    connect(revert_, &QPushButton::clicked, this, &ChangesPanel::revert);
    connect(&session.document, &Document::settled, &listing_, &Deferred::request);
    connect(&session.store, &GameStore::saved, this, [this] { originals_.reset(); });
}

void ChangesPanel::showEvent(QShowEvent*) {
    listing_.request();
    listing_.flush();
}

void ChangesPanel::hideEvent(QHideEvent*) {
    session_.selection.setBaseline({});
}

Project ChangesPanel::base() {
    if (base_->value() == LastSave) {
        return session_.document.saved();
    }
    if (!originals_) {
        originals_ = loadOriginals(session_.store.game());
    }
    return originalsFor(session_.document.committed(), *originals_);
}

void ChangesPanel::list() {
    Project before = session_.document.committed();
    problem_->hide();
    try {
        before = base();
    } catch (const Error& error) {
        problem_->setText(QString::fromUtf8(error.what()));
        problem_->show();
    }
    list_->compare(before, session_.document.committed());
    session_.selection.setBaseline(std::move(before));
}

void ChangesPanel::jump() {
    const ChangeNote note = *list_->currentNote();
    if (note.type) {
        session_.selection.show({.workspace = WorkspaceId::Enemies, .type = note.type});
        return;
    }
    const std::vector<ItemChange> changes = diffProjects(*session_.selection.baseline(), session_.project());
    const auto found = std::ranges::find(changes, note.key, &ItemChange::key);
    if (const std::optional<Place> place =
            found != changes.end() ? placeOfChange(*found, session_.project()) : std::nullopt) {
        session_.selection.show(*place);
    }
}

void ChangesPanel::revert() {
    const ChangeNote note = *list_->currentNote();
    session_.careful.apply(tr("Revert"), [&](Project& project) { restoreChange(project, base(), note); });
}

} // namespace raptor
