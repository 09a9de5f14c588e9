#pragma once

#include "core/mod/ModApply.h"

#include <fmt/format.h>

namespace raptor {

/// Lists the conflicts of a merge, and knows the caller's decisions.
class Referee {
public:
    explicit Referee(const std::set<std::string>& modWins) : modWins_(modWins) {}

    /// `part` tells the conflicts of one item apart.
    bool modWins(const ItemKey& key, std::string_view part, std::string text) {
        std::string id = fmt::format("{}/{}/{}/{}/{}", key.archive, key.anchor, key.occurrence, key.distance, part);
        const bool wins = modWins_.contains(id);
        conflicts_.push_back({std::move(id), key, std::move(text)});
        return wins;
    }

    const std::vector<ModConflict>& conflicts() const { return conflicts_; }

private:
    const std::set<std::string>& modWins_;
    std::vector<ModConflict> conflicts_;
};

} // namespace raptor
