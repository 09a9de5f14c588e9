#include "core/edit/ItemEdits.h"

#include "core/base/Error.h"
#include "core/base/Limits.h"
#include "core/format/Cutscene.h"
#include "core/format/Text.h"
#include "core/project/FrameRun.h"
#include "core/project/ItemKind.h"
#include "core/project/ItemReference.h"
#include "core/project/Names.h"

#include <fmt/format.h>

#include <algorithm>

namespace raptor {
namespace {

constexpr std::size_t tableEntryBytes = 28;
constexpr int brightestChannel = 63;

/// Refuses now what saving would refuse later.
void requireSavable(const Project& project, int archive) {
    std::size_t size = tableEntryBytes;
    for (const ItemPtr& item : project.archive(archive)->items()) {
        size += tableEntryBytes + item->bytes().size();
    }
    if (size > limits::archiveBytes) {
        throw Error(archiveFileName(archive),
                    fmt::format("the archive would pass the limit of {} MiB", limits::archiveBytes / limits::mebibyte));
    }
}

} // namespace

void replaceRawData(Project& project, ItemId id, Bytes data) {
    if (std::ranges::equal(data, project.requireItem(id).bytes())) {
        return;
    }
    Project changed = project;
    changed.replaceBytes(id, std::move(data));
    requireSavable(changed, id.archive);
    project = std::move(changed);
}

void swapRawData(Project& project, ItemId first, ItemId second) {
    const Project before = project;
    for (const auto& [to, from] : {std::pair(first, second), std::pair(second, first)}) {
        const ByteView data = before.requireItem(from).bytes();
        project.replaceBytes(to, {data.begin(), data.end()});
    }
}

std::optional<std::string> newItemNameFault(const Project& project, int archive, std::string_view name) {
    if (!project.archive(archive)) {
        return "this game has no such archive";
    }
    if (name.empty()) {
        return "the item needs a name";
    }
    if (!std::ranges::all_of(name, [](char character) { return character > ' ' && character <= '~'; })) {
        return "a name may hold only plain ASCII letters, digits and punctuation, and no spaces";
    }
    if (name.size() >= ItemName::fieldSize) {
        return fmt::format("a name has at most {} characters", ItemName::fieldSize - 1);
    }
    // A second item of one name would either never be found, or hide the first.
    const std::optional<ItemId> holder = project.find(name, NameMatch::AnyCase);
    const ItemId last{archive, project.archive(archive)->size() - 1};
    const bool addsFrame = kindOf(project, last) == ItemKind::Picture && project.item(last)->name() == name;
    if (holder && !addsFrame) {
        return fmt::format("{} already has an item named {}", archiveFileName(holder->archive), name);
    }
    return std::nullopt;
}

ItemId appendItem(Project& project, int archive, std::string_view name, Bytes data, bool encrypted) {
    if (const std::optional<std::string> fault = newItemNameFault(project, archive, name)) {
        throw Error(archiveFileName(archive), *fault);
    }
    const ItemPtr item = Item::fromBytes({ItemName(name), encrypted ? 1U : 0U}, std::move(data));
    Project changed = project;
    const ItemId id = changed.append(archive, {&item, 1});
    requireSavable(changed, archive);
    project = std::move(changed);
    return id;
}

void setPaletteColour(Project& project, ItemId palette, int index, Colour colour) {
    const Item& item = project.requireItem(palette);
    within(referenceTo(project, palette), [&] {
        Palette colours = decodePalette(item.bytes());
        if (!hasIndex(colours, index)) {
            throw Error(fmt::format("there is no colour {}", index));
        }
        if (std::max({colour.red, colour.green, colour.blue}) > brightestChannel) {
            throw Error(fmt::format("a colour's channels go from 0 to {}", brightestChannel));
        }
        colours[index] = colour;
        replaceRawData(project, palette, encodePalette(colours));
    });
}

void setText(Project& project, ItemId id, std::string_view text) {
    const Item& item = project.requireItem(id);
    within(referenceTo(project, id), [&] {
        const bool isEmptyText = item.isEmpty() && toUpperAscii(item.name()).ends_with("_TXT");
        if (const ItemKind kind = kindOf(project, id); kind != ItemKind::Text && !isEmptyText) {
            throw Error(fmt::format("this is {}, not a text", kindWithArticle(kind)));
        }
        replaceRawData(project, id, textToItem(text, item.bytes()));
    });
}

void replaceCutscene(Project& project, ItemId anyFrame, std::span<const Picture> screens) {
    const FrameRun run = cutsceneOf(project, anyFrame);
    within(referenceTo(project, run.first), [&] {
        if (countOf(screens) != run.count) {
            throw Error(fmt::format("the game plays exactly {} frames, not {}", run.count, screens.size()));
        }
        std::vector<Bytes> frames = encodeCutscene(screens, framesOf(project, run));
        Project changed = project;
        for (int frame = 0; frame < run.count; ++frame) {
            replaceRawData(changed, run.first + frame, std::move(frames[frame]));
        }
        project = std::move(changed);
    });
}

} // namespace raptor
