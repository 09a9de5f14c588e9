#include "core/format/Picture.h"

#include "core/base/ByteWriter.h"
#include "tests/support/TestData.h"

#include <algorithm>

namespace raptor::test {
namespace {

Bytes picture(std::initializer_list<int> words, const Bytes& pixels = {}, std::initializer_list<int> moreWords = {}) {
    ByteWriter writer;
    std::ranges::for_each(words, [&](int word) { writer.int32(word); });
    writer.bytes(pixels);
    std::ranges::for_each(moreWords, [&](int word) { writer.int32(word); });
    return writer.take();
}

TEST(Picture, ASpriteIsRunsOfOpaquePixelsOfAnyColour) {
    Picture sprite = Picture::blank(PictureKind::Sprite, 3, 2);
    sprite.set(1, 1, 7);
    sprite.set(2, 1, 0);
    const Bytes data = picture({0, 1, 1, 3, 2, 1, 1, 321, 2}, {7, 0}, {0, 0, -1, -1});
    EXPECT_EQ(encodePicture(sprite), data);
    EXPECT_EQ(decodePicture(data), sprite);
    for (std::size_t size = 0; size < data.size(); ++size) {
        EXPECT_THROW(decodePicture(ByteView(data).first(size)), Error) << size;
    }
}

TEST(Picture, ABlockIsOpaqueAllOver) {
    const Bytes data = picture({1, 1, 0, 2, 1}, {0, 9});
    EXPECT_EQ(decodePicture(data), (Picture{PictureKind::Block, 2, 1, {0, 9}, {1, 1}}));
    EXPECT_EQ(encodePicture(decodePicture(data)), data);
}

TEST(Picture, ARunIsClippedToThePicture) {
    const Bytes data = picture({0, 0, 0, 2, 1, -1, 0, 0, 4}, {1, 2, 3, 4}, {77, 88, -1, -1});
    EXPECT_EQ(decodePicture(data).pixels, (Bytes{2, 3}));
}

TEST(Picture, ImpossibleHeadersAndRunsAreRefused) {
    const auto errorFor = [](const Bytes& data) { return errorOf([&] { decodePicture(data); }); };
    EXPECT_TRUE(contains(errorFor(picture({2, 0, 0, 1, 1})), "picture type 2"));
    EXPECT_TRUE(contains(errorFor(picture({1, 0, 0, 4097, 1})), "4097 by 1"));
    EXPECT_TRUE(contains(errorFor(picture({0, 0, 0, 1, -1})), "1 by -1"));
    EXPECT_TRUE(contains(errorFor(picture({0, 0, 0, 1, 1, 0, 0, 0, -5})), "byte 20: a sprite cannot have a run"));
}

} // namespace
} // namespace raptor::test
