#include "core/check/Validators.h"
#include "core/edit/ItemEdits.h"
#include "core/menus/MenuFaults.h"
#include "core/project/ItemKind.h"

#include <fmt/format.h>

namespace raptor::check {
namespace {

Fix menuFix(std::string name, const MenuFault& fault) {
    return {fault.field ? fmt::format("Mend field {}", *fault.field) : "Mend the window",
            [name = std::move(name), cure = fault.cure](Project& project) {
                const std::optional<ItemId> id = project.find(name);
                if (std::optional<Menu> menu = id ? menuAt(project, *id) : std::nullopt) {
                    cure(*menu);
                    replaceRawData(project, *id, encodeMenu(*menu));
                }
            }};
}

} // namespace

std::vector<Problem> checkMenus(const Project& project) {
    std::vector<Problem> problems;
    for (ItemId id{1, 0}; const Item* item = project.item(id); ++id.index) {
        if (!isOpenedByGame(project, id) || kindOf(project, id) != ItemKind::Menu) {
            continue;
        }
        const std::string name = item->label().name.printable();
        if (const std::optional<std::string> damage = itemDamage(project, id)) {
            problems.push_back({.code = "damaged-item",
                                .item = name,
                                .message = fmt::format("The game cannot open this window ({}).", *damage),
                                .itemId = id});
            continue;
        }
        for (const MenuFault& fault : findMenuFaults(project, id, requireMenu(project, id))) {
            problems.push_back({.code = std::string(fault.code),
                                .severity = fault.harm == MenuHarm::Certain ? Severity::Error : Severity::Warning,
                                .item = name,
                                .message = fmt::format("{}: {}.", menuTitle(project, id), fault.message),
                                .itemId = id,
                                .menuField = fault.field});
            if (fault.cure) {
                problems.back().fix = menuFix(std::string(item->name()), fault);
            }
        }
    }
    return problems;
}

} // namespace raptor::check
