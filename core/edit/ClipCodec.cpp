#include "core/edit/ClipCodec.h"

#include "core/base/ByteReader.h"
#include "core/base/ByteWriter.h"
#include "core/base/Error.h"
#include "core/base/Limits.h"

#include <fmt/format.h>

#include <algorithm>

namespace raptor {
namespace {

// Little-endian: the magic, u16 version, u16 width and height, then for each cell u8 1 with i16 tile and bank, or u8 0.
// Then i32 groups, and for each i32 members, and for each i16 column and row, and i32 type, bank and gate.
constexpr std::string_view magic = "RCLP";
constexpr int version = 1;
/// A stamp sliced from a picture can be wider than the map.
constexpr int maxSide = mapRows;

void checkSize(int width, int height) {
    if (std::min(width, height) < 0 || std::max(width, height) > maxSide || (width == 0) != (height == 0)) {
        throw Error(fmt::format("a clip cannot be {} by {} tiles", width, height));
    }
}

void checkPlace(const Actor& actor) {
    if (std::min(actor.column, actor.row) < -maxSide || std::max(actor.column, actor.row) > maxSide) {
        throw Error(fmt::format("a clip cannot have an actor at column {}, row {}", actor.column, actor.row));
    }
}

void checkGroupSize(int members, int earlierActors) {
    if (members < 1) {
        throw Error(fmt::format("a spawn group cannot have {} members", members));
    }
    if (members > limits::actors - earlierActors) {
        throw Error(fmt::format("a clip cannot hold more than {} actors", limits::actors));
    }
}

TilePattern readPattern(ByteReader& reader) {
    const int width = reader.u16();
    const int height = reader.u16();
    checkSize(width, height);
    TilePattern pattern = TilePattern::blank(width, height);
    for (std::optional<Cell>& cell : pattern.cells) {
        const int isPresent = reader.u8();
        if (isPresent > 1) {
            ByteReader::failAt(reader.position() - 1, "a cell is neither present nor absent");
        }
        if (isPresent == 1) {
            cell = Cell{reader.i16(), reader.i16()};
        }
    }
    return pattern;
}

std::vector<SpawnGroup> readGroups(ByteReader& reader) {
    std::vector<SpawnGroup> groups;
    int actors = 0;
    for (std::uint32_t left = reader.u32(); left > 0; --left) {
        const int members = reader.i32();
        checkGroupSize(members, actors);
        actors += members;
        SpawnGroup& group = groups.emplace_back();
        while (countOf(group.actors) < members) {
            Actor& actor = group.actors.emplace_back();
            actor.column = reader.i16();
            actor.row = reader.i16();
            actor.type = reader.i32();
            actor.bank = reader.i32();
            actor.gate = reader.i32();
            checkPlace(actor);
        }
        writeLinks(group);
    }
    return groups;
}

void writePattern(ByteWriter& writer, const TilePattern& pattern) {
    checkSize(pattern.width, pattern.height);
    writer.int16(pattern.width);
    writer.int16(pattern.height);
    for (const std::optional<Cell>& cell : pattern.cells) {
        writer.int8(cell ? 1 : 0);
        if (cell) {
            writer.int16(cell->tile);
            writer.int16(cell->bank);
        }
    }
}

void writeGroups(ByteWriter& writer, const std::vector<SpawnGroup>& groups) {
    writer.int32(countOf(groups));
    int actors = 0;
    for (const SpawnGroup& group : groups) {
        checkGroupSize(countOf(group.actors), actors);
        actors += countOf(group.actors);
        writer.int32(countOf(group.actors));
        for (const Actor& actor : group.actors) {
            checkPlace(actor);
            writer.int16(actor.column);
            writer.int16(actor.row);
            writer.int32(actor.type);
            writer.int32(actor.bank);
            writer.int32(actor.gate);
        }
    }
}

} // namespace

Bytes encodeClip(const Clip& clip) {
    ByteWriter writer;
    writer.text(magic);
    writer.int16(version);
    writePattern(writer, clip.pattern);
    writeGroups(writer, clip.groups);
    return writer.take();
}

Clip decodeClip(ByteView data) {
    ByteReader reader(data);
    if (data.size() < magic.size() || !std::ranges::equal(reader.bytes(magic.size()), magic)) {
        throw Error("this is not a piece of a Raptor level");
    }
    if (const int found = reader.u16(); found != version) {
        throw Error(fmt::format("the clip has version {}, but this editor reads version {}", found, version));
    }
    Clip clip{readPattern(reader), readGroups(reader)};
    if (!reader.atEnd()) {
        reader.fail("there is data after the end of the clip");
    }
    return clip;
}

} // namespace raptor
