#include "widgets/archive/ArchiveCommands.h"

#include "core/base/Limits.h"
#include "core/edit/GraphicEdits.h"
#include "core/edit/ItemEdits.h"
#include "core/exchange/CutsceneFiles.h"
#include "core/exchange/Extract.h"
#include "core/project/FrameRun.h"
#include "core/project/ItemReference.h"
#include "core/project/ItemUses.h"
#include "widgets/document/Wording.h"
#include "widgets/kit/Layouts.h"
#include "widgets/kit/Progress.h"
#include "widgets/shared/ItemFiles.h"
#include "widgets/shared/art/ArtDialog.h"
#include "widgets/shared/art/PaintCommands.h"

#include <QCheckBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDir>
#include <QFileInfo>
#include <QLineEdit>
#include <QPushButton>

namespace raptor {
namespace {

/// The first picture of the animation that this one is in.
ItemId firstFrameOf(const Project& project, ItemId id) {
    const FrameRun run = ItemUses(project).of(id).frames;
    return run.count > 1 ? run.first : id;
}

/// Nothing but the item itself, unless it is a picture.
std::vector<ItemId> animationOf(const Project& project, ItemId id) {
    return kindOf(project, id) == ItemKind::Picture ? sheetItems(project, firstFrameOf(project, id)) : std::vector{id};
}

void importPictureArt(Session& session, QWidget* parent, ItemId id, ArtSource source, bool prefersAllFrames) {
    const Project& game = session.project();
    const PictureHeader old = peekPictureHeader(game.item(id)->bytes()).value_or(PictureHeader());
    const QString title = QObject::tr("Replace Picture");
    const QString label =
        QObject::tr("In place of %1 (%2×%3)")
            .arg(toQString(referenceTo(game, id)), QString::number(old.width), QString::number(old.height));
    ArtRequest request{.title = title,
                       .guessesBackdrop = static_cast<PictureKind>(old.format) == PictureKind::Sprite,
                       .palette = paletteOf(game, id),
                       .destinations = {pictureDestination(id, label, title)}};
    if (const std::vector<ItemId> frames = animationOf(game, id); frames.size() > 1) {
        const QString all = QObject::tr("In place of all %1 frames of %2")
                                .arg(frames.size())
                                .arg(toQString(referenceTo(game, frames.front())));
        request.destinations.push_back(sheetDestination(game, frames.front(), all, title));
        const SheetGrid grid = request.destinations.back().guess(source.images.front(), {});
        request.firstDestination =
            prefersAllFrames || source.images.size() > 1 || grid.columns * grid.rows >= countOf(frames) ? 1 : 0;
    }
    openDialog(new ArtDialog(session.careful, std::move(source), std::move(request), parent));
}

class AppendDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(AppendDialog)

public:
    AppendDialog(Session& session, const QString& path, int archive, QWidget* parent)
        : QDialog(parent), session_(session), data_(readFileBytes(path, limits::archiveBytes)) {
        setWindowTitle(tr("Append Item"));
        for (int number = 0; number < archiveCount; ++number) {
            if (session.project().archive(number)) {
                archive_->addChoice(number, toQString(archiveFileName(number)));
            }
        }
        archive_->setCurrentIndex(std::max(0, archive_->findData(archive)));
        name_->setText(
            fileStemOf(QFileInfo(path).completeBaseName().toStdString()).toUpper().left(ItemName::fieldSize - 1));
        QFormLayout* fields = form();
        fields->addRow(tr("&Name"), name_);
        fields->addRow(tr("&Archive"), archive_);
        fields->addRow(QString(), encrypted_);
        QDialogButtonBox* buttons = dialogButtons(this, tr("Append"));
        QLabel* problem = warningLabel();
        setLayout(
            column({noteLabel(tr("The file's bytes go at the end of the archive as they are, so no index moves.")),
                    fields, problem, buttons},
                   dialogMargin, 2 * gap));
        setMinimumWidth(420);
        const auto check = [this, problem, buttons] {
            const auto fault = newItemNameFault(session_.project(), archive_->value(), name_->text().toStdString());
            problem->setText(toQString(fault.value_or("")));
            buttons->button(QDialogButtonBox::Ok)->setEnabled(!fault);
        };
        connect(name_, &QLineEdit::textChanged, this, check);
        connect(archive_, &ChoiceBox::edited, this, check);
        check();
    }

