#include "widgets/document/Session.h"

#include "core/sim/Trace.h"

#include <QSettings>

namespace raptor {

Session::Session(Game game, const Services& shared)
    : services(shared), document(game.project), selection(document), artwork(document),
      store(std::move(game), document, shared), problems(document, store.game(), storedTarget()),
      careful(document, problems, shared.prompter), terrain(document), ratings(document, selection, store.game()) {
    if (const std::string map = shared.settings.value(gameSetting("map")).toString().toStdString();
        project().level(map)) {
        selection.setMap(std::string(project().item(map)->name()));
    }
    rememberDifficulty();
    connect(&store, &GameStore::saved, this, [this](const Project& before) { careful.warnOfErrorsSince(before); });
    connect(&store, &GameStore::folderChanged, this, [this] { setTarget(problems.target()); });
    for (const auto signal : {&Selection::mapChanged, &Selection::actorsChanged, &Selection::typeChanged}) {
        connect(&selection, signal, &document, &Document::endMerge);
    }
    connect(&document, &Document::editFailed, this,
            [this](const QString& label, const QString& message) { services.prompter.showError(label, message); });
}

QString Session::gameSetting(const QString& name) const {
    // A path would be taken apart into groups, so its hash stands for it.
    const std::string hash = sha256Of(viewOf(store.game().folder.toUtf8()));
    return QStringLiteral("games/%1/%2").arg(toQString(hash).left(16), name);
}

void Session::setTarget(Target target) {
    services.settings.setValue(gameSetting("target"), toQString(targetWords[static_cast<int>(target)]));
    problems.setTarget(target);
}

Target Session::storedTarget() const {
    const auto found =
        std::ranges::find(targetWords, services.settings.value(gameSetting("target")).toString().toStdString());
    return found == targetWords.end() ? Target::Both : static_cast<Target>(found - targetWords.begin());
}

void Session::rememberDifficulty() {
    static const QString setting = QStringLiteral("play/difficulty");
    if (const auto stored = difficultyOfWord(services.settings.value(setting).toString().toStdString())) {
        selection.setDifficulty(stored->difficulty, stored->secrets);
    }
    connect(&selection, &Selection::difficultyChanged, this, [this] {
        services.settings.setValue(setting, toQString(difficultyWord(selection.difficulty(), selection.hasSecrets())));
    });
}

} // namespace raptor
