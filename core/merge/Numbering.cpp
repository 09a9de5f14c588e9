#include "core/merge/Numbering.h"

#include "core/base/Error.h"
#include "core/merge/RecordFields.h"
#include "core/project/Bank.h"
#include "core/project/Edits.h"
#include "core/project/Labels.h"

#include <fmt/format.h>

#include <algorithm>

namespace raptor {
namespace {

/// Numbers past any library are left alone, so that shifting them cannot overflow.
constexpr int mostTypes = 1 << 24;

/// Types carry no identity, so this finds the cheapest story: the edited list is the base without some types, with
/// changed fields, and with new types at the end. No edit costs as much as a deletion and an addition.
std::vector<int> findDeleted(const Bank& baseBank, const Bank& editedBank, std::span<const EnemyType> sibling,
                             const std::set<TypeRef>& expected) {
    const std::span<const EnemyType> base = baseBank.library()->types;
    const std::span<const EnemyType> edited = editedBank.library()->types;
    constexpr int deleteCost = 8;
    constexpr int addCost = 1;
    constexpr int mostReplaced = 32;
    constexpr std::int64_t mostSteps = 1 << 20;
    const int first = static_cast<int>(std::ranges::mismatch(base, edited).in1 - base.begin());
    const int baseCount = countOf(base) - first;
    const int editedCount = countOf(edited) - first;
    const int fewest = std::max(baseCount - editedCount, 0);
    int most = std::min(baseCount, fewest + mostReplaced);
    std::vector<int> deleted;
    if (std::int64_t{baseCount} * most > mostSteps) {
        for (int index = countOf(edited); index < countOf(base); ++index) {
            deleted.push_back(index);
        }
        return deleted;
    }

    // A type is no edit of another one if it is the sibling's addition, or has both the name and the record of a third.
    std::vector<bool> isKnown;
    for (int index = first; index < first + std::min(baseCount, editedCount); ++index) {
        const auto twin = std::ranges::find(sibling, edited[index]);
        const auto old = static_cast<int>(std::ranges::find(base, edited[index]) - base.begin());
        const std::string& name = editedBank.label(index).name;
        isKnown.push_back((twin != sibling.end() && twin - sibling.begin() >= countOf(base)) ||
                          (!name.empty() && name == baseBank.label(old).name));
    }

    const auto editCost = [&](int index, int gone) {
        int fields = 0;
        for (const RecordField<EnemyType>& field : Records<EnemyType>::fields()) {
            if (field.differs(base[first + index], edited[first + index - gone]) && ++fields == deleteCost) {
                break;
            }
        }
        return fields > 0 && isKnown[index - gone] ? deleteCost + addCost + 1 : fields;
    };
    // No story with more deletions can beat the one in which only the last types went.
    int plainCost = 0;
    for (int index = 0; index < baseCount - fewest; ++index) {
        plainCost += editCost(index, 0);
    }
    most = std::min(most, fewest + plainCost / deleteCost + countOf(expected));

    // cost[index][gone] is that of the base from `index` on, when `gone` types before it were deleted.
    constexpr int impossible = std::numeric_limits<int>::max() / 2;
    std::vector cost(baseCount + 1, std::vector(most + 2, impossible));
    for (int gone = fewest; gone <= most; ++gone) {
        cost[baseCount][gone] = (editedCount - baseCount + gone) * addCost;
    }
    const auto costOfKeeping = [&](int index, int gone) {
        return index - gone >= editedCount ? impossible : editCost(index, gone) + cost[index + 1][gone];
    };
    for (int index = baseCount - 1; index >= 0; --index) {
        const int costOfDeleting = expected.contains({baseBank.number(), first + index}) ? -addCost : deleteCost;
        for (int gone = 0; gone <= std::min(index, most); ++gone) {
            cost[index][gone] = std::min(costOfKeeping(index, gone), costOfDeleting + cost[index + 1][gone + 1]);
        }
    }
    for (int index = 0; index < baseCount; ++index) {
        if (costOfKeeping(index, countOf(deleted)) > cost[index][deleted.size()]) {
            deleted.push_back(first + index);
        }
    }
    return deleted;
}

int countBelow(const std::vector<int>& sorted, int value) {
    return static_cast<int>(std::ranges::lower_bound(sorted, value) - sorted.begin());
}

} // namespace

void editEveryLevel(Project& project, const std::function<void(Level&)>& change,
                    const std::function<bool(const Level&)>& isConcerned) {
    const Project before = project;
    for (ItemId id; id.archive < archiveCount; ++id.archive) {
        for (id.index = 0; const Item* item = before.item(id); ++id.index) {
            if (item->level() && (!isConcerned || isConcerned(*item->level()))) {
                Level level = *item->level();
                within(item->name(), [&] { change(level); });
                if (level != *item->level()) {
                    project.replace(id, Item::from(item->label(), std::move(level)));
                }
            }
        }
    }
}

void renumberActors(Project& project, TypeRef first, const std::function<int(int)>& renumber) {
    const auto isLate = [&](const Actor& actor) {
        return actor.bank == first.bank && actor.type >= first.type && actor.type < mostTypes;
    };
    const auto change = [&](Level& level) {
        for (SpawnGroup& group : level.groups) {
            for (Actor& actor : group.actors) {
                actor.type = isLate(actor) ? renumber(actor.type) : actor.type;
            }
        }
    };
    editEveryLevel(project, change, [&](const Level& level) {
        return std::ranges::any_of(level.groups,
                                   [&](const SpawnGroup& group) { return std::ranges::any_of(group.actors, isLate); });
    });
    renumberLabels(project, first, renumber);
}

void deleteTypes(Project& project, const std::set<TypeRef>& types) {
    for (int bank = 0; bank < bankCount; ++bank) {
        std::vector<int> deleted;
        std::transform(types.lower_bound({bank, 0}), types.lower_bound({bank + 1, 0}), std::back_inserter(deleted),
                       [](TypeRef type) { return type.type; });
        if (deleted.empty()) {
            continue;
        }
        for (const int type : deleted) {
            project.setLabel(TypeRef{bank, type}, {});
        }
        renumberActors(project, {bank, deleted.front()}, [&](int type) {
            if (types.contains({bank, type})) {
                throw Error(fmt::format("an actor has enemy type {} of bank {}, which is deleted", type, bank + 1));
            }
            return type - countBelow(deleted, type);
        });
        editLibrary(project, bank, [&](SpriteLibrary& library) {
            for (int index = 0; const EnemyType& type : std::exchange(library.types, {})) {
                if (!types.contains({bank, index++})) {
                    library.types.push_back(type);
                }
            }
        });
    }
}

std::set<TypeRef> restoreDeletedTypes(const Project& base, Project& edited, const Project& sibling,
                                      const std::set<TypeRef>& expected) {
    std::set<TypeRef> types;
    for (int bank = 0; bank < bankCount; ++bank) {
        const SpriteLibrary* before = Bank(base, bank).library();
        const SpriteLibrary* after = Bank(edited, bank).library();
        if (!before || !after) {
            continue;
        }
        const SpriteLibrary* other = Bank(sibling, bank).library();
        const std::vector<int> deleted =
            findDeleted(Bank(base, bank), Bank(edited, bank), (other ? other : before)->types, expected);
        if (deleted.empty()) {
            continue;
        }
        // Each gap is the number of surviving types before a deleted one.
        std::vector<int> gaps;
        editLibrary(edited, bank, [&](SpriteLibrary& library) {
            for (const int index : deleted) {
                library.types.insert(library.types.begin() + index, before->types[index]);
                gaps.push_back(index - countOf(gaps));
                types.insert({bank, index});
            }
        });
        renumberActors(edited, {bank, deleted.front()}, [&](int type) { return type + countBelow(gaps, type + 1); });
    }
    for (const TypeRef type : types) {
        edited.setLabel(type, base.label(type));
    }
    return types;
}

} // namespace raptor
