#include "core/base/Error.h"
#include "core/base/Limits.h"
#include "core/edit/GraphicEdits.h"
#include "core/edit/PictureEdits.h"
#include "core/exchange/SpriteSheet.h"
#include "core/project/Bank.h"

#include <fmt/format.h>

#include <cmath>
#include <map>

namespace raptor {
namespace {

constexpr std::size_t mostSheetPixels = std::size_t{limits::imageSide} * limits::imageSide;

[[noreturn]] void failTooLarge() {
    throw Error(fmt::format("the pictures do not fit in one image of {0}x{0}", limits::imageSide));
}

void paste(Picture& sheet, const Picture& picture, int left, int top) {
    for (int y = 0; y < picture.height; ++y) {
        for (int x = 0; x < picture.width; ++x) {
            if (picture.opaque[picture.indexOf(x, y)] != 0) {
                sheet.set(left + x, top + y, picture.pixels[picture.indexOf(x, y)]);
            }
        }
    }
}

std::vector<ItemId> itemsFrom(ItemId first, int count) {
    std::vector<ItemId> ids(std::max(count, 0));
    std::ranges::generate(ids, [&, offset = 0]() mutable { return first + offset++; });
    return ids;
}

std::vector<ItemId> tileItems(const Bank& bank) {
    return itemsFrom(bank.tileId(0).value_or(ItemId()), bank.tileCount());
}

std::vector<ItemId> enemyItems(const Project& project, const Bank& bank) {
    std::map<ItemId, int> frameCounts;
    for (int index = 0; index < bank.typeCount(); ++index) {
        const EnemyType& type = *bank.type(index);
        if (const std::optional<ItemId> first = project.locate(type.iname.text())) {
            frameCounts[*first] = std::max({frameCounts[*first], type.num_frames, 1});
        }
    }
    std::vector<ItemId> ids;
    ItemId next;
    for (const auto& [first, count] : frameCounts) {
        // Graphics may overlap, and each frame is shown once.
        for (next = std::max(next, first); next.index - first.index < count && project.item(next); ++next.index) {
            ids.push_back(next);
        }
    }
    return ids;
}

} // namespace

QSize cellSizeOf(std::span<const Picture> pictures) {
    QSize size(0, 0);
    for (const Picture& picture : pictures) {
        size = size.expandedTo({picture.width, picture.height});
    }
    return size;
}

Picture joinSheet(std::span<const Picture> pictures, int columns) {
    const int width = cellSizeOf(pictures).width();
    const int height = cellSizeOf(pictures).height();
    const bool areBlocks = std::ranges::count(pictures, PictureKind::Block, &Picture::kind) == std::ssize(pictures);
    if (width == 0 || height == 0) {
        throw Error("there are no pictures to show");
    }
    columns = std::min({columns > 0 ? columns : countOf(pictures), countOf(pictures), limits::imageSide / width});
    const int rows = columns > 0 ? (countOf(pictures) + columns - 1) / columns : 0;
    if (rows == 0 || rows > limits::imageSide / height) {
        failTooLarge();
    }
    Picture sheet =
        Picture::blank(areBlocks ? PictureKind::Block : PictureKind::Sprite, columns * width, rows * height);
    for (int index = 0; index < countOf(pictures); ++index) {
        paste(sheet, pictures[index], index % columns * width, index / columns * height);
    }
    return sheet;
}

std::vector<ItemId> sheetItems(const Project& project, ItemId id) {
    const ItemKind kind = kindOf(project, id);
    if (kind == ItemKind::Picture) {
        return itemsFrom(id, animationLength(project, id));
    }
    for (const Bank& bank : Banks(project)) {
        const std::vector<ItemId> tiles = tileItems(bank);
        if (const auto own = std::ranges::find(tiles, id); kind == ItemKind::Tile && own != tiles.end()) {
            return {own, tiles.end()};
        }
        if (kind == ItemKind::TileTable && bankOfTileTable(project.item(id)->name()) == bank.number()) {
            return tiles;
        }
        if (kind == ItemKind::SpriteLibrary && bankOfLibrary(project.item(id)->name()) == bank.number()) {
            return enemyItems(project, bank);
        }
    }
    return itemsFrom(id, kind == ItemKind::Tile ? 1 : 0);
}

std::vector<Picture> picturesOf(const Project& project, std::span<const ItemId> ids) {
    std::vector<Picture> pictures;
    std::size_t pixels = 0;
    for (const ItemId id : ids) {
        const Item* item = project.item(id);
        pictures.push_back(item ? currentPicture(*item).value_or(Picture()) : Picture());
        pixels += pictures.back().pixels.size();
        if (pixels > mostSheetPixels) {
            failTooLarge();
        }
    }
    return pictures;
}

Picture animationSheet(const Project& project, ItemId first) {
    return joinSheet(picturesOf(project, itemsFrom(first, animationLength(project, first))));
}

int tileSheetColumns(int tileCount) {
    constexpr int usual = 16;
    return std::max(usual, (tileCount * tileSize + limits::imageSide - 1) / limits::imageSide);
}

Picture tileSheet(const Project& project, int bank) {
    const std::vector<Picture> tiles = picturesOf(project, tileItems(Bank(project, bank)));
    return joinSheet(tiles, tileSheetColumns(countOf(tiles)));
}

Picture enemySheet(const Project& project, int bank) {
    const std::vector<Picture> frames = picturesOf(project, enemyItems(project, Bank(project, bank)));
    return joinSheet(frames, static_cast<int>(std::ceil(std::sqrt(frames.size()))));
}

} // namespace raptor
