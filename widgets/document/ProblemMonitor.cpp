#include "widgets/document/ProblemMonitor.h"

#include <algorithm>

namespace raptor {

ProblemMonitor::ProblemMonitor(const Document& document, Target target, QObject* parent)
    : QObject(parent), document_(document), target_(target) {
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

std::vector<Problem> ProblemMonitor::tryOn(const Project& project) const {
    return Checker(checker_).check(project, target_).value();
}

void ProblemMonitor::start() {
    worker_.start([this, project = document_.committed(),
                   target = target_](const std::atomic<bool>& isCancelled) -> Worker::Delivery {
        std::optional<std::vector<Problem>> found = checker_.check(project, target, &isCancelled);
        if (!found) {
            return {};
        }
        return [this, project, problems = std::move(*found)] { publish(project, problems); };
    });
}

void ProblemMonitor::publish(Project project, std::vector<Problem> problems) {
    checked_ = std::move(project);
    problems_ = std::move(problems);
    emit changed();
}

} // namespace raptor
