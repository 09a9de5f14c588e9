#include "core/merge/GroupAlignment.h"

#include <algorithm>
#include <map>

namespace raptor {
namespace {

/// For each base group, the edited group that equals it: the n-th of several alike goes with the n-th. Else -1.
std::vector<int> findTwins(const Level& base, const Level& edited) {
    std::map<std::vector<std::int32_t>, std::vector<int>> places;
    for (int index = countOf(edited.groups) - 1; index >= 0; --index) {
        places[valuesOf(edited.groups[index])].push_back(index);
    }
    std::vector<int> twins;
    for (const SpawnGroup& group : base.groups) {
        std::vector<int>& left = places[valuesOf(group)];
        twins.push_back(left.empty() ? -1 : left.back());
        left.resize(left.empty() ? 0 : left.size() - 1);
    }
    return twins;
}

/// Keeps the longest ascending subsequence, and sets the others to -1.
std::vector<int> longestAscending(const std::vector<int>& twins) {
    std::vector<int> ends;
    std::vector<int> previous(twins.size(), -1);
    for (int index = 0; index < countOf(twins); ++index) {
        if (twins[index] >= 0) {
            const auto end = std::ranges::lower_bound(ends, twins[index], {}, [&](int other) { return twins[other]; });
            previous[index] = end == ends.begin() ? -1 : *std::prev(end);
            (end == ends.end() ? ends.emplace_back() : *end) = index;
        }
    }
    std::vector<int> kept(twins.size(), -1);
    for (int index = ends.empty() ? -1 : ends.back(); index >= 0; index = previous[index]) {
        kept[index] = twins[index];
    }
    return kept;
}

} // namespace

std::vector<std::int32_t> valuesOf(const SpawnGroup& group) {
    std::vector<std::int32_t> values;
    for (const Actor& actor : group.actors) {
        values.insert(values.end(), {actor.link, actor.type, actor.column, actor.row, actor.bank, actor.gate});
    }
    return values;
}

GroupAlignment::GroupAlignment(const Level& base, const Level& edited)
    : kept(longestAscending(findTwins(base, edited))), added(base.groups.size() + 1) {
    int stretch = 0;
    int next = 0;
    for (int index = 0; index <= countOf(kept); ++index) {
        const int twin = index < countOf(kept) ? kept[index] : countOf(edited.groups);
        if (twin >= 0) {
            for (; next < twin; ++next) {
                added[stretch].push_back(next);
            }
            next = twin + 1;
            stretch = index + 1;
        }
    }
}

} // namespace raptor
