#include "core/project/ItemReference.h"

#include "core/base/Error.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace raptor {
namespace {

/// Digits only. A number too large for an int gives the largest int, which names no item either.
std::optional<int> parseCount(std::string_view text) {
    if (text.empty() || text.find_first_not_of("0123456789") != std::string_view::npos) {
        return std::nullopt;
    }
    int value = std::numeric_limits<int>::max();
    std::from_chars(text.data(), text.data() + text.size(), value);
    return value;
}

std::optional<ItemId> findName(const Project& project, std::string_view name) {
    const std::optional<ItemId> id = project.locate(name);
    return id ? id : project.locate(std::string(name) + "_MAP");
}

ItemId itemAfter(const Project& project, ItemId start, int distance) {
    const Archive* archive = project.archive(start.archive);
    if (!archive) {
        throw Error(fmt::format("this game has no archive {}", start.archive));
    }
    if (distance >= archive->size() - start.index) {
        throw Error(fmt::format("there is no such item: archive {} has {} items", start.archive, archive->size()));
    }
    return start + distance;
}

ItemId resolve(const Project& project, std::string_view reference) {
    // A name may itself hold a colon or a plus sign.
    if (const std::optional<ItemId> id = findName(project, reference)) {
        return *id;
    }
    if (const std::size_t mark = reference.find_last_of(":+"); mark != std::string_view::npos) {
        const std::string_view before = reference.substr(0, mark);
        const std::optional<int> distance = parseCount(reference.substr(mark + 1));
        if (const std::optional<int> archive = parseCount(before); distance && archive && reference[mark] == ':') {
            return itemAfter(project, {*archive, 0}, *distance);
        }
        if (const std::optional<ItemId> start = findName(project, before);
            distance && start && reference[mark] == '+') {
            return itemAfter(project, *start, *distance);
        }
    }
    throw Error("this game has no such item");
}

} // namespace

ItemId resolveItem(const Project& project, std::string_view reference) {
    return within(reference, [&] { return resolve(project, reference); });
}

MapEntry resolveMap(const Project& project, std::string_view reference) {
    const ItemId id = resolveItem(project, reference);
    const std::string_view name = project.item(id)->name();
    const std::optional<MapSlot> slot = parseMapName(name);
    if (!slot) {
        throw Error(reference, "this item is not a map");
    }
    return {*slot, std::string(name), id};
}

std::string referenceTo(const Project& project, ItemId id) {
    for (ItemId start = id; const Item* item = project.item(start); --start.index) {
        const std::string name = item->label().name.printable();
        if (project.locate(name) == start) {
            return start == id ? name : fmt::format("{}+{}", name, id.index - start.index);
        }
        // Counting from the first frame of an animation reads well; counting across other names does not.
        const Item* before = project.item(start + -1);
        if (!name.empty() && (!before || before->name() != item->name())) {
            break;
        }
    }
    return fmt::format("{}:{}", id.archive, id.index);
}

} // namespace raptor
