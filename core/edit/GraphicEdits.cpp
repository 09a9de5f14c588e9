#include "core/edit/GraphicEdits.h"

#include "core/base/Error.h"
#include "core/base/Limits.h"
#include "core/edit/GraphicNames.h"
#include "core/edit/PictureEdits.h"
#include "core/format/EnemyFields.h"
#include "core/project/Bank.h"
#include "core/project/Edits.h"
#include "core/project/FrameRun.h"

#include <fmt/format.h>

#include <algorithm>

namespace raptor {
namespace {

bool isSprite(const Item* item) {
    const std::optional<PictureHeader> header = item ? peekPictureHeader(item->bytes()) : std::nullopt;
    return header && header->format == 0 && std::min(header->width, header->height) > 0 &&
           std::max(header->width, header->height) <= limits::imageSide;
}

template <typename Predicate>
std::vector<TypeRef> typesWhere(const Project& project, Predicate isWanted) {
    std::vector<TypeRef> types;
    for (const Bank& bank : Banks(project)) {
        for (int index = 0; index < bank.typeCount(); ++index) {
            if (isWanted(*bank.type(index))) {
                types.push_back({bank.number(), index});
            }
        }
    }
    return types;
}

bool continuesGraphic(const Project& project, std::string_view graphic, int frame, const Item* item) {
    if (!isSprite(item)) {
        return false;
    }
    const std::string_view name = item->name();
    const auto startsHere = [name](const EnemyType& type) { return type.iname.text() == name; };
    return name == graphic || name.empty() ||
           (name == frameName(graphic, frame) && typesWhere(project, startsHere).empty());
}

void checkFrames(std::span<const Picture> frames) {
    const ValueRange counts = enemyField(&EnemyType::num_frames).info.range;
    if (!counts.contains(countOf(frames))) {
        throw Error(fmt::format("a graphic needs {} to {} pictures, not {}", counts.min, counts.max, frames.size()));
    }
    const int width = frames.front().width;
    const int height = frames.front().height;
    requirePictureFits(ItemKind::Picture, width, height);
    for (int number = 1; const Picture& frame : frames) {
        if (frame.width != width || frame.height != height) {
            throw Error(fmt::format("picture {} is {} by {} pixels, but the first is {} by {}", number, frame.width,
                                    frame.height, width, height));
        }
        ++number;
    }
}

/// Not if a picture of another graphic would be overwritten, or a type would show old pictures after the new.
bool fitsInPlace(const Project& project, const EnemyType& type, const std::vector<TypeRef>& sharers, int count) {
    const auto showsMore = [&](TypeRef sharer) { return requireType(project, sharer).num_frames > count; };
    return count == std::max(type.num_frames, 1) && count <= graphicLength(project, type.iname.text()) &&
           std::ranges::none_of(sharers, showsMore);
}

bool showsAlready(const Project& project, const EnemyType& type, std::span<const Picture> frames) {
    return std::ranges::equal(frameIdsOf(project, type), frames, [&](ItemId id, const Picture& frame) {
        return currentPicture(*project.item(id)) == frame;
    });
}

} // namespace

std::vector<ItemId> frameIdsOf(const Project& project, const EnemyType& type) {
    std::vector<ItemId> ids;
    const std::optional<ItemId> first = project.locate(type.iname.text());
    for (int frame = 0; first && frame < std::max(type.num_frames, 1) && project.item(*first + frame); ++frame) {
        ids.push_back(*first + frame);
    }
    return ids;
}

std::vector<Picture> decodeFrames(const Project& project, const EnemyType& type) {
    const std::vector<ItemId> ids = frameIdsOf(project, type);
    if (ids.empty()) {
        throw Error(type.iname.printable(), "this game has no such picture");
    }
    std::vector<Picture> frames;
    std::size_t pixels = 0;
    for (const ItemId id : ids) {
        frames.push_back(within(fmt::format("{}: picture {}", type.iname.printable(), frames.size() + 1),
                                [&] { return decodePicture(project.item(id)->bytes()); }));
        pixels += frames.back().pixels.size();
        if (pixels > limits::mediaBytes) {
            throw Error(type.iname.printable(), "the pictures are too large to show together");
        }
    }
    return frames;
}

std::optional<PictureHeader> graphicHeader(const Project& project, const EnemyType& type) {
    const Item* first = project.item(type.iname.text());
    return first ? peekPictureHeader(first->bytes()) : std::nullopt;
}

int graphicLength(const Project& project, std::string_view graphic) {
    const std::optional<ItemId> first = project.locate(graphic);
    int length = 0;
    while (first && continuesGraphic(project, project.item(*first)->name(), length, project.item(*first + length))) {
        ++length;
    }
    return length;
}

int animationLength(const Project& project, ItemId first) {
    const FrameRun run = frameRunOf(project, first);
    int length = run.count - run.frameOf(first);
    const auto startsHere = [&](const EnemyType& type) { return project.locate(type.iname.text()) == first; };
    for (const TypeRef user : typesWhere(project, startsHere)) {
        const EnemyType& type = requireType(project, user);
        length = std::max(length, std::min(type.num_frames, graphicLength(project, type.iname.text())));
    }
    return length;
}

std::vector<TypeRef> typesSharingGraphic(const Project& project, TypeRef type) {
    const std::string_view name = requireType(project, type).iname.text();
    const std::optional<ItemId> first = project.locate(name);
    if (!first && name.empty()) {
        return {type};
    }
    return typesWhere(project, [&](const EnemyType& other) {
        return first ? project.locate(other.iname.text()) == first : other.iname.text() == name;
    });
}

void setGraphic(EnemyType& type, const ItemName& graphic, int frameCount) {
    frameCount = std::max(frameCount, 1);
    type.rewind = type.rewind >= type.num_frames ? frameCount : std::clamp(type.rewind, 1, frameCount);
    type.num_frames = frameCount;
    type.iname = graphic;
}

ItemName replaceGraphic(Project& project, TypeRef type, std::span<const Picture> frames, GraphicScope scope,
                        std::string_view name) {
    checkFrames(frames);
    const EnemyType before = requireType(project, type);
    const std::vector<TypeRef> affected =
        scope == GraphicScope::Shared ? typesSharingGraphic(project, type) : std::vector{type};
    if (scope == GraphicScope::Shared &&
        (fitsInPlace(project, before, affected, countOf(frames)) || showsAlready(project, before, frames))) {
        for (int frame = 0; const ItemId id : frameIdsOf(project, before)) {
            replacePicture(project, id, frames[frame++]);
        }
        return before.iname;
    }
    // The lowest bank's archive is there whenever the others are.
    const ItemName added =
        addGraphic(project, affected.front().bank, name.empty() ? before.iname.text() : name, frames);
    for (const TypeRef user : affected) {
        editType(project, user, [&](EnemyType& changed) { setGraphic(changed, added, countOf(frames)); });
    }
    return added;
}

ItemName addGraphic(Project& project, int bank, std::string_view name, std::span<const Picture> frames) {
    checkFrames(frames);
    requireLibrary(project, bank);
    const std::vector<ItemName> names = uniqueGraphicNames(project, name, countOf(frames));
    std::vector<ItemPtr> items;
    for (Picture frame : frames) {
        frame.kind = PictureKind::Sprite;
        items.push_back(Item::fromBytes({names[items.size()]}, encodePicture(frame)));
    }
    project.append(project.locate(libraryName(bank)).value().archive, items);
    return names.front();
}

} // namespace raptor
