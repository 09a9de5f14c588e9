#include "widgets/versions/Reverting.h"

#include "core/review/Revert.h"
#include "widgets/kit/Strings.h"

namespace raptor {
namespace {

QStringList textsOf(std::span<const RevertExtra> extras) {
    QStringList lines;
    for (const RevertExtra& extra : extras) {
        lines << toQString(extra.text);
    }
    return lines;
}

} // namespace

void revertSelected(Session& session, const ReviewView& view, const QString& label) {
    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): the view may move on while a question is open
    const Review review = view.review();
    std::set<ReviewPart> parts = view.selectedParts();
    RevertPlan plan = planRevert(review, parts);

    QStringList paragraphs;
    QStringList answers{label, QObject::tr("Cancel")};
    if (const QStringList effects = textsOf(plan.required) + toQStrings(plan.repairs); !effects.isEmpty()) {
        paragraphs
            << QObject::tr("So that nothing refers to what is gone, this changes too:\n%1").arg(shortList(effects));
    }
    if (!plan.offered.empty()) {
        paragraphs << QObject::tr("These pictures can go along:\n%1").arg(shortList(textsOf(plan.offered)));
        answers = {QObject::tr("With the Pictures"), QObject::tr("Without Them"), answers.last()};
    }
    if (!paragraphs.isEmpty()) {
        const int answer = session.services.prompter.ask({label, paragraphs.join("\n\n"), answers});
        if (answer == answers.size() - 1) {
            return;
        }
        if (answer == 0 && !plan.offered.empty()) {
            std::ranges::transform(plan.offered, std::inserter(parts, parts.end()), &RevertExtra::part);
            plan = planRevert(review, parts);
        }
    }
    session.careful.apply(label, [&](Project& project) {
        if (project != review.edited()) {
            throw Error(QObject::tr("The game has changed meanwhile. Select the changes again.").toStdString());
        }
        project = plan.project;
    });
}

} // namespace raptor
