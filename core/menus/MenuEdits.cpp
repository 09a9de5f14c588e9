#include "core/menus/MenuEdits.h"

#include "core/base/Error.h"
#include "core/edit/ItemEdits.h"
#include "core/format/MenuFields.h"
#include "core/menus/MenuFaults.h"
#include "core/project/ItemKind.h"
#include "core/project/ItemReference.h"
#include "core/render/TextLayout.h"

#include <fmt/format.h>

#include <map>

namespace raptor {
namespace {

void editField(Project& project, MenuPlace place, const std::function<void(Menu&, MenuField&)>& change) {
    editMenu(project, place.window, [&](Menu& menu) {
        if (!hasIndex(menu.fields, place.field)) {
            throw Error(fmt::format("there is no field {}", place.field));
        }
        change(menu, menu.fields[place.field]);
    });
}

template <typename Record>
void requireInRange(std::span<const Field<Record>> numbers, std::int32_t Record::* member, int value) {
    const auto number = std::ranges::find(numbers, member, &Field<Record>::member);
    if (number == numbers.end()) {
        throw Error("this number cannot be edited");
    }
    if (const FieldInfo& info = number->info; !info.range.contains(value)) {
        throw Error(info.label, fmt::format("{} is outside {}..{}", value, info.range.min, info.range.max));
    }
}

/// Spelt as the item is, and with the bytes after the name if that stays.
void nameItem(const Project& project, ItemName& field, std::string_view name) {
    const Item* item = project.item(name);
    if (!item && !name.empty() && name != field.text()) {
        throw Error(fmt::format("this game has no item named {}", ItemName(name).text()));
    }
    if (const std::string_view spelt = item ? item->name() : name; spelt != field.text()) {
        field = ItemName(spelt);
    }
}

void showItem(const Project& project, MenuPart& part, std::string_view name, bool keepsStyle) {
    nameItem(project, part.picture, name);
    if (!keepsStyle && name.empty() == part.drawsItem()) {
        part.style = name.empty() ? menu_style::plain : menu_style::picture;
    }
}

std::optional<Pixel> pictureSizeOf(const Project& project, const ItemName& name) {
    const std::optional<ItemId> id = project.find(name.text());
    const auto header =
        id && kindOf(project, *id) == ItemKind::Picture ? peekPictureHeader(project.item(*id)->bytes()) : std::nullopt;
    return header ? std::optional(Pixel{header->width, header->height}) : std::nullopt;
}

/// A new field in the font and ink of the window's last text, or else in any font that the game has.
MenuField letteredLike(const Project& project, const Menu& menu) {
    MenuField made;
    made.ink = 80;
    for (const MenuField& field : menu.fields) {
        const bool hasText = !menu.rawTextOf(field).empty() && field.kind != field_kind::hotArea;
        if (field.kind != field_kind::off && project.find(field.font.text()) && (hasText || made.font.text().empty())) {
            made.font = ItemName(field.font.text());
            made.ink = hasText ? field.ink : made.ink;
        }
    }
    for (const ItemId id : made.font.text().empty() ? project.ids() : std::vector<ItemId>()) {
        if (kindOf(project, id) == ItemKind::Font) {
            made.font = project.item(id)->label().name;
        }
    }
    return made;
}

std::int64_t areaOf(PixelBox box) {
    return std::int64_t{std::max(box.width, 0)} * std::max(box.height, 0);
}

} // namespace

void editMenu(Project& project, ItemId window, const std::function<void(Menu&)>& change) {
    const Menu before = requireMenu(project, window);
    within(referenceTo(project, window), [&] {
        Menu menu = before;
        change(menu);
        if (menu == before) {
            return;
        }
        // Fields may have been renumbered, so faults are matched by their sort alone.
        std::map<std::string_view, int> allowed;
        const std::vector<MenuFault> known = findMenuFaults(project, window, before);
        for (const MenuFault& fault : known) {
            allowed[fault.code] += fault.isCuredByEdits ? 0 : 1;
        }
        std::vector<MenuFault> faults = findMenuFaults(project, window, menu);
        std::ranges::stable_partition(faults, [&](const MenuFault& fault) {
            return std::ranges::count(known, fault.message, &MenuFault::message) > 0;
        });
        for (const MenuFault& fault : faults) {
            if (fault.isCuredByEdits) {
                fault.cure(menu);
            } else if (--allowed[fault.code] < 0) {
                throw Error("that is unsafe: " + fault.message);
            }
        }
        replaceRawData(project, window, encodeMenu(menu));
    });
}

void setMenuNumber(Project& project, ItemId window, std::int32_t Menu::* number, int value) {
    editMenu(project, window, [&](Menu& menu) {
        requireInRange(menuNumbers(), number, value);
        menu.*number = value;
    });
}

void setFieldNumber(Project& project, MenuPlace place, std::int32_t MenuField::* number, int value) {
    editField(project, place, [&](Menu& menu, MenuField& field) {
        requireInRange(menuFieldNumbers(), number, value);
        if (number != &MenuField::capacity) {
            field.*number = value;
        } else if (const int needed = countOf(menu.rawTextOf(field)) + 1; value < needed) {
            throw Error(fmt::format("the text of field {} needs room for {}", place.field, needed));
        } else if (value != field.capacity) {
            menu.setCapacity(place.field, value);
        }
    });
}

void setMenuPicture(Project& project, ItemId window, std::string_view name) {
    editMenu(project, window, [&](Menu& menu) { showItem(project, menu, name, false); });
}

void setFieldPicture(Project& project, MenuPlace place, std::string_view name) {
    editField(project, place, [&](Menu& menu, MenuField& field) {
        const FieldUse* use = fieldUseOf(menuScreenOf(project, place.window), menu, place.field);
        const bool hadItsSize = field.drawsItem() && field.style != menu_style::texture &&
                                pictureSizeOf(project, field.picture) == Pixel{field.w, field.h};
        showItem(project, field, name, name.empty() && use && use->overwrite == FieldOverwrite::Item);
        if (const std::optional<Pixel> size = pictureSizeOf(project, field.picture); size && hadItsSize) {
            field.w = size->x;
            field.h = size->y;
        }
    });
}

void setFieldFont(Project& project, MenuPlace place, std::string_view name) {
    editField(project, place, [&](Menu&, MenuField& field) { nameItem(project, field.font, name); });
}

void setFieldText(Project& project, MenuPlace place, std::string_view text) {
    editField(project, place, [&](Menu& menu, MenuField&) { menu.setText(place.field, text); });
}

void placeField(Project& project, MenuPlace place, PixelBox box, HotAreas hotAreas) {
    editField(project, place, [&](Menu& menu, const MenuField& field) {
        const PixelBox old = menu.boxOf(field);
        std::vector<int> moving = hotAreas == HotAreas::Follow ? hotAreasOver(menu, place.field) : std::vector<int>();
        moving.push_back(place.field);
        for (const int number : moving) {
            MenuField& moved = menu.fields[number];
            const auto shifted = [](std::int64_t value, int from, int to) { return toCoordinate(value + to - from); };
            moved.x = shifted(moved.x, old.x, box.x);
            moved.y = shifted(moved.y, old.y, box.y);
            moved.w = std::max(shifted(moved.w, old.width, box.width), 0);
            moved.h = std::max(shifted(moved.h, old.height, box.height), 0);
        }
    });
}

int addDecoration(Project& project, ItemId window, int kind, Pixel at, std::string_view content) {
    int number = 0;
    editMenu(project, window, [&](Menu& menu) {
        requireInRange(menuFieldNumbers(), &MenuField::kind, kind);
        MenuField made = letteredLike(project, menu);
        made.kind = kind;
        made.colour = 8;
        made.light = 15;
        made.x = toCoordinate(std::int64_t{at.x} - menu.x);
        made.y = toCoordinate(std::int64_t{at.y} - menu.y);
        number = menu.append(made);
        MenuField& field = menu.fields[number];
        Pixel size{48, 16};
        if (kind == field_kind::icon) {
            showItem(project, field, content, false);
            size = pictureSizeOf(project, field.picture).value_or(size);
        } else if (!content.empty()) {
            menu.setText(number, content);
            Canvas unused(0, 0);
            const Typesetter setter(unused, project, field);
            const int margins = kind == field_kind::text ? 0 : 6;
            size = {setter.widthOf(menu.rawTextOf(field)) + margins, setter.fontHeight() + margins};
        }
        field.w = size.x;
        field.h = size.y;
    });
    return number;
}

void removeDecoration(Project& project, MenuPlace place) {
    editField(project, place, [&](Menu& menu, MenuField& field) {
        const MenuScreen* screen = menuScreenOf(project, place.window);
        if (const FieldUse* use = fieldUseOf(screen, menu, place.field)) {
            throw Error(fmt::format("field {} has to stay: the game uses it for {}", place.field, use->purpose));
        }
        // The focus has to start somewhere.
        if (menu.fields.size() > 1 && (!screen || screen->uses.empty() || place.field >= screen->leastCount())) {
            menu.erase(place.field);
        } else {
            field.kind = field_kind::off;
            field.hotkey = field.selectable = field.save = 0;
        }
    });
}

std::vector<int> fieldsAt(const Menu& menu, Pixel at) {
    std::vector<int> numbers;
    // Of two that are as large, the later is on top.
    for (int number = countOf(menu.fields) - 1; number >= 0; --number) {
        PixelBox box = menu.boxOf(menu.fields[number]);
        box.width = std::max(box.width, 1);
        box.height = std::max(box.height, 1);
        if (menu.fields[number].kind != field_kind::off && box.contains(at)) {
            numbers.push_back(number);
        }
    }
    std::ranges::stable_sort(numbers, {}, [&](int number) {
        const MenuField& field = menu.fields[number];
        return std::pair(areaOf(menu.boxOf(field)), field.kind == field_kind::hotArea);
    });
    return numbers;
}

std::vector<int> hotAreasOver(const Menu& menu, int field) {
    std::vector<int> numbers;
    if (!hasIndex(menu.fields, field) || menu.fields[field].kind == field_kind::hotArea) {
        return numbers;
    }
    const PixelBox box = menu.boxOf(menu.fields[field]);
    for (int number = 0; number < countOf(menu.fields); ++number) {
        const PixelBox area = menu.boxOf(menu.fields[number]);
        const std::int64_t shared = areaOf(
            {0, 0,
             toCoordinate(std::int64_t{std::min(box.x + box.width, area.x + area.width)} - std::max(box.x, area.x)),
             toCoordinate(std::int64_t{std::min(box.y + box.height, area.y + area.height)} - std::max(box.y, area.y))});
        if (menu.fields[number].kind == field_kind::hotArea && 2 * shared > std::max(areaOf(box), areaOf(area))) {
            numbers.push_back(number);
        }
    }
    return numbers;
}

} // namespace raptor
