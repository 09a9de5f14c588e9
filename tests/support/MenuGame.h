#pragma once

#include "core/format/Font.h"
#include "core/format/Picture.h"
#include "core/project/MenuScreens.h"
#include "tests/support/SmallGame.h"

namespace raptor::test {

inline constexpr ItemId helpWindow{1, 56};

/// Printable ASCII, each glyph 2x2 with shade 1 at its top left and 2 at its bottom right.
inline Font tinyFont() {
    Font font{.height = 2};
    std::fill(&font.glyphs[' '], &font.glyphs['~'] + 1, Glyph{2, {1, 0, 0, 2}});
    return font;
}

/// At (10, 20), with the fields that HELP_SWD needs. Of the decorations, 0 is a panel, 1 an icon, 2 a caption, 3 a hot
/// area over button 7, and 4 a hot area over everything.
inline Menu smallMenu() {
    using namespace field_kind;
    Menu menu;
    std::tie(menu.x, menu.y, menu.w, menu.h, menu.first) = std::tuple(10, 20, 200, 100, 7);
    menu.junk = {1, 2, 3, 4, 5, 6, 7};
    for (const int kind : {raisedPanel, icon, text, hotArea, hotArea, button, button, button, text, text}) {
        MenuField field;
        field.kind = kind;
        field.font = ItemName("FONT2_FNT");
        field.junk = {8, 9, 10, 11, kind};
        std::tie(field.x, field.y, field.w, field.h) = std::tuple(20 * countOf(menu.fields), 80, 16, 8);
        field.ink = 50;
        menu.setText(menu.append(field), kind == button ? "Go" : "");
    }
    std::vector<MenuField>& all = menu.fields;
    all[1].picture = ItemName("TURRET_PIC");
    all[1].style = all[8].style = menu_style::picture;
    all[3].x = all[7].x - 1;
    std::tie(all[4].x, all[4].y, all[4].w, all[4].h) = std::tuple(0, 0, 200, 100);
    std::tie(all[8].x, all[8].y, all[8].w, all[8].h) = std::tuple(5, 5, 190, 60);
    menu.setText(2, "Manual");
    return menu;
}

/// smallGame(), grown to the shipped layout: smallMenu() as HELP_SWD at its index, a font, the sprite N0_PIC among the
/// digits, the 2x2 block WALL_PIC of indices 1 to 4, and the help page HELP1_TXT.
inline Project menuGame() {
    Project game = smallGame();
    std::vector<ItemPtr> items(737, makeItem(""));
    items[4] = makeItem("FONT2_FNT", encodeFont(tinyFont()));
    items[5] = makeItem("N0_PIC", solidSprite(4, 4, 9));
    items[24] = makeItem("WALL_PIC", encodePicture({PictureKind::Block, 2, 2, {1, 2, 3, 4}, Bytes(4, 1)}));
    items[helpWindow.index] = makeItem("HELP_SWD", encodeMenu(smallMenu()));
    game.insert({1, 0}, items);
    game.append(0, std::array{makeItem("STARTHELP"), makeItem("HELP1_TXT", {'P', 'l', 'a', 's', 'm', 'a', '\r', '\n'}),
                              makeItem("ENDHELP")});
    return game;
}

} // namespace raptor::test
