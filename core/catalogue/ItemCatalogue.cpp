#include "core/catalogue/ItemCatalogue.h"

#include "core/catalogue/ItemRoles.h"
#include "core/format/Text.h"
#include "core/project/ItemKind.h"
#include "core/project/MenuScreens.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <ranges>

namespace raptor {
namespace {

std::string contentsOf(const Project& project, ItemId id) {
    const Item& item = *project.item(id);
    const ItemKind kind = kindOf(project, id);
    std::vector<std::string> words;
    if (kind == ItemKind::Text) {
        words.push_back(textFromItem(item.bytes()));
    } else if (kind == ItemKind::TextScreen) {
        Bytes characters;
        for (std::size_t cell = 0; cell < item.bytes().size(); cell += 2) {
            characters.push_back(item.bytes()[cell]);
        }
        words.push_back(textFromItem(characters));
    } else if (const std::optional<MapSlot> slot = parseMapName(item.name())) {
        words = {project.label(*slot).name, project.label(*slot).note};
    } else if (const SpriteLibrary* library = item.library()) {
        for (TypeRef type{bankOfLibrary(item.name()).value(), 0}; type.type < countOf(library->types); ++type.type) {
            words.insert(words.end(), {library->types[type.type].iname.printable(), project.label(type).name});
        }
    } else if (const std::optional<Menu> menu = menuAt(project, id)) {
        words.push_back(menu->picture.printable());
        const MenuScreen* screen = menuScreenOf(project, id);
        for (int number = 0; const MenuField& field : menu->fields) {
            const FieldUse* use = fieldUseOf(screen, *menu, number++);
            words.insert(words.end(),
                         {menu->textOf(field), field.picture.printable(), std::string(use ? use->purpose : "")});
        }
    }
    return fmt::to_string(fmt::join(words, " "));
}

} // namespace

ItemCatalogue::ItemCatalogue(Project project)
    : project_(std::move(project)), uses_(project_), roles_(itemRoles(project_)) {
    for (const ItemId id : project_.ids()) {
        if (id.index == 0 || !project_.item(id)->name().empty()) {
            named_.push_back(id);
        }
    }
}

std::string ItemCatalogue::nameOf(ItemId id) const {
    const ItemId anchor = *std::prev(std::ranges::upper_bound(named_, id));
    const std::string name = project_.item(anchor)->label().name.printable();
    return anchor == id ? name : fmt::format("{}+{}", name, id.index - anchor.index);
}

std::vector<std::string> ItemCatalogue::rolesOf(ItemId id) const {
    std::vector<std::string> roles;
    if (const auto own = roles_.find(id); own != roles_.end()) {
        roles.push_back(own->second);
    }
    for (const ItemId window : useOf(id).menus) {
        if (std::string title = menuTitle(project_, window); roles.empty() || !roles.front().starts_with(title + ':')) {
            roles.push_back(std::move(title));
        }
    }
    return roles;
}

std::string ItemCatalogue::role(ItemId id) const {
    return shortenedList(rolesOf(id));
}

std::string ItemCatalogue::usedBy(ItemId id) const {
    return describeUse(project_, useOf(id), role(id));
}

bool ItemCatalogue::matches(ItemId id, std::string_view query) const {
    if (!project_.item(id)) {
        return false;
    }
    std::string all;
    for (const auto word : std::views::split(query, ' ')) {
        if (all.empty() && !word.empty()) {
            all = toUpperAscii(
                fmt::format("{} {}:{} {} {} {}", nameOf(id), id.archive, id.index, kindLabel(kindOf(project_, id)),
                            describeUse(project_, useOf(id), fmt::to_string(fmt::join(rolesOf(id), " "))),
                            contentsOf(project_, id)));
        }
        if (all.find(toUpperAscii({word.begin(), word.end()})) == std::string::npos) {
            return false;
        }
    }
    return true;
}

} // namespace raptor
