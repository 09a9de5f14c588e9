#pragma once

#include "core/format/Palette.h"
#include "core/project/Project.h"

namespace raptor {

inline constexpr std::size_t textScreenBytes = 4000;

// GCC takes a scoped enumerator for a shadow of the type alias with its name.
#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wshadow"
#endif
enum class ItemKind : std::uint8_t {
    Marker,
    Map,
    SpriteLibrary,
    TileTable,
    Tile,
    Picture,
    Palette,
    Text,
    TextScreen,
    Font,
    Menu,
    Song,
    InstrumentBank,
    SpeakerSound,
    SynthSound,
    DigitalSound,
    CutsceneFrame,
    Recording,
    Other,
};
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

inline constexpr int itemKindCount = static_cast<int>(ItemKind::Other) + 1;

/// What the game takes an item for: by its name or its place where they tell, so that a damaged map is still a map,
/// and otherwise by its content. It takes constant time. `Other` where there is no such item.
ItemKind kindOf(const Archive& archive, int index);
ItemKind kindOf(const Project& project, ItemId id);

/// The kind of data that says what it is: a picture, map, menu window, song, instrument bank or digital sound. Else
/// `Other`.
ItemKind kindOfContent(ByteView data);

/// Why an item cannot be read as the kind that the game takes it for: "byte 20: the data is cut short ...". Nothing if
/// it can, or if its kind has no reader. It takes time in step with that one item's size.
std::optional<std::string> itemDamage(const Project& project, ItemId id);

/// For people: "sprite library".
std::string_view kindLabel(ItemKind kind);
/// "a sprite library"
std::string kindWithArticle(ItemKind kind);
/// For scripts: "sprite-library".
std::string kindKeyword(ItemKind kind);

/// The palette that the game shows a picture with. A few logos have their own.
Palette paletteOf(const Project& project, ItemId picture);

} // namespace raptor
