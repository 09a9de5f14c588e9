#include "core/merge/Patch.h"

#include <algorithm>
#include <list>
#include <map>

namespace raptor {
namespace {

/// An archive's items as a list of runs, where any can be found by key and inserted at no cost to the others.
class RunList {
public:
    explicit RunList(const Archive* archive) {
        const ItemRuns runs(archive);
        for (const ItemRun& run : runs.all()) {
            places_[{std::string(run.anchor), run.occurrence}] = runs_.insert(runs_.end(), Run());
            for (int distance = 0; distance < countOf(run.items); ++distance) {
                runs_.back()[distance] = run.items[distance];
            }
        }
    }

    void apply(const ItemPatch& patch) {
        const ItemKey& key = patch.key;
        auto place = places_.find({key.anchor, key.occurrence});
        if (!patch.item) {
            if (place != places_.end()) {
                place->second->erase(key.distance);
            }
            return;
        }
        if (place == places_.end()) {
            place = places_.emplace(std::pair(key.anchor, key.occurrence), runs_.insert(placeFor(patch), Run())).first;
        } else if (key.distance == 0 && patch.placement == Placement::After) {
            runs_.splice(placeFor(patch), runs_, place->second);
        }
        (*place->second)[key.distance] = patch.item;
    }

    std::vector<ItemPtr> items() const {
        std::vector<ItemPtr> items;
        for (const Run& run : runs_) {
            for (const auto& [distance, item] : run) {
                items.push_back(item);
            }
        }
        return items;
    }

private:
    using Run = std::map<int, ItemPtr>;

    std::list<Run>::iterator placeFor(const ItemPatch& patch) {
        if (patch.key.anchor.empty()) {
            return runs_.begin();
        }
        if (patch.placement != Placement::After) {
            return runs_.end();
        }
        const auto before = places_.find({patch.follows.anchor, patch.follows.occurrence});
        if (before != places_.end()) {
            return std::next(before->second);
        }
        return patch.follows.anchor.empty() ? runs_.begin() : runs_.end();
    }

    std::list<Run> runs_;
    std::map<std::pair<std::string, int>, std::list<Run>::iterator> places_;
};

/// The index from which on every item of the archive is new.
int startOfAppended(std::span<const ItemChange> changes, int number, const Project& after) {
    int start = after.archive(number) ? after.archive(number)->size() : 0;
    for (auto change = changes.rbegin(); change != changes.rend(); ++change) {
        if (!change->before && change->afterId == ItemId{number, start - 1}) {
            --start;
        }
    }
    return start;
}

} // namespace

std::vector<ItemPatch> makePatches(std::span<const ItemChange> changes, const Project& after) {
    std::vector<ItemPatch> patches;
    int number = -1;
    int appended = 0;
    std::optional<ItemRuns> runs;
    for (const ItemChange& change : changes) {
        ItemPatch& patch = patches.emplace_back(ItemPatch{change.key, change.after});
        if (!change.afterId || (change.before && !change.isMoved) || change.key.distance > 0) {
            continue;
        }
        if (number != change.key.archive) {
            number = change.key.archive;
            appended = startOfAppended(changes, number, after);
            runs.emplace(after.archive(number));
        }
        const auto run = std::ranges::lower_bound(runs->all(), change.afterId->index, {}, &ItemRun::start);
        patch.follows = run == runs->all().begin() ? ItemKey{number} : std::prev(run)->key(number, 0);
        // A further frame of an animation has to stay with the others.
        const bool isLast = run->start >= appended && patch.follows.anchor != patch.key.anchor;
        patch.placement = isLast ? Placement::Last : Placement::After;
    }
    return patches;
}

void applyPatches(Project& project, std::span<const ItemPatch> patches) {
    Project patched = project;
    for (int number = 0; number < archiveCount; ++number) {
        const Archive* archive = project.archive(number);
        std::optional<RunList> runs;
        for (const ItemPatch& patch : patches) {
            if (patch.key.archive == number && (archive || patch.item)) {
                (runs ? *runs : runs.emplace(archive)).apply(patch);
            }
        }
        if (runs) {
            // A copy remembers the layout of its file, for when the patch is taken back.
            Archive changed = archive ? *archive : Archive();
            changed.remove(0, changed.size());
            changed.insert(0, runs->items());
            patched.setArchive(number, std::move(changed));
        }
    }
    project = patched;
}

} // namespace raptor
