#include "core/base/Error.h"
#include "core/base/Plural.h"
#include "core/check/Phrases.h"
#include "core/format/Palette.h"
#include "core/format/Picture.h"
#include "core/project/Names.h"

#include <fmt/format.h>

namespace raptor::check {
namespace {

std::vector<Problem> damage(Severity severity, std::string message) {
    return {{.code = "damaged-item", .severity = severity, .message = std::move(message)}};
}

std::vector<Problem> checkSpare(const Bytes& spare, std::string_view record) {
    if (spare.empty()) {
        return {};
    }
    return damage(Severity::Warning,
                  fmt::format("The item may be cut short: the game ignores {} after the last whole {}.",
                              counted(countOf(spare), "byte"), record));
}

std::vector<Problem> checkPicture(const Item& item) {
    try {
        const std::optional<PictureHeader> header = peekPictureHeader(item.bytes());
        if (header && header->format == static_cast<int>(PictureKind::Sprite)) {
            // Unlike decoding, this takes no memory for the size that the header claims.
            readSpriteRuns(item.bytes());
        } else {
            decodePicture(item.bytes());
        }
        return {};
    } catch (const Error& error) {
        return damage(Severity::Warning,
                      fmt::format("The game may crash if it draws this picture, which is damaged ({}).", error.what()));
    }
}

} // namespace

std::vector<Problem> checkDamage(const Item& item) {
    const std::string name = toUpperAscii(item.name());
    if (item.library()) {
        return checkSpare(item.library()->spare, "enemy type");
    }
    if (item.tileTable()) {
        return checkSpare(item.tileTable()->spare, "tile");
    }
    // A damaged map is its level's `map-truncated`.
    if (!item.decodeError().empty() && !parseMapName(name)) {
        return damage(Severity::Error, fmt::format("The game cannot use this item ({}).", item.decodeError()));
    }
    if (name == "PALETTE_DAT" && item.bytes().size() < paletteBytes) {
        return damage(Severity::Error,
                      fmt::format("The game will show wrong colours: the palette has {} of its {} bytes.",
                                  item.bytes().size(), paletteBytes));
    }
    if (!item.isEmpty() && (name.ends_with("_PIC") || name.ends_with("_BLK"))) {
        return checkPicture(item);
    }
    return {};
}

} // namespace raptor::check
