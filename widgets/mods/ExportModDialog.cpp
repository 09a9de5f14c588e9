#include "widgets/mods/ExportModDialog.h"

#include "core/exchange/mods/ModFile.h"
#include "core/store/Backups.h"
#include "widgets/document/Wording.h"
#include "widgets/kit/EmptyState.h"
#include "widgets/kit/Icons.h"
#include "widgets/kit/Layouts.h"
#include "widgets/kit/Progress.h"
#include "widgets/shared/ItemFiles.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QPushButton>
#include <QSettings>

namespace raptor {
namespace {

const QString authorSetting = QStringLiteral("mods/author");

} // namespace

ExportModDialog::ExportModDialog(Session& session, QWidget* parent)
    : QDialog(parent), session_(session), base_(noteLabel()), format_(noteLabel()), warning_(warningLabel()),
      onlyRapmod_(new QPushButton(tr("Only What a .rapmod Holds"))) {
    setWindowTitle(tr("Export Mod"));
    const QSettings& settings = session.services.settings;
    named(title_, tr("Title"))->setText(settings.value(session.gameSetting("modTitle")).toString());
    named(author_, tr("Author"))->setText(settings.value(authorSetting).toString());
    named(description_, tr("Description"))
        ->setPlainText(settings.value(session.gameSetting("modDescription")).toString());
    description_->setFixedHeight(fontMetrics().lineSpacing() * 3 + 12);
    description_->setTabChangesFocus(true);
    list_->setAccessibleName(tr("Changes in the mod"));
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setWordWrap(true);
    list_->setSpacing(2);
    addEmptyState(list_, tr("Nothing differs, so there is nothing to share yet."));
    QFormLayout* fields = form();
    fields->addRow(tr("&Title"), title_);
    fields->addRow(tr("&Author"), author_);
    fields->addRow(tr("&Description"), description_);
    auto* other = new QPushButton(tr("Compare with a Folder…"));
    QDialogButtonBox* buttons = dialogButtons(this, tr("Export…"));
    export_ = buttons->button(QDialogButtonBox::Ok);
    setLayout(
        column({fields, row({{base_, 1}, other}), {list_, 1}, row({{format_, 1}, onlyRapmod_}), warning_, buttons},
               dialogMargin, gap + 2));
    export_->setDefault(true);
    resize(760, 600);

    connect(other, &QPushButton::clicked, this, &ExportModDialog::chooseFolder);
    connect(onlyRapmod_, &QPushButton::clicked, this, [this] { choose(draft_->fittingRapmod()); });
    connect(list_, &QListWidget::itemChanged, this, &ExportModDialog::toggle);
    compareWith([game = session.store.game()] { return loadOriginals(game); }, tr("the kept originals"));
}

void ExportModDialog::compareWith(const std::function<Project()>& load, const QString& name) {
    const QSignalBlocker quiet(list_);
    draft_.reset();
    list_->clear();
    base_->setText(tr("Compared with %1").arg(name));
    try {
        draft_ = awaitResult(tr("Comparing the games"), [load, edited = session_.document.committed()] {
            return ModDraft(load(), edited, modFileFormat);
        });
    } catch (const Cancelled&) {
        describe();
        warning_->setText(tr("The comparison was cancelled."));
        return;
    } catch (const Error& error) {
        describe();
        warning_->setText(QString::fromUtf8(error.what()));
        return;
    }
    const std::set<int> fitting = draft_->fittingRapmod();
    for (const ModChange& change : draft_->changes()) {
        QStringList remarks = toQStrings(std::array{change.limitation, change.gameData});
        remarks.removeAll(QString());
        std::ranges::transform(remarks, remarks.begin(), asSentence);
        if (change.limitation.empty() && !fitting.contains(list_->count())) {
            remarks.prepend(tr("It needs a change that a .rapmod cannot hold."));
        }
        const QString text = toQString(change.text);
        auto* item = new QListWidgetItem((QStringList(text) + remarks).join(u'\n'), list_);
        item->setToolTip(plainToolTip(item->text()));
        if (!remarks.isEmpty()) {
            item->setIcon(change.gameData.empty() ? themedIcon("note", &ThemeColours::accent)
                                                  : themedIcon("warning", &ThemeColours::warning));
        }
    }
    choose(draft_->all());
}

void ExportModDialog::chooseFolder() {
    if (const QString folder = session_.services.prompter.folder(tr("Choose the Game to Compare With"));
        !folder.isEmpty()) {
        const auto load = [folder] {
            const Game game = openGame(folder);
            game.requireUndamaged();
            return game.project;
        };
        compareWith(load, QDir::toNativeSeparators(folder));
    }
}

std::set<int> ExportModDialog::chosen() const {
    std::set<int> changes;
    for (int row = 0; row < list_->count(); ++row) {
        if (list_->item(row)->checkState() == Qt::Checked) {
            changes.insert(row);
        }
    }
    return changes;
}

void ExportModDialog::choose(const std::set<int>& changes) {
    const QSignalBlocker quiet(list_);
    for (int row = 0; row < list_->count(); ++row) {
        list_->item(row)->setCheckState(changes.contains(row) ? Qt::Checked : Qt::Unchecked);
    }
    describe();
}

void ExportModDialog::toggle(const QListWidgetItem* item) {
    std::set<int> changes = chosen();
    if (item->checkState() != Qt::Checked) {
        // What needs it goes too, as what it needs comes along when it is ticked.
        std::erase_if(changes, [&](int change) { return draft_->completed({change}).contains(list_->row(item)); });
    }
    choose(draft_->completed(changes));
}

void ExportModDialog::describe() {
    const std::set<int> changes = chosen();
    const auto countWith = [&](std::string ModChange::* remark) {
        return std::ranges::count_if(changes, [&](int change) { return !(draft_->changes()[change].*remark).empty(); });
    };
    const auto beyond = countWith(&ModChange::limitation);
    const auto copies = countWith(&ModChange::gameData);
    const QString share = tr("%1 of %2 changes.").arg(changes.size()).arg(list_->count());
    format_->setText(
        beyond == 0 ? tr("%1 It will be a .rapmod, which the browser editor reads too.").arg(share)
                    : tr("%1 A .rapmod cannot hold %2 of them, so it will be a .rapmodx, which only this editor reads.")
                          .arg(share)
                          .arg(beyond));
    onlyRapmod_->setVisible(beyond > 0);
    warning_->setText(copies == 0
                          ? QString()
                          : counted(copies, tr("%1 change carries the game's own data, which you may not pass on."),
                                    tr("%1 changes carry the game's own data, which you may not pass on.")));
    export_->setEnabled(!changes.empty());
}

void ExportModDialog::accept() {
    try {
        const Mod mod = draft_->make(chosen(), {title_->text().toStdString(), author_->text().toStdString(),
                                                description_->toPlainText().toStdString()});
        const QString suffix = toQString(mod.isExtended ? extendedModSuffix : rapmodSuffix);
        const QString stem = mod.info.title.empty() ? QStringLiteral("raptor-mod") : fileStemOf(mod.info.title);
        const QString path = session_.services.prompter.fileToSave(windowTitle(), stem + u'.' + suffix,
                                                                   tr("Raptor mod (*.%1)").arg(suffix));
        if (path.isEmpty()) {
            return;
        }
        saveMod(path, mod);
        announceExport(session_, path);
    } catch (const Error& error) {
        session_.services.prompter.showError(windowTitle(), QString::fromUtf8(error.what()));
        return;
    }
    QSettings& settings = session_.services.settings;
    settings.setValue(authorSetting, author_->text());
    settings.setValue(session_.gameSetting("modTitle"), title_->text());
    settings.setValue(session_.gameSetting("modDescription"), description_->toPlainText());
    QDialog::accept();
}

} // namespace raptor
