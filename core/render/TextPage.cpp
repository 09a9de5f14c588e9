#include "core/render/TextPage.h"

namespace raptor {
namespace {

bool showsTextItem(const MenuField& field) {
    return field.kind == field_kind::text && field.drawsItem();
}

} // namespace

TextPage blankTextPage(std::string_view font) {
    MenuField field;
    field.kind = field_kind::text;
    field.style = menu_style::picture;
    field.font = ItemName(font);
    field.ink = 80;
    TextPage page;
    page.menu.w = field.w = screenWidth;
    page.menu.h = field.h = screenHeight;
    page.menu.append(field);
    return page;
}

TextPage textPageOf(const Project& project, ItemId text) {
    if (const std::optional<MenuPlace> place = builtInPlaceOf(project, text)) {
        const std::optional<Menu> menu = menuAt(project, place->window);
        if (menu && hasIndex(menu->fields, place->field) && showsTextItem(menu->fields[place->field])) {
            return {*menu, place->field, place->window};
        }
    }
    for (const ItemId id : project.ids()) {
        const std::optional<Menu> menu =
            toUpperAscii(project.item(id)->name()).ends_with("_SWD") ? menuAt(project, id) : std::nullopt;
        for (int field = 0; menu && field < countOf(menu->fields); ++field) {
            if (showsTextItem(menu->fields[field]) && project.find(menu->fields[field].picture.text()) == text) {
                return {*menu, field, id};
            }
        }
    }
    const Item* item = project.item(text);
    const std::string name = item ? toUpperAscii(item->name()) : "";
    if (name != "ATENTION_TXT" && name.ends_with("_TXT")) {
        return blankTextPage();
    }
    TextPage page = blankTextPage("SYSTEM_FNT");
    page.isDrawnByGame = false;
    return page;
}

} // namespace raptor
