#include "tests/support/SmallGame.h"

#include "core/format/Palette.h"
#include "core/format/Picture.h"

#include <algorithm>

namespace raptor::test {
namespace {

Bytes solidPicture(PictureKind kind, int width, int height, std::uint8_t colour) {
    Picture picture = Picture::blank(kind, width, height);
    std::ranges::fill(picture.pixels, colour);
    std::ranges::fill(picture.opaque, 1);
    return encodePicture(picture);
}

Bytes distinctColours() {
    Palette palette;
    for (int index = 0; index < countOf(palette); ++index) {
        palette[index] = {static_cast<std::uint8_t>(index % 8 * 9), static_cast<std::uint8_t>(index / 8 % 8 * 9),
                          static_cast<std::uint8_t>(index / 64 * 21)};
    }
    return encodePalette(palette);
}

Bytes library() {
    EnemyType ship{.iname = ItemName("SHIP_PIC"), .num_frames = 2, .rewind = 2, .hits = 10, .money = 100};
    ship.movespeed = 3;
    ship.numflight = 2;
    ship.flightx = {20, -40};
    ship.flighty = {-30, 140};
    EnemyType patrol = ship;
    patrol.flighttype = flight::patrol;
    patrol.flighty = {-60, -20};
    const EnemyType turret{.iname = ItemName("TURRET_PIC"), .hits = 30, .flighttype = flight::fixed, .numguns = 1};
    return encodeSpriteLibrary({{ship, patrol, turret}, {}});
}

Bytes map(const std::vector<Actor>& actors) {
    Level level;
    level.setActors(actors);
    return encodeLevel(level);
}

} // namespace

ItemPtr makeItem(std::string_view name, Bytes bytes, std::uint32_t flags) {
    return Item::fromBytes({ItemName(name), flags}, std::move(bytes));
}

Bytes solidSprite(int width, int height, std::uint8_t colour) {
    return solidPicture(PictureKind::Sprite, width, height, colour);
}

Bytes solidTile(std::uint8_t colour) {
    return solidPicture(PictureKind::Block, tileSize, tileSize, colour);
}

Project smallGame() {
    std::vector<ItemPtr> items{
        makeItem("PALETTE_DAT", distinctColours()),       makeItem("SPRITE1_ITM", library()),
        makeItem("SHIP_PIC", solidSprite(24, 20, 40)),    makeItem("SHIP_PIC", solidSprite(24, 20, 41)),
        makeItem("TURRET_PIC", solidSprite(16, 16, 100)), makeItem("STARTG1TILES"),
    };
    TileTable table;
    for (int tile = 0; tile < 8; ++tile) {
        items.push_back(makeItem("", solidTile(static_cast<std::uint8_t>(10 + tile))));
        table.tiles.push_back(tile == 4 ? TileRecord{5, 20, 50} : TileRecord{tile});
    }
    items.push_back(makeItem("ENDG1TILES"));
    items.push_back(makeItem("FLATSG1_ITM", encodeTileTable(table)));
    items.push_back(makeItem("MAP1G1_MAP", map({{.column = 4, .row = 130},
                                                {.link = 0, .column = 2, .row = 100},
                                                {.link = 0, .column = 4, .row = 99, .gate = gate::medium},
                                                {.link = 1, .type = 2, .column = 6, .row = 100},
                                                {.type = 1, .column = 4, .row = 20}})));
    items.push_back(makeItem("MAP2G1_MAP", map({{.type = 1, .column = 4, .row = 5}}), 1));

    Project project;
    project.setArchive(0, Archive({makeItem("HELLO_TXT", {'H', 'i', '\r', '\n', 0x1A}, 1)}));
    project.setArchive(1, Archive(std::move(items)));
    return project;
}

} // namespace raptor::test
