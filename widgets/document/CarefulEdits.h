#pragma once

#include "widgets/document/ProblemMonitor.h"
#include "widgets/kit/Prompter.h"

#include <QCoreApplication>

namespace raptor {

/// Tells the user of the errors that an edit brings.
class CarefulEdits {
    Q_DECLARE_TR_FUNCTIONS(CarefulEdits)

public:
    CarefulEdits(Document& document, ProblemMonitor& problems, Prompter& prompter)
        : document_(document), problems_(problems), prompter_(prompter) {}

    const Project& project() const { return document_.committed(); }

    /// Document::apply() for an edit whose reach the user cannot see, such as an import or a revert. If it would bring
    /// errors, it asks first. True if the game now holds the result, even one that changed nothing.
    bool apply(const QString& label, const Document::Edit& edit);
    /// After a save, given what was saved before.
    void warnOfErrorsSince(const Project& before);

private:
    QStringList errorLines(const Project& before, const Project& after);

    Document& document_;
    ProblemMonitor& problems_;
    Prompter& prompter_;
};

} // namespace raptor
