#include "app/editor/window/GameHost.h"

#include "core/demo/DemoGame.h"
#include "core/store/Save.h"
#include "widgets/document/Wording.h"
#include "widgets/kit/Progress.h"

#include <QSettings>

namespace raptor {
namespace {

const QString recentSetting = QStringLiteral("files/recent");
constexpr int mostRecent = 8;

Game demoGameIn(const QString& folder) {
    return isGameFolder(folder) ? openGame(folder) : saveGameAs({}, makeDemoGame(), folder);
}

} // namespace

bool GameHost::open(const QString& path) {
    return replace([path] { return openGame(path); });
}

bool GameHost::openDemo() {
    return replace([folder = services_.demoFolder()] { return demoGameIn(folder); });
}

bool GameHost::replace(const std::function<Game()>& load) {
    try {
        // Read first, so that nobody gives up their work for a game that does not open.
        Game game = awaitResult(tr("Opening the game"), load);
        const bool maySave = session_ && session_->document.isModified();
        if (session_ && !session_->store.confirmClose()) {
            return false;
        }
        // The answer may have been to save into that very folder.
        adopt(maySave && hasChangedOutside(game) ? reloadGame(game) : std::move(game));
    } catch (const Cancelled&) {
        return false;
    } catch (const std::exception& error) {
        services_.prompter.showError(tr("The game cannot be opened"), QString::fromUtf8(error.what()));
        return false;
    }
    reportNotes();
    emit opened();
    return true;
}

bool GameHost::close() {
    if (session_ && !session_->store.confirmClose()) {
        return false;
    }
    emit closing();
    session_.reset();
    emit changed();
    return true;
}

void GameHost::adopt(Game game) {
    emit closing();
    session_.reset();
    session_ = std::make_unique<Session>(std::move(game), services_);
    connect(&session_->store, &GameStore::folderChanged, this, [this] {
        remember();
        reportNotes();
    });
    remember();
}

void GameHost::reportNotes() const {
    const Game& game = session_->store.game();
    QStringList lines = toQStrings(game.notes);
    if (!game.damage().empty()) {
        lines << toQStrings(game.damage())
              << tr("The rest of the game is open. A damaged archive is never written over.");
    }
    if (!lines.isEmpty()) {
        services_.prompter.inform(tr("About this game's files"), shortList(lines, 12, "\n\n"));
    }
}

Game GameHost::demoGame() const {
    return demoGameIn(services_.demoFolder());
}

QStringList GameHost::recentFolders() const {
    return services_.settings.value(recentSetting).toStringList();
}

void GameHost::remember() {
    QStringList folders = QStringList{session_->store.game().folder} + recentFolders();
    folders.removeDuplicates();
    services_.settings.setValue(recentSetting, folders.mid(0, mostRecent));
    emit changed();
}

} // namespace raptor
