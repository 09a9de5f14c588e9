#include "core/format/Glb.h"

#include "core/base/Error.h"
#include "core/base/Limits.h"
#include "core/format/Cipher.h"

#include <fmt/format.h>

#include <algorithm>

namespace raptor {
namespace {

constexpr std::size_t entrySize = 28;

struct TableEntry {
    ItemLabel label;
    std::size_t offset = 0;
    std::size_t size = 0;
};

TableEntry readEntry(ByteReader& file) {
    const Bytes plain = decipher(file.bytes(entrySize));
    ByteReader reader(plain);
    TableEntry entry;
    entry.label.flags = reader.u32();
    entry.offset = reader.u32();
    entry.size = reader.u32();
    entry.label.name = ItemName::read(reader);
    return entry;
}

void writeEntry(ByteWriter& file, const TableEntry& entry) {
    ByteWriter writer;
    writer.int32(entry.label.flags);
    writer.int32(static_cast<std::int64_t>(entry.offset));
    writer.int32(static_cast<std::int64_t>(entry.size));
    entry.label.name.write(writer);
    file.bytes(encipher(writer.take()));
}

void checkSignature(ByteView file) {
    const auto startsWith = [&](std::array<std::uint8_t, 4> signature) {
        return file.size() >= signature.size() && std::ranges::equal(file.first(signature.size()), signature);
    };
    if (file.empty()) {
        throw Error("the file is empty");
    }
    if (startsWith({'g', 'l', 'T', 'F'})) {
        ByteReader::failAt(0, "this is a glTF 3D model, not a Raptor archive; they only share the extension");
    }
    if (!startsWith({0x64, 0x9B, 0xD1, 0x09})) {
        ByteReader::failAt(0, "this is not a Raptor archive: it does not start with 64 9B D1 09");
    }
    if (file.size() < entrySize) {
        ByteReader::failAt(file.size(), "the archive is truncated inside its header");
    }
}

void checkLimits(std::size_t itemCount, std::size_t fileSize) {
    if (itemCount > limits::archiveItems) {
        throw Error(
            fmt::format("{} items are more than the {} that an archive can hold", itemCount, limits::archiveItems));
    }
    if (fileSize > limits::archiveBytes) {
        throw Error(fmt::format("{} bytes are more than the limit of {} MiB for an archive", fileSize,
                                limits::archiveBytes / limits::mebibyte));
    }
}

} // namespace

std::vector<GlbEntry> readGlb(ByteView file) {
    checkSignature(file);
    ByteReader reader(file);
    const std::size_t count = readEntry(reader).offset;
    checkLimits(count, file.size());
    if (count * entrySize > reader.remaining()) {
        ByteReader::failAt(file.size(), fmt::format("the archive is truncated inside its table of {} items", count));
    }

    std::vector<GlbEntry> entries;
    entries.reserve(count);
    std::size_t total = 0;
    for (std::size_t index = 0; index < count; ++index) {
        const TableEntry entry = readEntry(reader);
        // Nothing is read for a marker, so its offset may be anything.
        if (entry.size == 0) {
            entries.push_back({entry.label, {}});
            continue;
        }
        if (entry.offset > file.size() || entry.size > file.size() - entry.offset) {
            const std::string name = entry.label.name.printable();
            throw Error(fmt::format("item {}{}{}", index, name.empty() ? "" : " ", name),
                        fmt::format("the archive is truncated: the item ends at byte {}, but the file has {} bytes",
                                    std::uint64_t{entry.offset} + entry.size, file.size()));
        }
        total += entry.size;
        if (total > limits::archiveItemBytes) {
            throw Error(fmt::format("item {}", index), fmt::format("the items add up to more than the limit of {} MiB",
                                                                   limits::archiveItemBytes / limits::mebibyte));
        }
        entries.push_back({entry.label, file.subspan(entry.offset, entry.size)});
    }
    return entries;
}

Bytes writeGlb(std::span<const GlbEntry> entries) {
    std::size_t offset = (entries.size() + 1) * entrySize;
    std::size_t total = offset;
    for (const GlbEntry& entry : entries) {
        total += entry.data.size();
    }
    checkLimits(entries.size(), total);

    ByteWriter file;
    file.reserve(total);
    writeEntry(file, {.offset = entries.size()});
    for (const GlbEntry& entry : entries) {
        writeEntry(file, {entry.label, offset, entry.data.size()});
        offset += entry.data.size();
    }
    for (const GlbEntry& entry : entries) {
        if (entry.label.isEncrypted()) {
            file.bytes(encipher(entry.data));
        } else {
            file.bytes(entry.data);
        }
    }
    return file.take();
}

} // namespace raptor
