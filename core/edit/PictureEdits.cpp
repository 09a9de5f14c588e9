#include "core/edit/PictureEdits.h"

#include "core/base/Error.h"
#include "core/base/Plural.h"
#include "core/base/Screen.h"
#include "core/edit/ItemEdits.h"

#include <fmt/format.h>

#include <algorithm>

namespace raptor {

namespace {

bool hasClearPixels(const Picture& picture) {
    return std::ranges::find(picture.opaque, 0) != picture.opaque.end();
}

void noteDifferences(const Picture& before, const Picture& after, Notes& notes) {
    if (before.width != after.width || before.height != after.height) {
        notes.push_back(fmt::format("the picture was {}x{} and is now {}x{}", before.width, before.height, after.width,
                                    after.height));
        if (before.kind == PictureKind::Block) {
            notes.emplace_back("the game draws it in a place that was made for the old size");
        }
    }
    if (hasClearPixels(before) && !hasClearPixels(after)) {
        notes.emplace_back(
            "the image has no transparent pixels; if it has a background, name that colour as transparent");
    }
}

} // namespace

std::optional<Picture> currentPicture(const Item& item) {
    try {
        return decodePicture(item.bytes());
    } catch (const Error&) {
        return std::nullopt;
    }
}

bool hasSamePixels(const Picture& one, const Picture& other) {
    return one.width == other.width && one.pixels == other.pixels && one.opaque == other.opaque;
}

bool isWhollyClear(const Picture& picture) {
    return std::ranges::count(picture.opaque, 0) == std::ssize(picture.opaque);
}

Picture partOf(const Picture& picture, int left, int top, int width, int height) {
    Picture part = Picture::blank(PictureKind::Sprite, width, height);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            if (const std::size_t index = picture.indexOf(left + x, top + y); picture.opaque[index] != 0) {
                part.set(x, y, picture.pixels[index]);
            }
        }
    }
    return part;
}

void requirePictureFits(ItemKind kind, int width, int height) {
    if (kind == ItemKind::Tile && (width != tileSize || height != tileSize)) {
        throw Error(fmt::format("a tile is {0}x{0} pixels, but this image is {1}x{2}", tileSize, width, height));
    }
    if (std::min(width, height) < 1) {
        throw Error("the image has no pixels");
    }
    // A sprite's runs are stored as offsets into the screen.
    if (width > screenWidth || height > screenHeight) {
        throw Error(fmt::format("the image is {}x{} pixels, larger than the game's screen of {}x{}", width, height,
                                screenWidth, screenHeight));
    }
}

void requireReplacementFits(const Project& project, ItemId id, int width, int height) {
    const std::optional<Picture> current = currentPicture(project.requireItem(id));
    if (!current || current->width != width || current->height != height) {
        requirePictureFits(kindOf(project, id), width, height);
    }
}

Notes replacePicture(Project& project, ItemId id, Picture picture) {
    requireReplacementFits(project, id, picture.width, picture.height);
    const std::optional<Picture> current = currentPicture(*project.item(id));
    const bool isBlock = kindOf(project, id) == ItemKind::Tile || (current && current->kind == PictureKind::Block);
    picture.kind = isBlock ? PictureKind::Block : PictureKind::Sprite;
    Notes notes;
    if (isBlock && hasClearPixels(picture)) {
        notes.emplace_back("this picture cannot be transparent, so its transparent pixels became colour 0");
        std::ranges::fill(picture.opaque, 1);
    }
    // Shipped sprites have arbitrary bytes in their end markers, so equal pictures need not have equal bytes.
    if (picture != current) {
        if (current) {
            noteDifferences(*current, picture, notes);
        }
        replaceRawData(project, id, encodePicture(picture));
    }
    return notes;
}

Notes replacePictures(Project& project, std::span<const ItemId> ids, std::span<const Picture> frames) {
    if (frames.size() > ids.size()) {
        throw Error(fmt::format("this takes {}, not {}", counted(ids.size(), "picture"), frames.size()));
    }
    Project result = project;
    Notes notes;
    for (std::size_t frame = 0; frame < frames.size(); ++frame) {
        const ItemKind kind = kindOf(project, ids[frame]);
        const bool canBeClear = kind == ItemKind::Picture && currentPicture(*project.item(ids[frame]));
        if ((kind != ItemKind::Picture && kind != ItemKind::Tile) ||
            (frames.size() > 1 && !canBeClear && isWhollyClear(frames[frame]))) {
            continue;
        }
        for (std::string& note : replacePicture(result, ids[frame], frames[frame])) {
            if (std::ranges::count(notes, note) == 0) {
                notes.push_back(std::move(note));
            }
        }
    }
    project = std::move(result);
    return notes;
}

} // namespace raptor
