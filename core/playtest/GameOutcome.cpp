#include "core/playtest/GameOutcome.h"

#include "core/files/Files.h"
#include "core/project/Campaign.h"

#include <QRegularExpression>

namespace raptor {
namespace {

QString lastLineOf(const QString& text) {
    return text.trimmed().section('\n', -1).trimmed();
}

/// The reason that the game gave for giving up, if it gave one.
QString statedReason(const GameEnding& ending) {
    if (!ending.dosOutput) {
        static const QRegularExpression fatal("^FATAL: *(.+)$", QRegularExpression::MultilineOption);
        return fatal.match(ending.output).captured(1).trimmed();
    }
    // It also prints as it starts. Most of its reasons name a function, as "ENEMY_Get() - Max Sprites" does.
    static const QRegularExpression complaint(R"(\(\)|error|fail)", QRegularExpression::CaseInsensitiveOption);
    const QString line = lastLineOf(*ending.dosOutput);
    return ending.wasAtOnce || line.contains(complaint) ? line : QString();
}

/// Empty if the ending itself shows none.
QString failureOf(const GameEnding& ending) {
    if (const QString reason = statedReason(ending); !reason.isEmpty()) {
        return QString("The game gave up and said: %1").arg(reason);
    }
    if (ending.cause == GameEnding::Cause::Crash) {
        return QString("%1 crashed.").arg(ending.program);
    }
    if (ending.cause == GameEnding::Cause::Exit && ending.code != 0) {
        return QString("%1 ended with error code %2.").arg(ending.program, QString::number(ending.code));
    }
    return {};
}

} // namespace

GameOutcome explainEnding(const GameEnding& ending, const std::vector<Problem>& errors) {
    GameOutcome outcome{.output = (ending.output + '\n' + ending.dosOutput.value_or("")).trimmed(),
                        .summary = "The test is over."};
    if (ending.cause == GameEnding::Cause::Stop) {
        return outcome;
    }
    const QString failure = failureOf(ending);
    const QString lastLine = lastLineOf(ending.dosOutput.value_or(""));
    const QString lastWords = lastLine.isEmpty() ? QString() : " The game's last line was: " + lastLine;
    if (!errors.empty()) {
        outcome.errors = errors;
        outcome.problem = (failure.isEmpty() ? "If you did not quit the game, it gave up." + lastWords : failure) +
                          "\n\nThe likely cause:\n" + listErrors(errors);
    } else if (!failure.isEmpty()) {
        outcome.problem = failure + "\n\nThe editor found no error that explains it. Look at the level's warnings, "
                                    "and check that the game starts by itself.";
    } else if (ending.wasAtOnce) {
        outcome.summary = "The game ended at once. Check the test settings, and that the game starts by itself.";
    }
    outcome.summary += lastWords;
    return outcome;
}

QString listErrors(const std::vector<Problem>& errors) {
    constexpr int mostListed = 5;
    QStringList lines;
    for (const Problem& error : std::span(errors).first(std::min(countOf(errors), mostListed))) {
        const std::optional<MapSlot> slot = parseMapName(error.item);
        lines << QString("%1: %2").arg(toQString(slot ? levelTitle(*slot) : error.item), toQString(error.message));
    }
    if (countOf(errors) > mostListed) {
        lines << QString("And %1 more.").arg(countOf(errors) - mostListed);
    }
    return lines.join('\n');
}

} // namespace raptor
