#include "widgets/versions/ChangesPanel.h"

#include "core/mod/DeltaSector.h"
#include "core/project/ItemKey.h"
#include "core/store/Backups.h"
#include "widgets/kit/Layouts.h"
#include "widgets/shared/ReviewPictures.h"
#include "widgets/versions/Reverting.h"

#include <QLineEdit>
#include <QListWidget>

namespace raptor {

ChangesPanel::ChangesPanel(Session& session, QWidget* parent)
    : QWidget(parent), session_(session), base_(named(new ChoiceBox, tr("Compare with"))),
      list_(new ReviewView(tr("Nothing differs."))), problem_(warningLabel()), listing_(this, [this] { list(); }, 100) {
    base_->addChoice(Originals, tr("Since the originals"));
    base_->addChoice(LastSave, tr("Since the last save"));
    base_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    base_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    revert_->setToolTip(tr("Takes back the selected changes or fields, as an edit that can be undone"));
    revert_->setEnabled(false);
    list_->setSelectionMode(QTreeView::ExtendedSelection);
    QLineEdit* filter = searchBox(tr("Filter changes"));
    filter->setMinimumWidth(fontMetrics().horizontalAdvance(filter->placeholderText()) + 40);
    pictures_ = new ReviewPictures(*list_, tr("Before"), tr("After"));
    pictures_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QBoxLayout* head = panelHead(tr("Changes"), {base_, {filter, 1}, revert_});
    setLayout(row({{column({head, problem_, list_}, 0, 0), 2}, {pictures_, 1}}, 0, 0));

    connect(base_, &ChoiceBox::edited, this, &ChangesPanel::list);
    connect(filter, &QLineEdit::textChanged, list_, &ReviewView::setFilter);
    connect(list_, &QTreeView::clicked, this, &ChangesPanel::jump);
    connect(list_, &QTreeView::activated, this, &ChangesPanel::jump);
    connect(list_, &QTreeWidget::itemSelectionChanged, this,
            [this] { revert_->setEnabled(list_->selectionModel()->hasSelection()); });
    connect(revert_, &QPushButton::clicked, this, [this] {
        revertSelected(session_, *list_, tr("Revert"));
        listing_.flush();
    });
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

void ChangesPanel::resizeEvent(QResizeEvent*) {
    // Any smaller, and they would show nothing and crowd the list.
    constexpr int leastForPictures = 160;
    pictures_->setVisible(width() >= minimumSizeHint().width() + leastForPictures);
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
    const std::optional<ReviewPart> part = list_->currentPart();
    const std::optional<ReviewSubject> subject = part ? subjectsOf(list_->review(), *part).second : std::nullopt;
    const std::optional<ItemId> id = subject ? findItem(session_.project(), subject->key) : std::nullopt;
    if (!id) {
        return;
    }
    Place place = placeOfItem(session_.project(), *id);
    if (subject->type) {
        place = {.workspace = WorkspaceId::Enemies, .type = subject->type};
    } else if (const Level* before = list_->review().base().level(place.map),
               *after = session_.project().level(place.map);
               before && after) {
        const ValueRange rows = subject->rows.value_or(ValueRange{0, mapRows - 1});
        place.cells =
            changedCells(*before, *after) & CellSet::of(CellRect{0, rows.min, mapColumns, rows.max - rows.min + 1});
    }
    session_.selection.show(place);
}

} // namespace raptor
