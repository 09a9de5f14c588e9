#include "core/project/ItemKey.h"

#include "core/base/Error.h"
#include "core/project/Names.h"

#include <fmt/format.h>

#include <algorithm>

namespace raptor {

ItemKey keyOf(const Project& project, ItemId id) {
    if (!project.item(id)) {
        throw Error(archiveFileName(id.archive), fmt::format("there is no item {}", id.index));
    }
    const std::vector<ItemPtr>& items = project.archive(id.archive)->items();
    int start = id.index;
    while (start > 0 && items[start]->name().empty()) {
        --start;
    }
    const std::string_view anchor = items[start]->name();
    const int first = project.archive(id.archive)->find(anchor).value_or(0);
    const auto occurrence = std::ranges::count(items.begin() + first, items.begin() + start, anchor, &Item::name);
    return {id.archive, std::string(anchor), static_cast<int>(occurrence), id.index - start};
}

std::optional<ItemId> findItem(const Project& project, const ItemKey& key) {
    const ItemRun run = ItemRuns(project.archive(key.archive)).find(key.anchor, key.occurrence);
    return run.at(key.distance) ? std::optional(ItemId{key.archive, run.start + key.distance}) : std::nullopt;
}

ItemRuns::ItemRuns(const Archive* archive) {
    const std::span<const ItemPtr> items = archive ? std::span(archive->items()) : std::span<const ItemPtr>();
    for (int start = 0, end = 1; start < countOf(items); start = end++) {
        while (end < countOf(items) && items[end]->name().empty()) {
            ++end;
        }
        std::vector<int>& namesakes = byAnchor_[items[start]->name()];
        runs_.push_back({items[start]->name(), countOf(namesakes), start, items.subspan(start, end - start)});
        namesakes.push_back(countOf(runs_) - 1);
    }
}

ItemRun ItemRuns::find(std::string_view anchor, int occurrence) const {
    const auto found = byAnchor_.find(anchor);
    if (found == byAnchor_.end() || !hasIndex(found->second, occurrence)) {
        return {anchor, occurrence};
    }
    return runs_[found->second[occurrence]];
}

} // namespace raptor
