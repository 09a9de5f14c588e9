#include "core/check/Checker.h"

#include "core/check/DescriptionCheck.h"
#include "core/check/LevelCheck.h"
#include "core/check/Validators.h"
#include "core/project/Campaign.h"

#include <utility>

namespace raptor {
namespace {

/// The maps that the game has, and those that its player would come to and miss. A sector that stops within its
/// first few waves is taken for a short campaign, not for a damaged one.
std::vector<std::string> mapsToCheck(const Project& project) {
    std::map<MapSlot, std::string> maps;
    for (const MapEntry& map : listMaps(project)) {
        maps[map.slot] = map.name;
        if (songOf(map.slot)) {
            const int lastWave = map.slot.wave > wavesInSector / 2 ? wavesInSector : map.slot.wave;
            for (MapSlot slot{map.slot.sector, 1}; slot.wave <= lastWave; ++slot.wave) {
                maps.try_emplace(slot, mapName(slot));
            }
        }
    }
    std::vector<std::string> names;
    for (auto& [slot, name] : maps) {
        names.push_back(std::move(name));
    }
    return names;
}

/// The items that were replaced, or nothing if any was added, removed or renamed.
std::optional<std::vector<ItemId>> replacedItems(const Project& before, const Project& after) {
    std::vector<ItemId> replaced;
    for (int number = 0; number < archiveCount; ++number) {
        const Archive* old = before.archive(number);
        const Archive* now = after.archive(number);
        if (old == now) {
            continue;
        }
        if (!old || !now || old->size() != now->size()) {
            return std::nullopt;
        }
        for (int index = 0; index < now->size(); ++index) {
            if (old->item(index)->name() != now->item(index)->name()) {
                return std::nullopt;
            }
            if (*old->item(index) != *now->item(index)) {
                replaced.push_back({number, index});
            }
        }
    }
    return replaced;
}

bool usesChangedType(const Level& level, int bank, const SpriteLibrary& old, const SpriteLibrary& now) {
    return std::ranges::any_of(level.actors(), [&](const Actor& actor) {
        return actor.bank == bank && (!hasIndex(old.types, actor.type) || !hasIndex(now.types, actor.type) ||
                                      old.types[actor.type] != now.types[actor.type]);
    });
}

/// Whether replacing an item can change the problems of a level that was itself left alone.
bool affects(const Item& old, const Item& now, const Level& level, std::span<const Problem> problems) {
    // A level that reads past an array or past its pictures may depend on anything.
    if (std::ranges::any_of(problems, [](const Problem& problem) {
            return problem.type && !problem.code.ends_with("-out-of-reach") && problem.code != "negative-reward";
        })) {
        return true;
    }
    if (old.library() && now.library()) {
        return usesChangedType(level, *bankOfLibrary(now.name()), *old.library(), *now.library());
    }
    if (const std::optional<int> bank = bankOfTileTable(now.name())) {
        return std::ranges::any_of(level.cells, [&](Cell cell) { return cell.bank == bank; });
    }
    return !parseMapName(now.name()) && !now.name().ends_with("_MUS") && !now.name().ends_with("_TXT") &&
           !now.name().ends_with("_SWD");
}

void append(std::vector<Problem>& problems, const std::vector<Problem>& more) {
    problems.insert(problems.end(), more.begin(), more.end());
}

} // namespace

std::vector<Problem> checkGame(const Project& project, Target target) {
    return Checker().check(project, target).value();
}

std::vector<Problem> checkLevel(const Project& project, std::string_view map, Target target) {
    std::vector<Problem> problems = check::checkLevelUnlessCancelled(project, map, target, nullptr).value();
    check::addDesignNotes(project, Habitats(project), map, problems);
    return problems;
}

std::vector<Problem> checkOutsideLevels(const Project& project) {
    Checker checker;
    checker.project_ = project;
    return checker.checkItems();
}

std::vector<Problem> errorsBrought(const Project& before, const Project& after, Target target, Checker checker) {
    std::vector<Problem> errors = before == after ? std::vector<Problem>() : checker.check(after, target).value();
    // The text as it was stands in for the file, which every player's copy of the game has.
    if (const Item* description = before.item(descriptionItem)) {
        if (std::optional<Problem> problem = checkDescription(after, description->bytes(), target)) {
            errors.push_back(std::move(*problem));
        }
    }
    std::erase_if(errors, [](const Problem& problem) { return problem.severity != Severity::Error; });
    if (errors.empty()) {
        return errors;
    }
    std::map<std::pair<std::string, std::string>, int> known;
    const std::vector<Problem> earlier = checker.check(before, target).value();
    for (const Problem& problem : earlier) {
        known[{problem.item, problem.code}] += problem.severity == Severity::Error ? 1 : 0;
    }
    std::erase_if(errors, [&](const Problem& error) { return --known[{error.item, error.code}] >= 0; });
    return errors;
}

std::optional<std::vector<Problem>> Checker::check(const Project& project, Target target,
                                                   const std::atomic<bool>* cancel) {
    if (std::exchange(target_, target) != target) {
        levels_.clear();
    }
    forgetChangedLevels(project);
    project_ = project;
    levelsChecked_ = 0;

    std::vector<Problem> problems = checkItems();
    const Habitats habitats(project);
    for (const std::string& map : mapsToCheck(project)) {
        if (!levels_.contains(map)) {
            auto found = check::checkLevelUnlessCancelled(project, map, target, cancel);
            if (!found) {
                return std::nullopt;
            }
            levels_[map] = std::move(*found);
            ++levelsChecked_;
        }
        std::vector<Problem> ofLevel = levels_[map];
        check::addDesignNotes(project, habitats, map, ofLevel);
        append(problems, ofLevel);
    }
    return problems;
}

void Checker::forgetChangedLevels(const Project& project) {
    const std::optional<std::vector<ItemId>> replaced = replacedItems(project_, project);
    std::erase_if(levels_, [&](const auto& entry) {
        const Level* level = project.level(entry.first);
        return !replaced || std::ranges::any_of(*replaced, [&](ItemId id) {
            return toUpperAscii(project.item(id)->name()) == toUpperAscii(entry.first) ||
                   (level && affects(*project_.item(id), *project.item(id), *level, entry.second));
        });
    });
}

std::vector<Problem> Checker::checkItems() {
    std::vector<Problem> problems = check::checkBuiltInItems(project_);
    append(problems, check::checkBuiltInPictures(project_));
    append(problems, check::checkMenus(project_));
    append(problems, check::checkEffects(project_));
    auto known = std::exchange(items_, {});
    for (int number = 0; number < archiveCount; ++number) {
        for (ItemId id{number, 0}; const ItemPtr item = project_.sharedItem(id); ++id.index) {
            if (item->name().empty()) {
                continue;
            }
            items_.insert(known.extract(item));
            const auto [entry, isNew] = items_.try_emplace(item);
            if (isNew) {
                entry->second = check::checkDamage(*item);
                append(entry->second, check::checkSong(*item));
                append(entry->second, check::checkText(*item));
            }
            for (Problem problem : entry->second) {
                problem.item = item->label().name.printable();
                problem.itemId = id;
                problems.push_back(std::move(problem));
            }
        }
    }
    return problems;
}

} // namespace raptor
