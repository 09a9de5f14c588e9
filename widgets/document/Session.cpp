#include "widgets/document/Session.h"

#include "widgets/document/Wording.h"

#include <QSettings>

namespace raptor {
namespace {

/// As the settings store them, in the order of Target.
const QStringList targetWords{"both", "dos", "port"};

} // namespace

Session::Session(Game game, const Services& shared)
    : services(shared), document(game.project), selection(document), artwork(document),
      store(std::move(game), document, shared), problems(document, store.game(), storedTarget()), terrain(document) {
    if (const std::string map = shared.settings.value(gameSetting("map")).toString().toStdString();
        project().level(map)) {
        selection.setMap(std::string(project().item(map)->name()));
    }
    connect(&store, &GameStore::saved, this, &Session::warnOfErrors);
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
    services.settings.setValue(gameSetting("target"), targetWords[static_cast<int>(target)]);
    problems.setTarget(target);
}

Target Session::storedTarget() const {
    const qsizetype index = targetWords.indexOf(services.settings.value(gameSetting("target")).toString());
    return index < 0 ? Target::Both : static_cast<Target>(index);
}

void Session::warnOfErrors(const Project& before) {
    const Change change(before, document.saved());
    if (change.items.empty()) {
        return;
    }
    problems.checkNow();
    QStringList lines;
    std::map<std::string, bool> hadErrors;
    for (const Problem& problem : problems.problems()) {
        if (problem.severity != Severity::Error || !parseMapName(problem.item)) {
            continue;
        }
        // A level also changes when an edit to its enemies or tiles breaks it.
        const bool isUntouched = isSameItem(before.sharedItem(before.locate(problem.item).value_or(ItemId{-1})),
                                            project().sharedItem(project().locate(problem.item).value_or(ItemId{-1})));
        if (isUntouched && !hadErrors.contains(problem.item)) {
            hadErrors[problem.item] = hasErrors(checkLevel(before, problem.item, problems.target()));
        }
        if (!isUntouched || !hadErrors[problem.item]) {
            lines.append(tr("%1: %2").arg(mapTitle(problem.item), toQString(problem.message)));
        }
    }
    if (!lines.isEmpty()) {
        services.prompter.inform(
            tr("Saved, but with errors"),
            tr("%1\n\nThe Problems panel leads to each of them.").arg(shortList(lines, 4, "\n\n")));
    }
}

} // namespace raptor
