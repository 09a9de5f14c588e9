#include "core/project/ItemKind.h"

#include "core/base/Error.h"
#include "core/base/Limits.h"
#include "core/base/Signature.h"
#include "core/format/Cutscene.h"
#include "core/format/DemoRecording.h"
#include "core/format/Font.h"
#include "core/format/Menu.h"
#include "core/format/Mus.h"
#include "core/format/Picture.h"
#include "core/format/SoundEffect.h"
#include "core/format/Text.h"
#include "core/format/TextScreen.h"
#include "core/project/Bank.h"
#include "core/project/FrameRun.h"
#include "core/project/Sounds.h"

#include <fmt/format.h>

#include <algorithm>

namespace raptor {
namespace {

constexpr std::size_t soundHeaderBytes = 8;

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

void readTile(ByteView data, bool) {
    const Picture picture = decodePicture(data);
    if (picture.kind != PictureKind::Block || picture.width != tileSize || picture.height != tileSize) {
        throw Error(fmt::format("a tile is a block of {0}x{0}, but this is a {3} of {1}x{2}", tileSize, picture.width,
                                picture.height, picture.kind == PictureKind::Block ? "block" : "sprite"));
    }
}

void readText(ByteView data, bool) {
    if (textFromItem(data).find('\0') != std::string::npos) {
        ByteReader::failAt(std::ranges::find(data, 0) - data.begin(), "this is binary data, not text");
    }
}

template <auto Decode>
void readWith(ByteView data, bool) {
    Decode(data);
}

template <auto Parse>
bool nameParses(std::string_view name, std::size_t) {
    return Parse(name).has_value();
}

struct KindRow {
    std::string_view label;
    /// Whether a name in capitals and a size mean this kind. It comes before any kind's `suffixes`.
    bool (*isNamed)(std::string_view name, std::size_t size) = nullptr;
    /// How the names end, for items that are not empty.
    std::array<std::string_view, 2> suffixes;
    /// Whether the data says by itself that it is of this kind.
    bool (*hasSignature)(ByteView data) = nullptr;
    /// Throws if the data is damaged.
    void (*read)(ByteView data, bool startsRun) = nullptr;
};

/// In the order of ItemKind. Tiles and sound effects are known by their place instead.
constexpr auto kindRows = std::to_array<KindRow>({
    {.label = "marker"},
    {.label = "map", .isNamed = nameParses<parseMapName>, .hasSignature = isMap, .read = readWith<decodeLevel>},
    {.label = "sprite library", .isNamed = nameParses<bankOfLibrary>},
    {.label = "tile table", .isNamed = nameParses<bankOfTileTable>},
    {.label = "tile", .read = readTile},
    {.label = "picture", .suffixes = {"_PIC", "_BLK"}, .hasSignature = isPicture, .read = readWith<decodePicture>},
    {.label = "palette",
     .isNamed = [](auto name, auto size) { return name.ends_with("_DAT") && size == paletteBytes; }},
    {.label = "text", .suffixes = {"_TXT"}, .read = readText},
    {.label = "text screen",
     .isNamed = [](auto name, auto size) { return name.starts_with("LASTSCR") && size == textScreenBytes; }},
    {.label = "font", .suffixes = {"_FNT"}, .read = readWith<decodeFont>},
    {.label = "menu window", .suffixes = {"_SWD"}, .hasSignature = hasMenuHeader, .read = readWith<decodeMenu>},
    {.label = "song",
     .suffixes = {"_MUS"},
     .hasSignature = [](ByteView data) { return hasTag(data, "MUS\x1A"); },
     .read = readWith<decodeMus>},
    {.label = "instrument bank",
     .suffixes = {"_OP2"},
     .hasSignature = [](ByteView data) { return hasTag(data, "#OPL_II#"); },
     .read = readWith<decodeInstrumentBank>},
    {.label = "speaker sound"},
    {.label = "synth sound"},
    {.label = "digital sound", .hasSignature = isDigitalSound, .read = readWith<decodeSoundEffect>},
    {.label = "cutscene frame", .suffixes = {"_AGX"}, .read = checkCutsceneFrame},
    {.label = "recording", .suffixes = {"_REC"}, .read = readWith<decodeDemoRecording>},
    {.label = "other"},
});
static_assert(kindRows.size() == itemKindCount);

/// `Other` if no row matches.
template <typename Predicate>
ItemKind findKind(Predicate matches) {
    return static_cast<ItemKind>(std::find_if(kindRows.begin(), kindRows.end() - 1, matches) - kindRows.begin());
}

ItemKind kindByName(const Item& item) {
    const std::string name = toUpperAscii(item.name());
    const auto endsName = [&](std::string_view suffix) { return !suffix.empty() && name.ends_with(suffix); };
    const ItemKind kind =
        findKind([&](const KindRow& row) { return row.isNamed && row.isNamed(name, item.bytes().size()); });
    return kind != ItemKind::Other || item.isEmpty()
               ? kind
               : findKind([&](const KindRow& row) { return std::ranges::any_of(row.suffixes, endsName); });
}

/// The sizes that make a palette or a text-mode screen are also how those kinds are told, so only a name shows that
/// one has the wrong size.
void checkByName(const Item& item) {
    const std::string name = toUpperAscii(item.name());
    if (name == "PALETTE_DAT" || name.ends_with("PAL_DAT")) {
        decodePalette(item.bytes());
    } else if (name.starts_with("LASTSCR") && name.ends_with("_TXT")) {
        decodeTextScreen(item.bytes());
    }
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
    return findKind([&](const KindRow& row) { return row.hasSignature && row.hasSignature(data); });
}

ItemKind kindOf(const Archive& archive, int index) {
    const Item* item = archive.item(index);
    if (!item) {
        return ItemKind::Other;
    }
    if (isTile(archive, index)) {
        return ItemKind::Tile;
    }
    if (const ItemKind kind = kindByName(*item); kind != ItemKind::Other) {
        return kind;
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

std::optional<std::string> itemDamage(const Project& project, ItemId id) {
    const Item* item = project.item(id);
    if (!item) {
        return std::nullopt;
    }
    if (!item->decodeError().empty()) {
        return item->decodeError();
    }
    try {
        if (!item->isEmpty()) {
            checkByName(*item);
        }
        if (const auto read = kindRows[static_cast<std::size_t>(kindOf(project, id))].read) {
            read(item->bytes(), !continuesRun(project, id));
        }
    } catch (const Error& error) {
        return error.what();
    }
    return std::nullopt;
}

std::string_view kindLabel(ItemKind kind) {
    return kindRows[static_cast<std::size_t>(kind)].label;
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
