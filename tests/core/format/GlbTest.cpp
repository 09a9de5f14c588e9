#include "core/format/Glb.h"

#include "core/base/Limits.h"
#include "core/format/Cipher.h"
#include "tests/support/TestData.h"

#include <algorithm>

namespace raptor::test {
namespace {

constexpr int entrySize = 28;

/// A table whose entries all point at the same `size` bytes.
Bytes overlapping(int count, int size) {
    ByteWriter file;
    for (int index = 0; index <= count; ++index) {
        ByteWriter entry;
        entry.int32(0);
        entry.int32(index == 0 ? count : (count + 1) * entrySize);
        entry.int32(index == 0 ? 0 : size);
        ItemName().write(entry);
        file.bytes(encipher(entry.take()));
    }
    file.bytes(Bytes(size));
    return file.take();
}

TEST(Glb, OnlyAFlagOfExactlyOneEncrypts) {
    const Bytes plain{1, 2, 3};
    const Bytes file = writeGlb(std::vector<GlbEntry>{{{ItemName("A"), 1}, plain}, {{ItemName("B"), 3}, plain}});
    EXPECT_EQ(Bytes(file.begin(), file.begin() + 4), (Bytes{0x64, 0x9B, 0xD1, 0x09}));
    const std::vector<GlbEntry> entries = readGlb(file);
    ASSERT_EQ(entries.size(), 2U);
    EXPECT_EQ(decipher(entries[0].data), plain);
    EXPECT_TRUE(std::ranges::equal(entries[1].data, plain));
    EXPECT_EQ(entries[1].label, (ItemLabel{ItemName("B"), 3}));
}

TEST(Glb, EveryTruncationIsRefused) {
    const Bytes file = writeGlb(std::vector<GlbEntry>{{{ItemName("LAST")}, Bytes(9)}});
    for (std::size_t size = 0; size < file.size(); ++size) {
        EXPECT_THROW(readGlb(ByteView(file).first(size)), Error) << size;
    }
    EXPECT_TRUE(contains(errorOf([&] { readGlb(ByteView(file).first(60)); }), "item 0 LAST: the archive is truncated"));
}

TEST(Glb, LimitsHoldForItemsAndForOverlappingData) {
    EXPECT_EQ(countOf(readGlb(overlapping(limits::archiveItems, 0))), limits::archiveItems);
    EXPECT_TRUE(contains(errorOf([] { readGlb(overlapping(limits::archiveItems + 1, 0)); }), "65536 items"));
    EXPECT_EQ(readGlb(overlapping(512, limits::mebibyte)).size(), 512U);
    EXPECT_TRUE(contains(errorOf([] { readGlb(overlapping(513, limits::mebibyte)); }), "limit of 512 MiB"));

    const Bytes data(limits::mebibyte);
    EXPECT_TRUE(contains(errorOf([&] { writeGlb(std::vector<GlbEntry>(256, {{}, data})); }), "limit of 256 MiB"));
}

} // namespace
} // namespace raptor::test
