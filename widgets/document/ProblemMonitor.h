#pragma once

#include "core/check/Checker.h"
#include "core/store/Game.h"
#include "widgets/document/Document.h"
#include "widgets/kit/Worker.h"

#include <QTimer>

namespace raptor {

/// Keeps the list of a document's problems current, in the background.
class ProblemMonitor : public QObject {
    Q_OBJECT

public:
    /// `game` is the one on the disk, and must outlive this.
    ProblemMonitor(const Document& document, const Game& game, Target target, QObject* parent = nullptr);

    const std::vector<Problem>& problems() const { return problems_; }
    /// The snapshot that the problems' actor numbers refer to.
    const Project& checked() const { return checked_; }
    bool isCurrent() const { return !timer_.isActive() && !worker_.isBusy(); }
    int count(Severity severity, std::string_view item = {}) const;

    Target target() const { return target_; }
    void setTarget(Target target);

    /// Brings the list up to date before it returns.
    void checkNow();
    /// errorsBrought(), starting from what is known of the document.
    std::vector<Problem> errorsBetween(const Project& before, const Project& after);

signals:
    void changed();

private:
    void start();
    void publish(Project project, std::vector<Problem> problems);

    const Document& document_;
    const Game& game_;
    /// The FILE_ID.DIZ beside the game.
    std::optional<Bytes> description_;
    Target target_;
    std::vector<Problem> problems_;
    Project checked_;
    QTimer timer_;
    Checker checker_;
    Worker worker_;
};

} // namespace raptor
