#include "widgets/shared/MergeDialog.h"

#include "widgets/document/Wording.h"
#include "widgets/kit/Layouts.h"
#include "widgets/kit/Progress.h"
#include "widgets/kit/Strings.h"

#include <QPushButton>

namespace raptor {

void MergeDialog::offer(Session& session, MergeOffer offer, QWidget* parent) {
    const MergeResult first =
        awaitResult(offer.title, [run = offer.merge, now = session.document.committed()] { return run(now, {}); });
    openDialog(new MergeDialog(session, std::move(offer), first, parent));
}

MergeDialog::MergeDialog(Session& session, MergeOffer offer, const MergeResult& first, QWidget* parent)
    : QDialog(parent), session_(session), offer_(std::move(offer)), conflicts_(first.conflicts),
      changes_(new ReviewView(offer_.nothingText)),
      pictures_(new ReviewPictures(*changes_, tr("Now"), offer_.afterTitle)), notes_(warningLabel()) {
    setWindowTitle(offer_.title);
    QLabel* heading = headingLabel(offer_.heading.left(200));
    heading->setWordWrap(true);
    QLabel* description = noteLabel(offer_.description);
    description->setMaximumHeight(fontMetrics().lineSpacing() * 5);
    description->setAlignment(Qt::AlignTop);
    QWidget* conflictPane = makeConflictPane();
    setLayout(
        column({heading,
                description,
                {row({{column({headingLabel(tr("What will change")), changes_, conflictPane}), 1}, {pictures_, 1}}), 1},
                row({{notes_, 1}, dialogButtons(this, offer_.button)})},
               dialogMargin));
    description->setVisible(!offer_.description.isEmpty());
    conflictPane->setVisible(!conflicts_.empty());
    resize(1220, 560);
    showResult(first);
}

QWidget* MergeDialog::makeConflictPane() {
    conflictList_->setAccessibleName(tr("Conflicts"));
    conflictList_->setWordWrap(true);
    conflictList_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const MergeConflict& conflict : conflicts_) {
        auto* item = new QListWidgetItem(toQString(conflict.text), conflictList_);
        item->setToolTip(plainToolTip(item->text()));
        item->setCheckState(Qt::Unchecked);
    }
    connect(conflictList_, &QListWidget::currentRowChanged, this, &MergeDialog::showConflict);
    connect(conflictList_, &QListWidget::itemChanged, this, &MergeDialog::merge);

    QBoxLayout* buttons = row({});
    for (const auto& [text, state] :
         {std::pair(tr("Keep All Mine"), Qt::Unchecked), {tr("Give Up All Mine"), Qt::Checked}}) {
        auto* button = new QPushButton(text);
        button->setAutoDefault(false);
        buttons->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, wanted = state] {
            const QSignalBlocker quiet(conflictList_);
            for (int index = 0; index < conflictList_->count(); ++index) {
                conflictList_->item(index)->setCheckState(wanted);
            }
            merge();
        });
    }
    return wrap(
        column({headingLabel(tr("Conflicts: tick those where your version is to go")), conflictList_, buttons}));
}

std::optional<MergeResult> MergeDialog::merged(const ModWins& wins) {
    try {
        return awaitResult(offer_.title,
                           [run = offer_.merge, now = session_.document.committed(), wins] { return run(now, wins); });
    } catch (const Cancelled&) {
        notes_->setText(tr("The merge was cancelled, so the list may not show your last choice."));
    } catch (const Error& error) {
        notes_->setText(QString::fromUtf8(error.what()));
    }
    return std::nullopt;
}

ModWins MergeDialog::ticked() const {
    ModWins wins;
    for (int index = 0; index < conflictList_->count(); ++index) {
        if (conflictList_->item(index)->checkState() == Qt::Checked) {
            wins.ids.insert(conflicts_[index].id);
        }
    }
    return wins;
}

void MergeDialog::merge() {
    if (const std::optional<MergeResult> result = merged(ticked())) {
        showResult(*result);
    }
}

void MergeDialog::showResult(const MergeResult& result) {
    notes_->setText(shortList(notesText(result.notes).split(u'\n'), 5));
    changes_->compare(session_.document.committed(), result.project);
    changes_->showFirstEntry();
}

void MergeDialog::showConflict(int row) {
    if (const auto result = hasIndex(conflicts_, row) ? merged({{conflicts_[row].id}}) : std::nullopt) {
        const ReviewSubject subject{conflicts_[row].key};
        pictures_->compare(session_.document.committed(), subject, result->project, subject);
    }
}

void MergeDialog::accept() {
    const std::optional<MergeResult> result = merged(ticked());
    if (result && session_.careful.apply(offer_.title, [&](Project& project) { project = result->project; })) {
        QDialog::accept();
    }
}

} // namespace raptor
