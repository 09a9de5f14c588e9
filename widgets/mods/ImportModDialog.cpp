#include "widgets/mods/ImportModDialog.h"

#include "core/exchange/mods/ModFile.h"
#include "core/store/Backups.h"
#include "widgets/document/Wording.h"
#include "widgets/kit/Layouts.h"
#include "widgets/kit/Progress.h"

#include <QFileInfo>
#include <QListWidget>
#include <QPushButton>

namespace raptor {
namespace {

/// The part of a level's picture that shows the most of a change.
QRect busiestStretch(const CellSet& changed) {
    constexpr int rows = 10;
    const auto countFrom = [&](int row) {
        return (changed & CellSet::of(CellRect{0, row, mapColumns, rows - 2})).count();
    };
    int best = 0;
    for (const CellPos cell : changed.cells()) {
        best = countFrom(cell.row) > countFrom(best) || countFrom(best) == 0 ? cell.row : best;
    }
    return {0, std::clamp(best - 2, 0, mapRows - rows) * tileSize, mapColumns * tileSize, rows * tileSize};
}

} // namespace

TriedMod TriedMod::read(const Session& session, const QString& path) {
    return awaitResult(readingLabel(path), [path, game = session.store.game(), now = session.document.committed()] {
        TriedMod tried{path, loadMod(path), loadOriginals(game), {}};
        tried.result = withinFile(path, [&] { return applyMod(tried.originals, now, tried.mod); });
        return tried;
    });
}

ImportModDialog::ImportModDialog(Session& session, TriedMod tried, QWidget* parent)
    : QDialog(parent), session_(session), mod_(std::move(tried.mod)), originals_(std::move(tried.originals)),
      result_(std::move(tried.result)), changes_(new ChangeListView(tr("The game has all of this already."))),
      notes_(warningLabel()) {
    setWindowTitle(tr("Import Mod"));
    const QString title = mod_.info.title.empty() ? QFileInfo(tried.path).fileName() : toQString(mod_.info.title);
    QLabel* heading = headingLabel(
        (mod_.info.author.empty() ? title : tr("%1, by %2").arg(title, toQString(mod_.info.author))).left(200));
    heading->setWordWrap(true);
    QLabel* description = noteLabel(toQString(mod_.info.description));
    description->setMaximumHeight(fontMetrics().lineSpacing() * 5);
    description->setAlignment(Qt::AlignTop);
    before_->setAccessibleName(tr("Now"));
    after_->setAccessibleName(tr("With the mod"));
    conflicts_->setAccessibleName(tr("Conflicts"));
    conflicts_->setWordWrap(true);
    conflicts_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    before_->setEmptyText(tr("Nothing to show"));
    after_->setEmptyText(tr("Nothing to show"));
    for (const MergeConflict& conflict : result_.conflicts) {
        auto* item = new QListWidgetItem(toQString(conflict.text), conflicts_);
        item->setToolTip(plainToolTip(item->text()));
        item->setCheckState(Qt::Unchecked);
    }
    QWidget* conflictPane = makeConflictPane();
    setLayout(column({heading,
                      description,
                      {row({{column({headingLabel(tr("What will change")), changes_, conflictPane}), 3},
                            {column({headingLabel(tr("Now")), before_}), 2},
                            {column({headingLabel(tr("With the mod")), after_}), 2}}),
                       1},
                      row({{notes_, 1}, dialogButtons(this, tr("Import"))})},
                     dialogMargin));
    description->setVisible(!mod_.info.description.empty());
    conflictPane->setVisible(!result_.conflicts.empty());
    resize(1100, 540);

    connect(changes_, &QListWidget::currentRowChanged, this,
            [this] { showPictures(changes_->currentNote(), result_.project); });
    connect(conflicts_, &QListWidget::currentRowChanged, this, &ImportModDialog::showConflict);
    connect(conflicts_, &QListWidget::itemChanged, this, &ImportModDialog::merge);
    notes_->setText(shortList(toQStrings(result_.notes), 3));
    showChanges();
}

QWidget* ImportModDialog::makeConflictPane() {
    QBoxLayout* buttons = row({});
    for (const auto& [text, state] :
         {std::pair(tr("Keep All Mine"), Qt::Unchecked), {tr("Take All the Mod's"), Qt::Checked}}) {
        auto* button = new QPushButton(text);
        button->setAutoDefault(false);
        buttons->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, ticked = state] {
            const QSignalBlocker quiet(conflicts_);
            for (int index = 0; index < conflicts_->count(); ++index) {
                conflicts_->item(index)->setCheckState(ticked);
            }
            merge();
        });
    }
    return wrap(column({headingLabel(tr("Conflicts: tick those that the mod should win")), conflicts_, buttons}));
}

void ImportModDialog::showConflict(int row) {
    if (!hasIndex(result_.conflicts, row)) {
        return;
    }
    const MergeConflict& conflict = result_.conflicts[row];
    const ChangeNote note{.key = conflict.key};
    try {
        showPictures(&note, applyMod(originals_, session_.document.committed(), mod_, {conflict.id}).project);
    } catch (const Error& error) {
        notes_->setText(QString::fromUtf8(error.what()));
    }
}

MergeResult ImportModDialog::merged() const {
    return awaitResult(tr("Merging the mod"), [originals = originals_, now = session_.document.committed(), mod = mod_,
                                               modWins = modWins_] { return applyMod(originals, now, mod, modWins); });
}

void ImportModDialog::merge() {
    modWins_.clear();
    for (int index = 0; index < conflicts_->count(); ++index) {
        if (conflicts_->item(index)->checkState() == Qt::Checked) {
            modWins_.insert(result_.conflicts.at(index).id);
        }
    }
    try {
        const MergeResult result = merged();
        result_.project = result.project;
        notes_->setText(shortList(toQStrings(result.notes), 3));
    } catch (const Cancelled&) {
        notes_->setText(tr("The list of changes does not show your last choice."));
    } catch (const Error& error) {
        notes_->setText(QString::fromUtf8(error.what()));
    }
    showChanges();
}

void ImportModDialog::showChanges() {
    changes_->compare(session_.document.committed(), result_.project);
    changes_->setCurrentRow(0);
    showPictures(changes_->currentNote(), result_.project);
}

void ImportModDialog::showPictures(const ChangeNote* note, const Project& modded) {
    const Project& now = session_.document.committed();
    QImage before = note ? pictureOfChange(now, *note) : QImage();
    QImage after = note ? pictureOfChange(modded, *note) : QImage();
    if (const Level* level = note ? modded.level(note->key.anchor) : nullptr; level && note->key.distance == 0) {
        const Level* old = now.level(note->key.anchor);
        const QRect stretch = busiestStretch(old ? changedCells(*old, *level) : CellSet());
        before = before.isNull() ? before : before.copy(stretch);
        after = after.copy(stretch);
    }
    before_->setImage(before);
    after_->setImage(after);
}

void ImportModDialog::accept() {
    try {
        const MergeResult result = merged();
        if (session_.careful.apply(tr("Import Mod"), [&result](Project& project) { project = result.project; })) {
            QDialog::accept();
        }
    } catch (const Cancelled&) {
        // The dialog stays, with the choices made so far.
    } catch (const Error& error) {
        session_.services.prompter.showError(windowTitle(), QString::fromUtf8(error.what()));
    }
}

} // namespace raptor
