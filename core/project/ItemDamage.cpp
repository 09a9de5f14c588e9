#include "core/project/ItemDamage.h"

#include "core/base/Error.h"
#include "core/format/Cutscene.h"
#include "core/format/DemoRecording.h"
#include "core/format/Font.h"
#include "core/format/InstrumentBank.h"
#include "core/format/Mus.h"
#include "core/format/SoundEffect.h"
#include "core/format/Text.h"
#include "core/format/TextScreen.h"
#include "core/project/FrameRun.h"
#include "core/project/ItemKind.h"

#include <fmt/format.h>

#include <algorithm>

namespace raptor {
namespace {

void checkPicture(ByteView data, bool isTile) {
    const Picture picture = decodePicture(data);
    if (isTile && (picture.kind != PictureKind::Block || picture.width != tileSize || picture.height != tileSize)) {
        throw Error(fmt::format("a tile is a block of {0}x{0}, but this is a {3} of {1}x{2}", tileSize, picture.width,
                                picture.height, picture.kind == PictureKind::Block ? "block" : "sprite"));
    }
}

void checkText(ByteView data) {
    if (textFromItem(data).find('\0') != std::string::npos) {
        ByteReader::failAt(std::ranges::find(data, 0) - data.begin(), "this is binary data, not text");
    }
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

void checkItem(const Project& project, ItemId id, const Item& item) {
    const ByteView data = item.bytes();
    if (!data.empty()) {
        checkByName(item);
    }
    switch (const ItemKind kind = kindOf(project, id)) {
    case ItemKind::Tile:
    case ItemKind::Picture: checkPicture(data, kind == ItemKind::Tile); break;
    case ItemKind::Map: decodeLevel(data); break;
    case ItemKind::Text: checkText(data); break;
    case ItemKind::Font: decodeFont(data); break;
    case ItemKind::Song: decodeMus(data); break;
    case ItemKind::InstrumentBank: decodeInstrumentBank(data); break;
    case ItemKind::DigitalSound: decodeSoundEffect(data); break;
    case ItemKind::CutsceneFrame: checkCutsceneFrame(data, !continuesRun(project, id)); break;
    case ItemKind::Recording: decodeDemoRecording(data); break;
    default: break;
    }
}

} // namespace

std::optional<std::string> itemDamage(const Project& project, ItemId id) {
    const Item* item = project.item(id);
    if (!item) {
        return std::nullopt;
    }
    if (!item->decodeError().empty()) {
        return item->decodeError();
    }
    try {
        checkItem(project, id, *item);
    } catch (const Error& error) {
        return error.what();
    }
    return std::nullopt;
}

} // namespace raptor
