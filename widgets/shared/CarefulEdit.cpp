#include "widgets/shared/CarefulEdit.h"

#include "core/check/Checker.h"
#include "core/files/Files.h"
#include "widgets/document/Session.h"
#include "widgets/document/Wording.h"

#include <QCoreApplication>

#include <map>

namespace raptor {
namespace {

struct CarefulEdit {
    Q_DECLARE_TR_FUNCTIONS(CarefulEdit)
};

QStringList newErrors(const ProblemMonitor& now, const Project& edited) {
    std::map<std::pair<std::string, std::string>, int> known;
    for (const Problem& problem : now.problems()) {
        ++known[{problem.item, problem.code}];
    }
    QStringList lines;
    for (const Problem& problem : now.tryOn(edited)) {
        if (problem.severity == Severity::Error && --known[{problem.item, problem.code}] < 0) {
            lines << CarefulEdit::tr("%1: %2").arg(mapTitle(problem.item), toQString(problem.message));
        }
    }
    return lines;
}

} // namespace

bool applyCarefully(Session& session, const QString& label, const Document::Edit& edit) {
    Project edited = session.document.committed();
    try {
        edit(edited);
    } catch (const std::exception& error) {
        session.services.prompter.showError(label, QString::fromUtf8(error.what()));
        return false;
    }
    session.problems.checkNow();
    const QStringList errors = newErrors(session.problems, edited);
    if (!errors.isEmpty()) {
        const Question question{
            .title = CarefulEdit::tr("This would break the game"),
            .text = CarefulEdit::tr("It changes:\n%1\n\nAfterwards:\n%2")
                        .arg(shortList(changeList(session.document.committed(), edited), 2), shortList(errors, 2)),
            .answers = {CarefulEdit::tr("Do It Anyway"), CarefulEdit::tr("Cancel")},
            .isRisky = true};
        if (session.services.prompter.ask(question) != 0) {
            return false;
        }
    }
    return session.document.apply(label, edit);
}

} // namespace raptor
