#include "widgets/mods/ModsPanel.h"

#include "widgets/kit/EmptyState.h"
#include "widgets/kit/Layouts.h"
#include "widgets/kit/Progress.h"
#include "widgets/kit/Strings.h"
#include "widgets/mods/ModOffers.h"

#include <QDir>
#include <QHeaderView>
#include <QToolButton>

namespace raptor {

ModsPanel::ModsPanel(Session& session, QWidget* parent) : QWidget(parent), session_(session) {
    const Actions& actions = session.services.actions;
    list_->setAccessibleName(tr("Mods"));
    list_->setHeaderLabels({tr("Title"), tr("Version"), tr("Author"), tr("Remarks")});
    list_->setRootIsDecorated(false);
    list_->setMinimumHeight(fontMetrics().height() * 2);
    list_->setColumnWidth(0, 200);
    list_->setColumnWidth(1, 70);
    addEmptyState(list_, tr("The mods that you import or export are listed here."));
    remove_->setEnabled(false);
    QBoxLayout* head = panelHead(tr("Mods"), {Stretch(), actionButton(actions[Command::ImportMod]),
                                              actionButton(actions[Command::ExportMod]),
                                              actionButton(actions[Command::LinkFolder]), remove_});
    head->setSpacing(0);
    setLayout(column({head, list_}, 0, 0));
    connect(remove_, &QPushButton::clicked, this, &ModsPanel::removeCurrent);
    connect(list_, &QTreeWidget::currentItemChanged, remove_,
            [this](const QTreeWidgetItem* item) { remove_->setEnabled(item != nullptr); });
    connect(&session.document, &Document::settled, this, &ModsPanel::list);
    list();
}

void ModsPanel::list() {
    const Project& game = session_.document.committed();
    if (game.mods() == listed_) {
        return;
    }
    listed_ = game.mods();
    list_->clear();
    for (const InstalledMod& mod : listed_) {
        QStringList remarks;
        if (!mod.folder.empty()) {
            remarks << tr("Linked to %1").arg(QDir::toNativeSeparators(toQString(mod.folder)));
        }
        for (const std::string& id : mod.needs) {
            remarks << (game.mod(id) ? tr("Builds on %1").arg(toQString(game.mod(id)->name()))
                                     : tr("Needs %1, which is not installed").arg(toQString(id)));
        }
        auto* item =
            new QTreeWidgetItem(list_, {toQString(mod.name()).simplified(), toQString(mod.version).simplified(),
                                        toQString(mod.author).simplified(), remarks.join("; ").simplified()});
        item->setToolTip(0,
                         plainToolTip(tr("Id: %1\n%2").arg(toQString(mod.id), toQString(mod.description)).trimmed()));
        item->setToolTip(3, plainToolTip(remarks.join(u'\n')));
    }
}

void ModsPanel::removeCurrent() {
    try {
        offerRemoval(session_, listed_.at(list_->currentIndex().row()), this);
    } catch (const Cancelled&) {
        return;
    } catch (const Error& error) {
        session_.services.prompter.showError(tr("Remove Mod"), QString::fromUtf8(error.what()));
    }
}

} // namespace raptor
