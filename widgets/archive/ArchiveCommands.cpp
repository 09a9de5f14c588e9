#include "widgets/archive/ArchiveCommands.h"

#include "core/base/Limits.h"
#include "core/edit/ItemEdits.h"
#include "core/exchange/CutsceneFiles.h"
#include "core/exchange/Extract.h"
#include "core/project/ItemReference.h"
#include "widgets/document/Wording.h"
#include "widgets/kit/Layouts.h"
#include "widgets/kit/Progress.h"
#include "widgets/shared/ItemFiles.h"
#include "widgets/shared/art/ArtDialog.h"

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
        QDialog::accept();
        ItemId added;
        if (session_.document.apply(windowTitle(), [&](Project& project) {
                added =
                    appendItem(project, archive_->value(), name_->text().toStdString(), data_, encrypted_->isChecked());
            })) {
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
        const auto isCutscene = [this, hasItem] { return hasItem() && kind() == ItemKind::CutsceneFrame; };
        actions.bind(
            Command::ExportItem, owner,
            [this] { exportItemAs(session_, tr("Export Item"), current(), exportFormats(kind())); }, hasItem);
        actions.bind(Command::ImportItem, owner, [this] { replace(); }, hasItem);
        actions.bind(Command::ReplaceRaw, owner, [this] { replaceRaw(); }, hasItem);
        actions.bind(Command::ExportFrames, owner, [this] { exportFrames(); }, isCutscene);
        actions.bind(Command::ImportFrames, owner, [this] { importFrames(); }, isCutscene);
        actions.bind(Command::AppendItem, owner, [this] { append(); });
        actions.bind(Command::ExtractSelected, owner, [this] { extract(selected_()); }, hasItem);
        actions.bind(Command::ExtractAll, owner, [this] { extract({}); });
    }

private:
    ItemId current() const { return selected_().front(); }
    ItemKind kind() const { return kindOf(session_.project(), current()); }

    void replace() {
        if (const QString path = prompter_.fileToOpen(tr("Replace Item"), openFilter(importFormats(kind())));
            !path.isEmpty()) {
            replaceItemFromFile(session_, owner_, current(), path);
        }
    }

    void replaceRaw() {
        if (const QString path = prompter_.fileToOpen(tr("Replace Raw Data"), {}); !path.isEmpty()) {
            session_.document.apply(tr("Replace Raw Data"), [&](Project& project) {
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
        if (const QString folder = prompter_.folder(tr("Choose a Folder for the Frames")); !folder.isEmpty()) {
            announce(exportCutscene(session_.project(), current(), folder), folder);
        }
    }

    void importFrames() {
        const QStringList paths = prompter_.filesToOpen(tr("Choose a Picture for Each Frame"),
                                                        openFilter(std::array{FileFormat::Png, FileFormat::Bmp}), true);
        if (!paths.isEmpty()) {
            session_.document.apply(tr("Replace Cutscene"),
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

ArtDestination samePicture(const Project& project, ItemId id, const PictureHeader& old) {
    const bool isTile = kindOf(project, id) == ItemKind::Tile;
    return {.label = ArchiveCommands::tr("In place of %1 (%2×%3)")
                         .arg(toQString(referenceTo(project, id)))
                         .arg(old.width)
                         .arg(old.height),
            .step = ArchiveCommands::tr("Replace Picture"),
            .edit = [id, old, isTile](Project& edited, std::span<const Picture> frames, const std::string&) {
                const Picture& picture = frames.front();
                // The game copies a block straight onto the screen, in a place that was made for its size.
                const bool mustMatch = isTile || picture.kind == PictureKind::Block;
                const QSize most = mustMatch ? QSize(old.width, old.height) : QSize(320, 200);
                const QSize size(picture.width, picture.height);
                if (mustMatch ? size != most : size.boundedTo(most) != size) {
                    const QString text =
                        mustMatch ? ArchiveCommands::tr("It must be %1×%2 pixels, but this is %3×%4.")
                                  : ArchiveCommands::tr("It can be %1×%2 pixels at most, but this is %3×%4.");
                    throw Error(
                        text.arg(most.width()).arg(most.height()).arg(size.width()).arg(size.height()).toStdString());
                }
                if (decodePicture(edited.item(id)->bytes()) != picture) {
                    edited.replaceBytes(id, encodePicture(picture));
                }
            }};
}

} // namespace

void bindArchiveCommands(Session& session, QWidget* owner, SelectedItems selected) {
    new ArchiveCommands(session, owner, std::move(selected));
}

void replaceItemFromFile(Session& session, QWidget* parent, ItemId id, const QString& path) {
    const ItemKind kind = kindOf(session.project(), id);
    const bool isPicture =
        (kind == ItemKind::Picture || kind == ItemKind::Tile) && !session.artwork.picture(id).isNull();
    if (!isPicture || !hasSuffix(path, {"png", "bmp"})) {
        importItemFile(session, ArchiveCommands::tr("Replace Item"), id, path);
        return;
    }
    const PictureHeader old = peekPictureHeader(session.project().item(id)->bytes()).value();
    ArtRequest request{.title = ArchiveCommands::tr("Replace Picture"),
                       .kind = static_cast<PictureKind>(old.format),
                       .palette = paletteOf(session.project(), id),
                       .destinations = {samePicture(session.project(), id, old)}};
    openDialog(new ArtDialog(session.document, readArt({path}), std::move(request), parent));
}

} // namespace raptor
