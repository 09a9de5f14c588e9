#pragma once

#include "widgets/document/Session.h"
#include "widgets/kit/ChoiceBox.h"
#include "widgets/kit/ElidedLabel.h"
#include "widgets/problems/ProblemList.h"

#include <QCheckBox>
#include <QToolButton>

namespace raptor {

/// "No problems", or "2 errors, 1 warning".
QString summariseProblems(const ProblemMonitor& problems);

/// The game's problems. A click goes to the place, the moment and the actors, and a safe fix is one more click.
class ProblemsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(Session& session, QWidget* parent = nullptr);

    /// Without problems to list it is only its heading.
    bool isEmpty() const { return list_->isHidden(); }

signals:
    void emptinessChanged();

private:
    const Problem* current() const;
    void list();
    void offerRemedies();
    void jump(const Problem& problem);
    void fix();
    void watch();

    Session& session_;
    ProblemListModel* shown_ = new ProblemListModel(this);
    ProblemList* list_ = new ProblemList(*shown_);
    ElidedLabel* summary_ = new ElidedLabel;
    QToolButton* fix_;
    QToolButton* watch_;
    QCheckBox* thisLevel_ = new QCheckBox(tr("This level only"));
    QCheckBox* notes_ = new QCheckBox(tr("Notes"));
};

} // namespace raptor
