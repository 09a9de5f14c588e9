#include "core/check/Merger.h"

#include <limits>
#include <utility>

namespace raptor::check {
namespace {

/// "Rookie, Veteran and Elite"
std::string listWords(const std::vector<Difficulty>& list) {
    std::string words;
    for (const Difficulty difficulty : list) {
        if (difficulty != list.front()) {
            words += difficulty == list.back() ? " and " : ", ";
        }
        words += difficultyName(difficulty);
    }
    return words;
}

} // namespace

Merger::Key Merger::keyOf(const Finding& finding) {
    return {finding.problem.code, finding.problem.type, finding.problem.tile, finding.subject};
}

void Merger::addEverywhere(const Findings& findings) {
    for (const Finding& finding : findings) {
        entries_[keyOf(finding)] = {
            finding.problem, {played_.begin(), played_.end()}, {engines_.begin(), engines_.end()}};
    }
}

void Merger::add(const Findings& findings, const FlightOptions& options) {
    for (const Finding& finding : findings) {
        Entry& entry = entries_.try_emplace(keyOf(finding), Entry{.needsSecrets = options.secrets}).first->second;
        // What happens without secrets is not reported again with them.
        if (entry.needsSecrets == options.secrets) {
            entry.problem = finding.problem;
            entry.difficulties.insert(options.difficulty);
            entry.engines.insert(options.engine);
        }
    }
}

std::vector<Problem> Merger::takeProblems() {
    std::vector<Problem> problems;
    for (auto& [key, entry] : std::exchange(entries_, {})) {
        Problem& problem = problems.emplace_back(std::move(entry.problem));
        problem.difficulties.assign(entry.difficulties.begin(), entry.difficulties.end());
        problem.needsSecrets = entry.needsSecrets;
        if (entry.needsSecrets) {
            problem.severity = std::max(problem.severity, Severity::Warning);
        }
        if (entry.engines.size() < engines_.size()) {
            problem.onlyEngine = *entry.engines.begin();
        }
        const std::string sentence = circumstanceWords(problem) + problem.message + ".";
        problem.message = toUpperAscii(sentence.substr(0, 1)) + sentence.substr(1);
    }
    std::ranges::stable_sort(problems, {}, [](const Problem& problem) {
        return std::pair(problem.severity, -std::int64_t{problem.row.value_or(std::numeric_limits<int>::max())});
    });
    return problems;
}

std::string Merger::circumstanceWords(const Problem& problem) const {
    std::string words;
    if (problem.onlyEngine) {
        words += problem.onlyEngine == Engine::Dos ? "under DOS " : "in the port ";
    }
    if (problem.difficulties != played_) {
        words += "on " + listWords(problem.difficulties) + " ";
    }
    if (problem.needsSecrets) {
        words += "with the secret gates open, ";
    }
    return words;
}

} // namespace raptor::check
