#include "core/base/Error.h"
#include "core/base/Limits.h"
#include "core/exchange/SpriteSheet.h"
#include "core/project/Bank.h"
#include "core/project/FrameRun.h"

#include <fmt/format.h>

#include <cmath>
#include <map>

namespace raptor {
namespace {

constexpr std::size_t mostSheetPixels = std::size_t{limits::imageSide} * limits::imageSide;

[[noreturn]] void failTooLarge() {
    throw Error(fmt::format("the pictures do not fit in one image of {0}x{0}", limits::imageSide));
}

/// Decodes pictures while they can still fit on a sheet. A missing or damaged one leaves its cell clear.
class PictureCollector {
public:
    void add(const Item* item) {
        try {
            pictures_.push_back(item ? decodePicture(item->bytes()) : Picture{});
        } catch (const Error&) {
            pictures_.emplace_back();
        }
        pixels_ += pictures_.back().pixels.size();
        if (pixels_ > mostSheetPixels) {
            failTooLarge();
        }
    }

    const std::vector<Picture>& pictures() const { return pictures_; }

private:
    std::vector<Picture> pictures_;
    std::size_t pixels_ = 0;
};

void paste(Picture& sheet, const Picture& picture, int left, int top) {
    for (int y = 0; y < picture.height; ++y) {
        for (int x = 0; x < picture.width; ++x) {
            if (picture.opaque[picture.indexOf(x, y)] != 0) {
                sheet.set(left + x, top + y, picture.pixels[picture.indexOf(x, y)]);
            }
        }
    }
}

} // namespace

Picture joinSheet(std::span<const Picture> pictures, int columns) {
    int width = 0;
    int height = 0;
    bool areBlocks = true;
    for (const Picture& picture : pictures) {
        width = std::max(width, picture.width);
        height = std::max(height, picture.height);
        areBlocks = areBlocks && picture.kind == PictureKind::Block;
    }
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

Picture animationSheet(const Project& project, ItemId first) {
    PictureCollector collector;
    for (ItemId id = first; id == first || continuesRun(project, id); ++id.index) {
        collector.add(project.item(id));
    }
    return joinSheet(collector.pictures());
}

Picture tileSheet(const Project& project, int bank) {
    constexpr int columns = 16;
    const Bank tiles(project, bank);
    PictureCollector collector;
    for (int tile = 0; tile < tiles.tileCount(); ++tile) {
        collector.add(tiles.tilePicture(tile));
    }
    const int fewestColumns = (tiles.tileCount() * tileSize + limits::imageSide - 1) / limits::imageSide;
    return joinSheet(collector.pictures(), std::max(columns, fewestColumns));
}

Picture enemySheet(const Project& project, int bank) {
    const Bank enemies(project, bank);
    std::map<ItemId, int> frameCounts;
    for (int index = 0; index < enemies.typeCount(); ++index) {
        const EnemyType& type = *enemies.type(index);
        if (const std::optional<ItemId> first = project.locate(type.iname.text())) {
            frameCounts[*first] = std::max({frameCounts[*first], type.num_frames, 1});
        }
    }
    PictureCollector collector;
    ItemId next;
    for (const auto& [first, count] : frameCounts) {
        // Graphics may overlap, and each frame is shown once.
        for (next = std::max(next, first); next.index - first.index < count && project.item(next); ++next.index) {
            collector.add(project.item(next));
        }
    }
    return joinSheet(collector.pictures(), static_cast<int>(std::ceil(std::sqrt(collector.pictures().size()))));
}

} // namespace raptor
