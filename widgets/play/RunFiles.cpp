#include "widgets/play/RunFiles.h"

#include "core/base/Limits.h"
#include "core/edit/ItemEdits.h"
#include "core/files/TextDecoding.h"
#include "core/sim/Recordings.h"
#include "core/sim/Trace.h"
#include "widgets/document/Wording.h"
#include "widgets/shared/ItemFiles.h"

#include <QFileInfo>

namespace raptor {

namespace {

QString scriptFilter() {
    return QObject::tr("Input scripts (*.txt *.TXT)");
}

void saveScript(Session& session, const FlownRun& run) {
    const QString name = QStringLiteral("%1.%2.txt")
                             .arg(fileStemOf(session.selection.map()),
                                  toQString(difficultyWord(run.options.difficulty, run.options.secrets)));
    const QString path = session.services.prompter.fileToSave(QObject::tr("Save the Run"), name, scriptFilter());
    if (!path.isEmpty()) {
        writeFileAtomically(path, viewOf(writeInputScript(run.script)));
        announceExport(session, path);
    }
}

void openScript(Session& session) {
    const QString path = session.services.prompter.fileToOpen(QObject::tr("Open a Run"), scriptFilter());
    if (path.isEmpty()) {
        return;
    }
    const Bytes file = readFileBytes(path, limits::textBytes);
    FlownRun run{withinFile(path, [&] { return parseInputScript(decodeText(file).toStdString()); }),
                 {session.selection.difficulty(), session.selection.hasSecrets()}};
    // A script does not hold its difficulty, but the names that both programs give it do.
    if (const auto named = difficultyOfWord(QFileInfo(QFileInfo(path).completeBaseName()).suffix().toStdString())) {
        run.options.difficulty = named->difficulty;
        run.options.secrets = named->secrets;
    }
    session.selection.setDifficulty(run.options.difficulty, run.options.secrets);
    session.runs.keep(session.selection.map(), std::move(run));
    session.selection.show({});
}

void saveRecording(Session& session, const FlownRun& flown) {
    const QString title = QObject::tr("Replace a Recording");
    const Project project = session.document.committed();
    const MadeRecording made =
        makeRecording(Run(Flight(project, session.selection.map(), flown.options), flown.script));
    const std::vector<ItemId> recordings = listRecordings(project);
    if (recordings.empty()) {
        throw Error(QObject::tr("This game has no attract-mode recording to replace.").toStdString());
    }
    QStringList names;
    for (const ItemId id : recordings) {
        names << toQString(project.item(id)->name());
    }
    Prompter& prompter = session.services.prompter;
    const std::optional<int> chosen =
        prompter.askItem(title, QObject::tr("The game's menu plays these when idle"), names);
    if (!chosen) {
        return;
    }
    QStringList lines{toQString(describePlayback(project, made.recording))};
    for (const std::string& note : made.notes) {
        lines << asSentence(toQString(note));
    }
    const QString text = QObject::tr("This is how the game will play it back. %1").arg(lines.join("\n\n"));
    if (prompter.ask({title, text, {QObject::tr("Replace %1").arg(names[*chosen]), QObject::tr("Cancel")}}) == 0) {
        const auto replace = [&](Project& edited) {
            replaceRawData(edited, edited.locate(names[*chosen].toStdString()).value(),
                           encodeDemoRecording(made.recording));
        };
        if (session.document.apply(QObject::tr("Replace Recording"), replace)) {
            session.services.actions.announce(QObject::tr("Replaced %1. The Archive plays it.").arg(names[*chosen]));
        }
    }
}

} // namespace

void bindRunFileCommands(Session& session, QWidget* owner) {
    Actions& actions = session.services.actions;
    const auto hasLevel = [&session] { return session.selection.level() != nullptr; };
    const auto hasRun = [&session, hasLevel] { return hasLevel() && session.runs.of(session.selection.map()); };
    const auto run = [&session] { return *session.runs.of(session.selection.map()); };
    actions.bind(Command::SaveRun, owner, [&session, run] { saveScript(session, run()); }, hasRun);
    actions.bind(Command::SaveRecording, owner, [&session, run] { saveRecording(session, run()); }, hasRun);
    actions.bind(Command::OpenRun, owner, [&session] { openScript(session); }, hasLevel);
    actions.bind(Command::ForgetRun, owner, [&session] { session.runs.forget(session.selection.map()); }, hasRun);
}

} // namespace raptor
