#include "widgets/document/ProblemMonitor.h"

#include "core/check/DescriptionCheck.h"
#include "core/store/ArchiveCheck.h"
#include "core/store/OtherFiles.h"

#include <algorithm>

namespace raptor {

ProblemMonitor::ProblemMonitor(const Document& document, const Game& game, Target target, QObject* parent)
    : QObject(parent), document_(document), game_(game), description_(readDescriptionFile(game.folder)),
      target_(target) {
    timer_.setSingleShot(true);
    timer_.setInterval(std::chrono::milliseconds(120));
    connect(&timer_, &QTimer::timeout, this, &ProblemMonitor::start);
    connect(&document, &Document::settled, &timer_, qOverload<>(&QTimer::start));
    timer_.start();
}

int ProblemMonitor::count(Severity severity, std::string_view item) const {
    return static_cast<int>(std::ranges::count_if(problems_, [&](const Problem& problem) {
        return problem.severity == severity && (item.empty() || problem.item == item);
    }));
}

void ProblemMonitor::setTarget(Target target) {
    target_ = target;
    start();
}

void ProblemMonitor::checkNow() {
    timer_.stop();
    worker_.cancel();
    publish(document_.committed(), checker_.check(document_.committed(), target_).value());
}

std::vector<Problem> ProblemMonitor::errorsBetween(const Project& before, const Project& after) {
    checkNow();
    return errorsBrought(before, after, target_, checker_);
}

void ProblemMonitor::start() {
    worker_.start([this, project = document_.committed(),
                   target = target_](const std::atomic<bool>& isCancelled) -> Worker::Delivery {
        std::optional<std::vector<Problem>> found = checker_.check(project, target, &isCancelled);
        if (!found) {
            return {};
        }
        return [this, project, problems = std::move(*found)]() mutable { publish(project, std::move(problems)); };
    });
}

void ProblemMonitor::publish(Project project, std::vector<Problem> problems) {
    checked_ = std::move(project);
    problems_ = checkArchives(game_);
    if (const std::optional<Problem> problem =
            description_ ? checkDescription(checked_, *description_, target_) : std::nullopt) {
        problems_.push_back(*problem);
    }
    std::ranges::move(problems, std::back_inserter(problems_));
    emit changed();
}

} // namespace raptor
