#include "core/store/RecoveryFormat.h"

#include "core/base/Limits.h"
#include "core/files/StoredJson.h"

#include <fmt/format.h>

#include <algorithm>

namespace raptor {
namespace {

constexpr std::string_view signature = "RAPTORRECOVERY\r\n";
constexpr int recoveryVersion = 3;

void writeBlock(ByteWriter& writer, ByteView block) {
    writer.int32(countOf(block));
    writer.bytes(block);
}

ByteView readBlock(ByteReader& reader) {
    return reader.bytes(reader.u32());
}

std::string readText(ByteReader& reader) {
    const ByteView block = readBlock(reader);
    return {block.begin(), block.end()};
}

int readBelow(ByteReader& reader, int end, std::string_view what) {
    const std::size_t position = reader.position();
    const std::int32_t value = reader.i32();
    if (value < 0 || value >= end) {
        ByteReader::failAt(position, fmt::format("{} cannot be {}", what, value));
    }
    return value;
}

void writeKey(ByteWriter& writer, const ItemKey& key) {
    writer.int32(key.archive);
    writeBlock(writer, viewOf(std::string_view(key.anchor)));
    writer.int32(key.occurrence);
    writer.int32(key.distance);
}

ItemKey readKey(ByteReader& reader) {
    ItemKey key;
    key.archive = readBelow(reader, archiveCount, "an archive's number");
    key.anchor = readText(reader);
    key.occurrence = readBelow(reader, limits::archiveItems, "an item's occurrence");
    key.distance = readBelow(reader, limits::archiveItems, "an item's distance");
    return key;
}

ItemPtr readRecoveredItem(ByteReader& reader, const ItemKey& key) {
    ItemLabel label;
    label.name = ItemName::read(reader);
    if (label.name.text() != (key.distance == 0 ? key.anchor : "")) {
        reader.fail("an item's name does not match its key");
    }
    label.flags = reader.u32();
    const ByteView bytes = readBlock(reader);
    return Item::fromBytes(label, Bytes(bytes.begin(), bytes.end()));
}

} // namespace

std::string fingerprintOf(const ItemPtr& item) {
    return item ? fmt::format("{}:{}", sha256Of(item->bytes()), item->label().flags) : std::string();
}

Bytes encodeUnsavedWork(const UnsavedWork& work) {
    ByteWriter writer;
    writer.text(signature);
    writer.int32(work.hasMods() ? 3 : work.hasNames() ? 2 : 1);
    writer.int32(work.time);
    writer.int32(work.time >> 32);
    writeBlock(writer, viewOf(std::string_view(work.gameFolder)));
    writer.int32(countOf(work.patches));
    for (int index = 0; index < countOf(work.patches); ++index) {
        const ItemPatch& patch = work.patches[index];
        writeKey(writer, patch.key);
        writeBlock(writer, viewOf(std::string_view(work.replaced[index])));
        writer.int32(static_cast<int>(patch.placement));
        writeKey(writer, patch.follows);
        writer.int32(patch.item ? 1 : 0);
        if (patch.item) {
            patch.item->label().name.write(writer);
            writer.int32(patch.item->label().flags);
            writeBlock(writer, patch.item->bytes());
        }
    }
    if (work.hasNames() || work.hasMods()) {
        writeBlock(writer, work.savedNames);
        writeBlock(writer, work.editedNames);
    }
    if (work.hasMods()) {
        writeBlock(writer, work.savedMods);
        writeBlock(writer, work.editedMods);
    }
    return writer.take();
}

UnsavedWork decodeUnsavedWork(ByteView data) {
    ByteReader reader(data);
    if (data.size() < signature.size() || !std::ranges::equal(reader.bytes(signature.size()), viewOf(signature))) {
        ByteReader::failAt(0, "this is not a recovery file");
    }
    const std::uint32_t found = reader.u32();
    if (found > recoveryVersion) {
        throw laterVersion(found, recoveryVersion);
    }
    UnsavedWork work;
    const std::uint64_t timeLow = reader.u32();
    work.time = static_cast<std::int64_t>(timeLow | std::uint64_t{reader.u32()} << 32);
    work.gameFolder = readText(reader);
    // Every item of every archive may be removed, and as many added.
    const int count = readBelow(reader, 2 * archiveCount * limits::archiveItems + 1, "the number of items");
    for (int index = 0; index < count; ++index) {
        ItemPatch& patch = work.patches.emplace_back();
        patch.key = readKey(reader);
        work.replaced.push_back(readText(reader));
        patch.placement =
            static_cast<Placement>(readBelow(reader, static_cast<int>(Placement::Last) + 1, "a placement"));
        patch.follows = readKey(reader);
        if (readBelow(reader, 2, "an item's presence") == 1) {
            patch.item = readRecoveredItem(reader, patch.key);
        }
    }
    // Each version after the first adds two blocks.
    const std::array files{&work.savedNames, &work.editedNames, &work.savedMods, &work.editedMods};
    for (std::uint32_t index = 0; index + 2 < 2 * found; ++index) {
        const ByteView block = readBlock(reader);
        files[index]->assign(block.begin(), block.end());
    }
    if (!reader.atEnd()) {
        reader.fail("there is data after the last item");
    }
    return work;
}

} // namespace raptor
