#include "widgets/document/CarefulEdits.h"

#include "widgets/document/Wording.h"

namespace raptor {

bool CarefulEdits::apply(const QString& label, const Document::Edit& edit) {
    Project edited = project();
    try {
        edit(edited);
    } catch (const std::exception& error) {
        prompter_.showError(label, QString::fromUtf8(error.what()));
        return false;
    }
    const Project before = project();
    if (const QStringList errors = errorLines(before, edited); !errors.isEmpty()) {
        const QString text = tr("It changes:\n%1\n\nAfterwards:\n%2")
                                 .arg(shortList(changeList(before, edited), 2), shortList(errors, 2));
        if (prompter_.ask({.title = tr("This would break the game"),
                           .text = text,
                           .answers = {tr("Do It Anyway"), tr("Cancel")},
                           .isRisky = true}) != 0) {
            return false;
        }
    }
    // The files may have been reloaded while the question was open.
    return document_.apply(label, project() == before ? [&](Project& current) { current = edited; } : edit) ||
           project() == edited;
}

void CarefulEdits::warnOfErrorsSince(const Project& before) {
    if (const QStringList errors = errorLines(before, document_.saved()); !errors.isEmpty()) {
        prompter_.inform(tr("Saved, but the game now has errors"),
                         tr("%1\n\nThe Problems panel leads to each of them.").arg(shortList(errors, 4, "\n\n")));
    }
}

QStringList CarefulEdits::errorLines(const Project& before, const Project& after) {
    QStringList lines;
    for (const Problem& error : problems_.errorsBetween(before, after)) {
        lines << tr("%1: %2").arg(mapTitle(after, error.item), toQString(error.message));
    }
    return lines;
}

} // namespace raptor
