#include "widgets/mods/ExportModDialog.h"

#include "core/exchange/mods/ModFile.h"
#include "core/modding/Installing.h"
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
#include <QRegularExpression>

namespace raptor {
namespace {

/// "1.9" gives "1.10".
std::string versionAfter(const std::string& version) {
    static const QRegularExpression lastNumber(R"(^(.*?)(\d{1,9})$)");
    const QRegularExpressionMatch match = lastNumber.match(toQString(version));
    return match.hasMatch() ? (match.captured(1) + QString::number(match.captured(2).toInt() + 1)).toStdString()
                            : version;
}

} // namespace

ExportModDialog::ExportModDialog(Session& session, QWidget* parent)
    : QDialog(parent), session_(session), base_(noteLabel()), format_(noteLabel()), warning_(warningLabel()),
      onlyRapmod_(new QPushButton(tr("Only What a .rapmod Holds"))) {
    setWindowTitle(tr("Export Mod"));
    named(mod_, tr("Mod"))->addItem(tr("A new mod"));
    for (const InstalledMod& mod : session.document.committed().mods()) {
        mod_->addItem(tr("The next version of %1").arg(toQString(mod.name()).simplified().left(60)), toQString(mod.id));
    }
    mod_->setCurrentIndex(std::max(0, mod_->findData(toQString(ownModInfo(session).id))));
    if (mod_->count() > 1) {
        form_->prependRow(tr("&Export"), mod_);
    } else {
        mod_->setParent(this);
        mod_->hide();
    }
    list_->setAccessibleName(tr("Changes in the mod"));
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setWordWrap(true);
    list_->setSpacing(2);
    addEmptyState(list_, tr("Nothing differs, so there is nothing to share yet."));
    auto* other = new QPushButton(tr("Compare with a Folder…"));
    QDialogButtonBox* buttons = dialogButtons(this, tr("Export…"));
    export_ = buttons->button(QDialogButtonBox::Ok);
    setLayout(column({form_, row({{base_, 1}, other}), {list_, 1}, row({{format_, 1}, onlyRapmod_}), warning_, buttons},
                     dialogMargin, gap + 2));
    export_->setDefault(true);
    resize(760, 600);

    connect(other, &QPushButton::clicked, this, &ExportModDialog::chooseFolder);
    connect(onlyRapmod_, &QPushButton::clicked, this, [this] { choose(drafted_->draft.fittingRapmod()); });
    connect(mod_, &QComboBox::activated, this, &ExportModDialog::takeMod);
    connect(list_, &QListWidget::itemChanged, this, &ExportModDialog::toggle);
    takeMod();
    form_->setFocus();
}

void ExportModDialog::takeMod() {
    ModInfo info = ownModInfo(session_);
    if (const InstalledMod* installed = session_.document.committed().mod(chosenId())) {
        info = infoOf(*installed);
        info.version = versionAfter(info.version);
    } else if (!info.id.empty()) {
        info = {.author = info.author, .version = "1"};
    }
    form_->setInfo(info);
    compare();
}

void ExportModDialog::compare() {
    const QSignalBlocker quiet(list_);
    drafted_.reset();
    list_->clear();
    base_->setText(tr("Compared with %1")
                       .arg(baseFolder_.isEmpty() ? tr("the kept originals") : QDir::toNativeSeparators(baseFolder_)));
    try {
        drafted_ =
            awaitResult(tr("Comparing the games"), [folder = baseFolder_, game = session_.store.game(), id = chosenId(),
                                                    edited = session_.document.committed(), included = included_] {
                const Project originals = loadOriginals(game);
                Project base = originals;
                if (!folder.isEmpty()) {
                    const Game other = openGame(folder);
                    other.requireUndamaged();
                    base = other.project;
                }
                const ExportPlan plan = planExport(originals, base, edited, id, included);
                return Drafted{originals, plan, ModDraft(plan.base, plan.edited, modFileFormat)};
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
    listChanges();
    listOtherMods();
    choose(drafted_->draft.all());
}

void ExportModDialog::listChanges() {
    const std::set<int> fitting = drafted_->draft.fittingRapmod();
    for (const ModChange& change : drafted_->draft.changes()) {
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
}

void ExportModDialog::listOtherMods() {
    for (const OtherMod& other : drafted_->plan.others) {
        QStringList lines{tr("The changes of the mod “%1”").arg(toQString(other.mod.name()).simplified()),
                          shortList(toQStrings(other.changes), 2, "; ")};
        if (other.role == OtherMod::Role::Needed) {
            lines << tr("Your work builds on them, so your mod will say that it needs this one.");
        }
        auto* item = new QListWidgetItem(themedIcon("layers", &ThemeColours::muted), lines.join(u'\n'), list_);
        item->setCheckState(other.role == OtherMod::Role::Included ? Qt::Checked : Qt::Unchecked);
    }
}

void ExportModDialog::chooseFolder() {
    if (const QString folder = session_.services.prompter.folder(tr("Choose the Game to Compare With"));
        !folder.isEmpty()) {
        baseFolder_ = folder;
        compare();
    }
}

std::set<int> ExportModDialog::chosen() const {
    std::set<int> changes;
    for (int row = 0; row < changeCount(); ++row) {
        if (list_->item(row)->checkState() == Qt::Checked) {
            changes.insert(row);
        }
    }
    return changes;
}

void ExportModDialog::choose(const std::set<int>& changes) {
    const QSignalBlocker quiet(list_);
    for (int row = 0; row < changeCount(); ++row) {
        list_->item(row)->setCheckState(changes.contains(row) ? Qt::Checked : Qt::Unchecked);
    }
    describe();
}

void ExportModDialog::toggle(const QListWidgetItem* item) {
    if (const int other = list_->row(item) - changeCount(); other >= 0) {
        if (const std::string& id = drafted_->plan.others[other].mod.id; included_.erase(id) == 0) {
            included_.insert(id);
        }
        // The list is still handling the click.
        QMetaObject::invokeMethod(this, &ExportModDialog::compare, Qt::QueuedConnection);
        return;
    }
    std::set<int> changes = chosen();
    if (item->checkState() != Qt::Checked) {
        // What needs it goes too, as what it needs comes along when it is ticked.
        std::erase_if(changes,
                      [&](int change) { return drafted_->draft.completed({change}).contains(list_->row(item)); });
    }
    choose(drafted_->draft.completed(changes));
}

void ExportModDialog::describe() {
    const std::set<int> changes = chosen();
    const auto countWith = [&](std::string ModChange::* remark) {
        return std::ranges::count_if(changes,
                                     [&](int change) { return !(drafted_->draft.changes()[change].*remark).empty(); });
    };
    const auto beyond = countWith(&ModChange::limitation);
    const auto copies = countWith(&ModChange::gameData);
    const QString share = tr("%1 of %2 changes.").arg(changes.size()).arg(changeCount());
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
    ModInfo info = form_->info();
    info.id = chosenId().empty() ? newModId(info.title) : chosenId();
    info.needs = drafted_->plan.needs;
    try {
        const auto [mod, recorded] = awaitResult(tr("Making the mod"), [drafted = *drafted_, changes = chosen(), info,
                                                                        game = session_.document.committed()] {
            std::pair made(drafted.draft.make(changes, info), game);
            recordMod(made.second, drafted.originals, drafted.plan.base, made.first);
            return made;
        });
        const QString suffix = toQString(mod.isExtended ? extendedModSuffix : rapmodSuffix);
        const QString stem = info.title.empty() ? QStringLiteral("raptor-mod") : fileStemOf(info.title);
        const QString path = session_.services.prompter.fileToSave(windowTitle(), stem + u'.' + suffix,
                                                                   tr("Raptor mod (*.%1)").arg(suffix));
        if (path.isEmpty()) {
            return;
        }
        runWithProgress(tr("Writing the mod"),
                        [&path, &written = mod](const ProgressReport&) { saveMod(path, written); });
        const bool wasSaved = !session_.document.isModified();
        session_.document.apply(windowTitle(), [&mods = recorded.mods()](Project& project) { project.setMods(mods); });
        // Only the list of mods is new, and nobody expects an export to leave work unsaved.
        if (wasSaved) {
            session_.store.save();
        }
        announceExport(session_, path);
    } catch (const Cancelled&) {
        return;
    } catch (const Error& error) {
        session_.services.prompter.showError(windowTitle(), QString::fromUtf8(error.what()));
        return;
    }
    rememberOwnMod(session_, info);
    QDialog::accept();
}

} // namespace raptor
