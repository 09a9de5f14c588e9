#include "widgets/mods/PlayersDialog.h"

#include "core/exchange/release/PlayerRelease.h"
#include "core/store/Backups.h"
#include "widgets/kit/Layouts.h"
#include "widgets/kit/Progress.h"
#include "widgets/mods/ModInfoForm.h"
#include "widgets/shared/ItemFiles.h"

#include <QDialog>

namespace raptor {
namespace {

class PlayersDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(PlayersDialog)

public:
    PlayersDialog(Session& session, QWidget* parent) : QDialog(parent), session_(session) {
        setWindowTitle(tr("Export for Players"));
        form_->setInfo(ownModInfo(session));
        setLayout(
            column({noteLabel(tr("Writes a BPS patch for each changed archive, and a read-me. Players need only the "
                                 "game and any patcher. The patches hold every change in this game, other mods' too.")),
                    form_, dialogButtons(this, tr("Export…"))},
                   dialogMargin, 2 * gap));
        setMinimumWidth(560);
    }

    void accept() override {
        const QString folder = session_.services.prompter.folder(tr("Choose a Folder for the Patches"));
        if (folder.isEmpty()) {
            return;
        }
        const ModInfo info = form_->info();
        try {
            const PlayerRelease release = awaitResult(
                tr("Making the patches"), [info, game = session_.store.game(), edited = session_.document.committed()] {
                    return makePlayerRelease(loadOriginals(game), edited,
                                             {info.title, info.author, info.description, info.version});
                });
            reportNotes(session_, windowTitle(), writePlayerRelease(release, folder));
        } catch (const Cancelled&) {
            return;
        } catch (const Error& error) {
            session_.services.prompter.showError(windowTitle(), QString::fromUtf8(error.what()));
            return;
        }
        rememberOwnMod(session_, info);
        announceExport(session_, folder);
        QDialog::accept();
    }

private:
    Session& session_;
    ModInfoForm* form_ = new ModInfoForm;
};

} // namespace

void exportForPlayers(Session& session, QWidget* parent) {
    openDialog(new PlayersDialog(session, parent));
}

} // namespace raptor
