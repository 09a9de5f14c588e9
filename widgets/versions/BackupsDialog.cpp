#include "widgets/versions/BackupsDialog.h"

#include "core/merge/Restore.h"
#include "core/store/Backups.h"
#include "widgets/document/Wording.h"
#include "widgets/kit/EmptyState.h"
#include "widgets/kit/Layouts.h"
#include "widgets/kit/Progress.h"
#include "widgets/shared/ReviewPictures.h"
#include "widgets/versions/Reverting.h"

#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QListWidget>
#include <QPushButton>

namespace raptor {
namespace {

struct LoadedBackup {
    Backup backup;
    std::optional<Project> project;
    QString damage;
};

class BackupsDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(BackupsDialog)

public:
    BackupsDialog(Session& session, std::vector<LoadedBackup> backups, QWidget* parent)
        : QDialog(parent), session_(session), backups_(std::move(backups)) {
        setWindowTitle(tr("Backups"));
        list_->setAccessibleName(tr("Backups"));
        list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        list_->setSpacing(2);
        addEmptyState(list_, tr("There are no backups yet. The first save keeps the originals for good."));
        changes_->setSelectionMode(QListView::ExtendedSelection);
        for (int index = 0; index < countOf(backups_); ++index) {
            auto* item = new QListWidgetItem(
                titleOf(backups_[index].backup) + u'\n' + shortList(changesIn(index), 1, ", "), list_);
            item->setToolTip(plainToolTip(shortList(changesIn(index), 12)));
        }
        QDialogButtonBox* buttons = dialogButtons(this);
        buttons->addButton(restoreSome_, QDialogButtonBox::ActionRole);
        buttons->addButton(restoreAll_, QDialogButtonBox::ActionRole);
        setLayout(column(
            {{row({{column({headingLabel(tr("The originals and the last ten saves")), list_}), 2},
                   {column({headingLabel(tr("What restoring it would take back")),
                            {changes_, 3},
                            {new ReviewPictures(*changes_, tr("In the backup"), tr("Now")), 2}}),
                    3}},
                  0, 2 * gap),
              1},
             row({{noteLabel(tr("Restoring is an edit: it can be undone, and the disk changes only when you save.")),
                   1},
                  buttons})},
            dialogMargin, 2 * gap));
        resize(1060, 600);

        connect(list_, &QListWidget::currentRowChanged, this, &BackupsDialog::compare);
        connect(changes_, &QTreeWidget::itemSelectionChanged, this,
                [this] { restoreSome_->setEnabled(!changes_->selectedItems().isEmpty()); });
        connect(restoreSome_, &QPushButton::clicked, this, &BackupsDialog::restoreSelected);
        connect(restoreAll_, &QPushButton::clicked, this, [this] {
            session_.document.apply(tr("Restore Backup"),
                                    [this](Project& project) { restoreGame(project, *chosen()); });
            accept();
        });
        list_->setCurrentRow(0);
        compare();
    }

private:
    static QString titleOf(const Backup& backup) {
        const QString time = QLocale().toString(backup.time.toLocalTime(), QStringLiteral("d MMM yyyy, HH:mm:ss"));
        switch (backup.kind) {
        case BackupKind::Original: return tr("The originals, kept %1").arg(time);
        case BackupKind::Outside: return tr("Left by another program, %1").arg(time);
        default: return tr("Saved %1").arg(time);
        }
    }

    /// What it changed, compared with the backup before it.
    QStringList changesIn(int index) const {
        const LoadedBackup& backup = backups_[index];
        if (!backup.project) {
            return {backup.damage};
        }
        const bool hasEarlier = hasIndex(backups_, index + 1) && backups_[index + 1].project;
        return hasEarlier ? changeList(*backups_[index + 1].project, *backup.project)
                          : QStringList{tr("The game before its first save")};
    }

    const Project* chosen() const {
        const int row = list_->currentRow();
        return hasIndex(backups_, row) && backups_[row].project ? &*backups_[row].project : nullptr;
    }

    void compare() {
        changes_->compare(chosen() ? *chosen() : session_.project(), session_.project());
        restoreAll_->setEnabled(changes_->topLevelItemCount() > 0);
        restoreSome_->setEnabled(!changes_->selectedItems().isEmpty());
    }

    void restoreSelected() {
        revertSelected(session_, *changes_, tr("Restore from Backup"));
        compare();
    }

    Session& session_;
    std::vector<LoadedBackup> backups_;
    QListWidget* list_ = new QListWidget;
    ReviewView* changes_ = new ReviewView(tr("Nothing: the game is the same as this backup."));
    QPushButton* restoreSome_ = new QPushButton(tr("Restore Selected"));
    QPushButton* restoreAll_ = new QPushButton(tr("Restore Whole Game"));
};

} // namespace

void showBackups(Session& session, QWidget* parent) {
    std::vector<LoadedBackup> loaded;
    const auto load = [&loaded, folder = session.store.game().folder,
                       now = session.project()](const ProgressReport& report) {
        const std::vector<Backup> backups = listBackups(folder);
        for (const Backup& backup : backups) {
            if (!report(static_cast<double>(countOf(loaded)) / countOf(backups))) {
                return;
            }
            LoadedBackup& entry = loaded.emplace_back(LoadedBackup{backup, {}, {}});
            try {
                entry.project = loadBackup(backup);
                shareEqualItems(*entry.project, now);
            } catch (const Error& error) {
                entry.damage = QString::fromUtf8(error.what());
            }
        }
    };
    if (runWithProgress(BackupsDialog::tr("Reading the backups"), load)) {
        openDialog(new BackupsDialog(session, std::move(loaded), parent));
    }
}

} // namespace raptor
