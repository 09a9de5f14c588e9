#include "widgets/document/ProblemMonitor.h"

#include "core/project/Names.h"

#include <algorithm>

namespace raptor {

namespace {

/// The checker sees only what could be read.
std::vector<Problem> problemsOfFiles(const Game& game) {
    constexpr int neededArchives = 2;
    std::vector<Problem> problems;
    for (int number = 0; number < archiveCount; ++number) {
        const std::string& damage = game.files[number].damage;
        if (!damage.empty() || (number < neededArchives && !game.project.archive(number))) {
            problems.push_back(
                {.code = "archive-unusable",
                 .item = archiveFileName(number),
                 .message = damage.empty()
                                ? ProblemMonitor::tr(
                                      "The game cannot start without this archive, and the editor lacks what it holds.")
                                      .toStdString()
                                : damage});
        }
    }
    return problems;
}

} // namespace

ProblemMonitor::ProblemMonitor(const Document& document, const Game& game, Target target, QObject* parent)
    : QObject(parent), document_(document), game_(game), target_(target) {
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
    problems_ = problemsOfFiles(game_);
    std::ranges::move(problems, std::back_inserter(problems_));
    emit changed();
}

} // namespace raptor
