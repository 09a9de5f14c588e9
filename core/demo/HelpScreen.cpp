#include "core/demo/HelpScreen.h"

#include "core/demo/art/Colours.h"

namespace raptor::demo {

Menu makeHelpScreen() {
    Menu menu;
    menu.label = ItemName("HELP");
    menu.colour = paletteIndex(steel(5));
    menu.w = screenWidth;
    menu.h = screenHeight;
    menu.arrows = 1;
    menu.first = 7;
    const auto add = [&](int kind, std::string_view label, PixelBox area, std::string_view text = {}) -> MenuField& {
        MenuField field;
        field.kind = kind;
        field.label = ItemName(label);
        field.font = ItemName("FONT2_FNT");
        field.colour = paletteIndex(steel(7));
        std::tie(field.x, field.y, field.w, field.h) = std::tuple(area.x, area.y, area.width, area.height);
        menu.setText(menu.append(field), text);
        return menu.fields.back();
    };
    add(field_kind::sunkenPanel, "", {8, 42, 304, 134}).colour = 0;
    add(field_kind::raisedPanel, "", {46, 10, 266, 22});
    add(field_kind::text, "", {54, 18, 160, 8}, "PILOT'S HANDBOOK").ink = paletteIndex(gold(0));
    MenuField& badge = add(field_kind::icon, "", {8, 5, 32, 32});
    badge.style = menu_style::picture;
    badge.picture = ItemName("LPLAYER_PIC");
    add(field_kind::hotArea, "", {259, 181, 54, 14});
    constexpr int keyP = 25;
    constexpr int keyN = 49;
    constexpr int keyD = 32;
    for (const auto& [label, x, key] : {std::tuple("PREV", 8, keyP), {"NEXT", 68, keyN}, {"DONE", 260, keyD}}) {
        MenuField& button = add(field_kind::button, label, {x, 182, 52, 12}, label);
        button.hotkey = key;
        button.order = countOf(menu.fields);
        button.selectable = button.shadow = 1;
    }
    add(field_kind::text, "TEXT", {12, 46, 296, 126}).style = menu_style::picture;
    add(field_kind::text, "PAGE", {256, 18, 52, 8}, "PAGE : 01");
    return menu;
}

} // namespace raptor::demo
