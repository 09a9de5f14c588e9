#include "core/project/ItemKind.h"

#include "core/base/Limits.h"
#include "core/base/Signature.h"
#include "core/format/Picture.h"
#include "core/project/Bank.h"
#include "core/project/Sounds.h"

#include <algorithm>

namespace raptor {
namespace {

constexpr std::size_t soundHeaderBytes = 8;

constexpr auto kindsBySuffix = std::to_array<std::pair<std::string_view, ItemKind>>({
    {"_PIC", ItemKind::Picture},
    {"_BLK", ItemKind::Picture},
    {"_TXT", ItemKind::Text},
    {"_FNT", ItemKind::Font},
    {"_MUS", ItemKind::Song},
    {"_OP2", ItemKind::InstrumentBank},
    {"_AGX", ItemKind::CutsceneFrame},
    {"_REC", ItemKind::Recording},
});

constexpr auto ownPalettes = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"APOGEE_PIC", "POGPAL_DAT"},
    {"CYGNUS_PIC", "CYGPAL_DAT"},
    {"TAIWARN_PIC", "TAIPAL_DAT"},
});

bool isPicture(ByteView data) {
    const std::optional<PictureHeader> header = peekPictureHeader(data);
    if (!header || std::min(header->width, header->height) < 1 ||
        std::max(header->width, header->height) > limits::imageSide) {
        return false;
    }
    if (header->format == 1) {
        return data.size() == PictureHeader::size + static_cast<std::size_t>(header->width) * header->height;
    }
    // A sprite's end marker has -1 for its offset and length.
    return header->format == 0 && std::ranges::count(data.last(8), 0xFF) == 8;
}

bool isMap(ByteView data) {
    if (data.size() < Level::actorsOffset) {
        return false;
    }
    ByteReader reader(data);
    return reader.u32() == data.size() && reader.u32() == Level::actorsOffset;
}

bool isDigitalSound(ByteView data) {
    if (data.size() <= soundHeaderBytes) {
        return false;
    }
    ByteReader reader(data);
    return reader.u16() == 3 && reader.u16() > 0 && reader.u32() == data.size() - soundHeaderBytes;
}

/// Judged by its start, which may use the whole of code page 437 but no control characters.
bool looksLikeText(ByteView data) {
    const ByteView start = data.first(std::min<std::size_t>(data.size(), 512));
    const auto isText = [](std::uint8_t byte) {
        return byte >= ' ' || byte == '\r' || byte == '\n' || byte == '\t' || byte == 0x1A;
    };
    return std::ranges::all_of(start, isText) && std::ranges::find(start, '\n') != start.end();
}

std::optional<ItemKind> kindByName(const Item& item) {
    if (parseMapName(item.name())) {
        return ItemKind::Map;
    }
    if (bankOfLibrary(item.name())) {
        return ItemKind::SpriteLibrary;
    }
    if (bankOfTileTable(item.name())) {
        return ItemKind::TileTable;
    }
    if (item.isEmpty()) {
        return std::nullopt;
    }
    const std::string name = toUpperAscii(item.name());
    if (name.ends_with("_DAT") && item.bytes().size() == paletteBytes) {
        return ItemKind::Palette;
    }
    if (name.starts_with("LASTSCR") && item.bytes().size() == textScreenBytes) {
        return ItemKind::TextScreen;
    }
    for (const auto& [suffix, kind] : kindsBySuffix) {
        if (name.ends_with(suffix)) {
            return kind;
        }
    }
    return std::nullopt;
}

bool isTile(const Archive& archive, int index) {
    for (int bank = 0; bank < bankCount; ++bank) {
        const std::optional<int> start = archive.find(tileStartName(bank), NameMatch::AnyCase);
        if (!start || index <= *start) {
            continue;
        }
        const std::optional<int> end = archive.find(tileEndName(bank), NameMatch::AnyCase);
        if (end ? index < *end : archive.item(index)->name().empty()) {
            return true;
        }
    }
    return false;
}

/// An effect is a named marker and four unnamed items, one for each kind of sound card.
std::optional<ItemKind> soundKind(const Archive& archive, int index) {
    for (int distance = 0; distance <= std::min(index, digitalEffectDistance); ++distance) {
        const Item* item = archive.item(index - distance);
        if (item->name().empty()) {
            continue;
        }
        if (distance == 0 || !isEffectName(item->name())) {
            break;
        }
        if (distance == digitalEffectDistance) {
            return ItemKind::DigitalSound;
        }
        return distance == 1 ? ItemKind::SpeakerSound : ItemKind::SynthSound;
    }
    return std::nullopt;
}

} // namespace

ItemKind kindOfContent(ByteView data) {
    if (hasTag(data, "MUS\x1A")) {
        return ItemKind::Song;
    }
    if (hasTag(data, "#OPL_II#")) {
        return ItemKind::InstrumentBank;
    }
    if (isPicture(data)) {
        return ItemKind::Picture;
    }
    if (isMap(data)) {
        return ItemKind::Map;
    }
    return isDigitalSound(data) ? ItemKind::DigitalSound : ItemKind::Other;
}

ItemKind kindOf(const Archive& archive, int index) {
    const Item* item = archive.item(index);
    if (!item) {
        return ItemKind::Other;
    }
    if (isTile(archive, index)) {
        return ItemKind::Tile;
    }
    if (const std::optional<ItemKind> kind = kindByName(*item)) {
        return *kind;
    }
    if (const std::optional<ItemKind> kind = soundKind(archive, index)) {
        return *kind;
    }
    if (item->isEmpty()) {
        return ItemKind::Marker;
    }
    const ItemKind kind = kindOfContent(item->bytes());
    return kind == ItemKind::Other && looksLikeText(item->bytes()) ? ItemKind::Text : kind;
}

ItemKind kindOf(const Project& project, ItemId id) {
    const Archive* archive = project.archive(id.archive);
    return archive ? kindOf(*archive, id.index) : ItemKind::Other;
}

std::string_view kindLabel(ItemKind kind) {
    constexpr auto labels =
        std::to_array<std::string_view>({"marker", "map", "sprite library", "tile table", "tile", "picture", "palette",
                                         "text", "text screen", "font", "song", "instrument bank", "speaker sound",
                                         "synth sound", "digital sound", "cutscene frame", "recording", "other"});
    static_assert(labels.size() == static_cast<std::size_t>(ItemKind::Other) + 1);
    return labels[static_cast<std::size_t>(kind)];
}

std::string kindWithArticle(ItemKind kind) {
    if (kind == ItemKind::Other) {
        return "an item of no known kind";
    }
    return std::string(kind == ItemKind::InstrumentBank ? "an " : "a ").append(kindLabel(kind));
}

std::string kindKeyword(ItemKind kind) {
    std::string keyword(kindLabel(kind));
    std::ranges::replace(keyword, ' ', '-');
    return keyword;
}

Palette paletteOf(const Project& project, ItemId picture) {
    const Item* item = project.item(picture);
    const std::string name = item ? toUpperAscii(item->name()) : "";
    for (const auto& [pictureName, paletteName] : ownPalettes) {
        const Item* own = name == pictureName ? project.item(paletteName) : nullptr;
        if (own && own->bytes().size() == paletteBytes) {
            return decodePalette(own->bytes());
        }
    }
    return gamePalette(project);
}

} // namespace raptor