    void accept() override {
        ItemId added;
        if (session_.careful.apply(windowTitle(), [&](Project& project) {
                added =
                    appendItem(project, archive_->value(), name_->text().toStdString(), data_, encrypted_->isChecked());
            })) {
            QDialog::accept();
            session_.selection.show({.workspace = WorkspaceId::Archive, .item = added});
        }
    }

private:
    Session& session_;
    Bytes data_;
    QLineEdit* name_ = named(new QLineEdit, tr("Name"));
    ChoiceBox* archive_ = named(new ChoiceBox, tr("Archive"));
    QCheckBox* encrypted_ = new QCheckBox(tr("&Encrypted"));
};

class ArchiveCommands : public QObject {
    Q_DECLARE_TR_FUNCTIONS(ArchiveCommands)

public:
    ArchiveCommands(Session& session, QWidget* owner, SelectedItems selected)
        : QObject(owner), session_(session), prompter_(session.services.prompter), owner_(owner),
          selected_(std::move(selected)) {
        Actions& actions = session.services.actions;
        const auto hasItem = [this] { return !selected_().empty() && session_.project().item(current()); };
        const auto hasFrames = [this, hasItem] {
            return hasItem() && (kind() == ItemKind::CutsceneFrame || kind() == ItemKind::Picture);
        };
        const auto isPicture = [this, hasItem] {
            return hasItem() && (kind() == ItemKind::Picture || kind() == ItemKind::Tile);
        };
        const auto subject = [this] {
            const std::vector<ItemId> frames = animationOf(session_.project(), current());
            return PaintSubject{toQString(referenceTo(session_.project(), frames.front())),
                                PaintJob::ofPictures(session_.project(), frames)};
        };
        bindPainting(session, owner, subject, isPicture);
        actions.bind(Command::Copy, owner, [&actions] { actions[Command::CopyPicture]->trigger(); }, isPicture);
        actions.bind(Command::Paste, owner, [&actions] { actions[Command::PastePicture]->trigger(); }, isPicture);
        actions.bind(
            Command::ExportItem, owner, [this] { exportItemAs(session_, tr("Export Item"), current()); }, hasItem);
        actions.bind(Command::ImportItem, owner, [this] { replace(); }, hasItem);
        actions.bind(Command::ReplaceRaw, owner, [this] { replaceRaw(); }, hasItem);
        actions.bind(Command::ExportFrames, owner, [this] { exportFrames(); }, hasFrames);
        actions.bind(Command::ImportFrames, owner, [this] { importFrames(); }, hasFrames);
        actions.bind(Command::AppendItem, owner, [this] { append(); });
        actions.bind(Command::ExtractSelected, owner, [this] { extract(selected_()); }, hasItem);
        actions.bind(Command::ExtractAll, owner, [this] { extract({}); });
    }

private:
    ItemId current() const { return selected_().front(); }
    ItemKind kind() const { return kindOf(session_.project(), current()); }

    void replace() {
        if (const QString path = prompter_.fileToOpen(tr("Replace Item"), openFilter(kind())); !path.isEmpty()) {
            replaceItemFromFile(session_, owner_, current(), path);
        }
    }

    void replaceRaw() {
        if (const QString path = prompter_.fileToOpen(tr("Replace Raw Data"), {}); !path.isEmpty()) {
            session_.careful.apply(tr("Replace Raw Data"), [&](Project& project) {
                replaceRawData(project, current(), readFileBytes(path, limits::archiveBytes));
            });
        }
    }

    void append() {
        if (const QString path = prompter_.fileToOpen(tr("Choose the Data of the New Item"), {}); !path.isEmpty()) {
            openDialog(new AppendDialog(session_, path, selected_().empty() ? 1 : current().archive, owner_));
        }
    }

    void exportFrames() {
        if (kind() == ItemKind::Picture) {
            const ItemId first = firstFrameOf(session_.project(), current());
            exportPng(session_, tr("Export All Frames"), fileStemOf(referenceTo(session_.project(), first)),
                      animationSheet(session_.project(), first), paletteOf(session_.project(), first));
        } else if (const QString folder = prompter_.folder(tr("Choose a Folder for the Frames")); !folder.isEmpty()) {
            announce(exportCutscene(session_.project(), current(), folder), folder);
        }
    }

    void importFrames() {
        if (kind() == ItemKind::Picture) {
            if (auto source = askForArt(prompter_, tr("Choose a Sheet, or a Picture for Each Frame"), true)) {
                importPictureArt(session_, owner_, current(), std::move(*source), true);
            }
            return;
        }
        const QStringList paths =
            prompter_.filesToOpen(tr("Choose a Picture for Each Frame"), openFilter(kind(), false), true);
        if (!paths.isEmpty()) {
            session_.careful.apply(tr("Replace Cutscene"),
                                   [&](Project& project) { importCutscene(project, current(), paths); });
        }
    }

    /// With no items, all of them.
    void extract(const std::vector<ItemId>& ids) {
        const QString folder = prompter_.folder(tr("Choose a Folder to Extract To"));
        if (folder.isEmpty()) {
            return;
        }
        Extraction result;
        runWithProgress(tr("Extracting"), [&, project = session_.project()](const ProgressReport& report) {
            const auto progress = [&report](int done, int total) {
                return report(static_cast<double>(done) / std::max(1, total));
            };
            result = ids.empty() ? extractAll(project, folder, progress) : extractItems(project, ids, folder, progress);
        });
        announce(result.files, folder);
        reportNotes(session_, tr("Extracting"), result.notes);
    }

    void announce(const QStringList& files, const QString& folder) {
        session_.services.actions.announce(
            tr("Wrote %1 to %2")
                .arg(counted(files.size(), tr("%1 file"), tr("%1 files")), QDir::toNativeSeparators(folder)));
    }

    Session& session_;
    Prompter& prompter_;
    QWidget* owner_;
    SelectedItems selected_;
};

} // namespace

void bindArchiveCommands(Session& session, QWidget* owner, SelectedItems selected) {
    new ArchiveCommands(session, owner, std::move(selected));
}

void replaceItemFromFile(Session& session, QWidget* parent, ItemId id, const QString& path) {
    const ItemKind kind = kindOf(session.project(), id);
    const bool isPicture =
        (kind == ItemKind::Picture || kind == ItemKind::Tile) && !session.artwork.picture(id).isNull();
    if (isPicture && isFileFor(kind, path)) {
        importPictureArt(session, parent, id, readArt({path}), false);
    } else {
        importItemFile(session, parent, ArchiveCommands::tr("Replace Item"), id, path);
    }
}

} // namespace raptor
