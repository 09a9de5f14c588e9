#pragma once

#include "core/check/Validators.h"

namespace raptor::check {

/// Folds the findings of a level's flights into problems that say where they apply.
class Merger {
public:
    /// Takes all the difficulties and engines that the level is checked on.
    Merger(std::vector<Difficulty> played, std::vector<Engine> engines)
        : played_(std::move(played)), engines_(std::move(engines)) {}

    void addEverywhere(const Findings& findings);
    /// Add the flights without secrets first, and each set from the easiest difficulty up.
    void add(const Findings& findings, const FlightOptions& options);

    /// Worst first, then in the order of play.
    std::vector<Problem> takeProblems();

private:
    using Key = std::tuple<std::string, std::optional<TypeRef>, std::optional<Cell>, std::int64_t>;
    struct Entry {
        Problem problem;
        std::set<Difficulty> difficulties;
        std::set<Engine> engines;
        bool needsSecrets = false;
    };

    static Key keyOf(const Finding& finding);
    std::string circumstanceWords(const Problem& problem) const;

    std::vector<Difficulty> played_;
    std::vector<Engine> engines_;
    std::map<Key, Entry> entries_;
};

} // namespace raptor::check
