#include "core/mod/RapmodRules.h"

#include "core/base/ByteReader.h"
#include "core/base/Error.h"
#include "core/base/Limits.h"
#include "core/base/Screen.h"
#include "core/format/Picture.h"

#include <fmt/format.h>

#include <algorithm>

namespace raptor {
namespace {

constexpr ValueRange bankRange{0, bankCount - 1};

std::string faultOf(void (*check)(ByteView), ByteView data) {
    try {
        check(data);
        return {};
    } catch (const Error& error) {
        return error.what();
    }
}

void checkRuns(ByteReader& reader, int width, int height) {
    while (true) {
        const std::size_t start = reader.position();
        const std::int64_t x = reader.i32();
        const std::int64_t y = reader.i32();
        const std::int64_t offset = reader.i32();
        const std::int64_t length = reader.i32();
        if (offset == -1 && length == -1) {
            return;
        }
        if (x < 0 || length < 1 || x + length > width || y < 0 || y >= height || offset != y * screenWidth + x) {
            ByteReader::failAt(start, "a run of pixels does not lie inside the picture");
        }
        reader.skip(static_cast<std::size_t>(length));
    }
}

void checkPicture(ByteView data) {
    const std::optional<PictureHeader> header = peekPictureHeader(data);
    if (!header || !ValueRange{0, 1}.contains(header->format)) {
        throw Error("this is not a picture");
    }
    if (!ValueRange{1, screenWidth}.contains(header->width) || !ValueRange{1, screenHeight}.contains(header->height)) {
        throw Error(fmt::format("a picture of {}x{} is outside 1x1 to 320x200", header->width, header->height));
    }
    ByteReader reader(data);
    reader.skip(PictureHeader::size);
    if (header->format == static_cast<int>(PictureKind::Block)) {
        reader.skip(static_cast<std::size_t>(header->width) * header->height);
    } else {
        checkRuns(reader, header->width, header->height);
    }
    if (!reader.atEnd()) {
        reader.fail("there is data after the end of the picture");
    }
}

/// Only the framing of events. findMusFaults() is stricter, and would refuse songs that the browser editor takes.
void checkSong(ByteView data) {
    constexpr std::size_t headerSize = 16;
    constexpr int longestDelay = 6;
    if (data.size() < headerSize || !std::ranges::equal(data.first(4), std::string_view("MUS\x1A"))) {
        throw Error("this is not a MUS song");
    }
    ByteReader header(data.subspan(4));
    const std::size_t length = header.u16();
    const std::size_t start = header.u16();
    if (data.size() > 4 * limits::mebibyte || start < headerSize || start + length > data.size()) {
        throw Error("the song is larger than 4 MiB, or its score does not lie inside it");
    }
    ByteReader reader(data.first(start + length));
    reader.seek(start);
    while (!reader.atEnd()) {
        const std::uint8_t event = reader.u8();
        switch (event >> 4 & 7) {
        case 1: reader.skip(reader.u8() >> 7); break;
        case 4: reader.skip(2); break;
        case 6: return;
        case 5:
        case 7: reader.fail("the song has an undefined event");
        default: reader.skip(1);
        }
        for (int count = 0, last = event; last >= 0x80; last = reader.u8()) {
            if (++count > longestDelay) {
                reader.fail("the song has a delay that is too long");
            }
        }
    }
    reader.fail("the song has no end event");
}

std::string actorFault(const Actor& actor, bool isHead) {
    if (!ValueRange{-1, 1}.contains(actor.link)) {
        return fmt::format("has the link {}", actor.link);
    }
    if (actor.type < 0 || !bankRange.contains(actor.bank)) {
        return fmt::format("has enemy type {} of bank {}", actor.type, actor.bank + 1LL);
    }
    if (!CellPos{actor.column, actor.row}.isOnMap()) {
        return fmt::format("is off the map, at row {}, column {}", actor.row, actor.column);
    }
    return isHead && actor.row > lastHeadRow ? fmt::format("heads a group on row {}, where none spawns", actor.row)
                                             : "";
}

std::string placeOfCell(int index) {
    return fmt::format("row {}, column {}", index / mapColumns, index % mapColumns);
}

} // namespace

std::string pictureKey(int archive, int index) {
    return fmt::format("{}#{}", archiveFileName(archive), index);
}

bool isRapmodSongName(std::string_view name) {
    return name.size() == 8 && name.starts_with("RAP") && name[3] >= '1' && name[3] <= '8' && name.ends_with("_MUS");
}

bool isPlainName(const ItemName& name) {
    const std::string_view text = name.text();
    return !text.empty() && text.size() < ItemName::fieldSize && name.printable() == text && name == ItemName(text);
}

std::string shapeFault(const Level& level) {
    for (int index = 0; index < countOf(level.cells); ++index) {
        if (!bankRange.contains(level.cells[index].bank)) {
            return fmt::format("{} has a tile of bank {}", placeOfCell(index), level.cells[index].bank + 1);
        }
    }
    int number = 0;
    for (const SpawnGroup& group : level.groups) {
        for (const Actor& actor : group.actors) {
            if (const std::string fault = actorFault(actor, &actor == &group.head()); !fault.empty()) {
                return fmt::format("actor {} {}", number, fault);
            }
            ++number;
        }
    }
    const bool endsOpen = !level.groups.empty() && !level.groups.back().actors.back().endsGroup();
    return endsOpen ? "the last actor does not end its group" : "";
}

std::string referenceFault(const Level& level, const Banks& banks) {
    for (int index = 0; index < countOf(level.cells); ++index) {
        if (const Cell cell = level.cells[index]; !banks.tileRecord(cell)) {
            return fmt::format("{} has tile {} of bank {}, which does not exist", placeOfCell(index), cell.tile,
                               cell.bank + 1);
        }
    }
    for (const Actor& actor : level.actors()) {
        if (!banks.type(typeOf(actor))) {
            return fmt::format("the actor at row {}, column {} has enemy type {} of bank {}, which does not exist",
                               actor.row, actor.column, actor.type, actor.bank + 1LL);
        }
    }
    return {};
}

std::string pictureFault(ByteView data) {
    return faultOf(checkPicture, data);
}

std::string songFault(ByteView data) {
    return faultOf(checkSong, data);
}

} // namespace raptor
