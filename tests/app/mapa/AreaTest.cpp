#include "app/mapa/area/AreaFile.h"
#include "app/mapa/area/AreaViews.h"
#include "app/mapa/area/Mesh.h"
#include "app/mapa/area/Vocabulary.h"
#include "tests/app/mapa/AreaBytes.h"
#include "tests/support/TestData.h"

#include <random>

namespace raptor::test {
namespace {

using namespace mapa;

Point point(float x, float y, float z) {
    return {Float::of(x), Float::of(y), Float::of(z)};
}

TEST(MapaFile, ReadsPrime) {
    const Area area = decodeArea(primeArea());
    EXPECT_EQ(area.boundsMax, point(4, 2, 1));
    EXPECT_EQ(area.objects.at(0).editorId, 0x001A0032U);
    EXPECT_EQ(area.objects.at(0).position(), point(4, 1, 0.5F));
    EXPECT_EQ(area.vertices.at(3), point(4, 2, 0));
    EXPECT_EQ(
        area.surfaces.at(0),
        (Surface{
            point(0, 0, 1), point(2, 1, 0), {{PrimitiveKind::TriangleStrip, {{0, 1, 2, 3}}}}, {{{0, 1, 3, 2, 0}}}}));
    EXPECT_EQ(area.layout, Layout());
}

TEST(MapaFile, ReadsCorruptionsVariablesHoweverTheyArePadded) {
    const Bytes usual = corruptionArea();
    EXPECT_EQ(decodeArea(usual).layout, Layout());
    for (const Bytes& file : {usual, patched(usual, 71, "06"), patched(usual, 76, "41420000 43E90000"),
                              patched(patched(usual, 71, "06"), 82, "FFFF")}) {
        Area area = decodeArea(file);
        EXPECT_EQ(area.environment, (std::vector<std::string>{"AB", "C\xE9"}));
        EXPECT_EQ(area.unknown, 42U);
        EXPECT_EQ(area.objects.at(0).guid[15], 0xFF);
        EXPECT_EQ(area.objects.at(0).position(), point(1, 2, 3));
        EXPECT_EQ(encodeArea(area), file);
        area.environment.emplace_back("longer");
        EXPECT_EQ(decodeArea(encodeArea(area)).environment, area.environment);
    }
}

TEST(MapaFile, OffsetsAreRecomputed) {
    Area area = decodeArea(primeArea());
    area.vertices.emplace_back();
    area.surfaces[0].primitives[0].list.indices.push_back(4);
    const Bytes file = encodeArea(area);
    EXPECT_EQ(file.size(), 288U);
    EXPECT_EQ(Bytes(file.begin() + 216, file.begin() + 224), fromHex("000000AC 000000C0"));
    EXPECT_EQ(decodeArea(file), area);
}

TEST(MapaFile, AnOddLayoutGivesWayToEdits) {
    for (const int edited : {0, 1}) {
        Area area = decodeArea(oddEchoesArea());
        area.surfaces[edited].primitives[0].list.indices = {2, 1, 0};
        area.surfaces.push_back(area.surfaces[0]);
        EXPECT_EQ(decodeArea(encodeArea(area)).surfaces, area.surfaces);
        area.surfaces.resize(1);
        EXPECT_EQ(decodeArea(encodeArea(area)).surfaces, area.surfaces);
    }
}

TEST(MapaFile, ErrorsNameThePlaceAndTheCause) {
    const auto errorWith = [](std::size_t at, const char* hex) {
        return errorOf([&] { decodeArea(patched(primeArea(), at, hex)); });
    };
    EXPECT_TRUE(contains(errorWith(0, "0DD0ADDE"), "byte 0: this is not a MAPA file"));
    EXPECT_TRUE(contains(errorWith(7, "04"), "byte 4: version 4 is unknown"));
    EXPECT_TRUE(contains(errorWith(44, "FFFFFFFF"), "byte 132: the file is truncated: 4294967295 vertices"));
    EXPECT_TRUE(contains(errorWith(204, "FFFFFFFF"), "surface 0: byte 204: table offset 4294967295 is out of range"));
    EXPECT_TRUE(contains(errorWith(211, "10"), "byte 208: table offset 16 is out of range"));
    EXPECT_TRUE(contains(errorWith(219, "88"), "primitive table: byte 216: 0x88 is no kind"));
    EXPECT_EQ(errorWith(238, "04"), "surface 0: border table: byte 238: index 4 is out of range: there are 4 vertices");
    EXPECT_TRUE(contains(errorOf([] { decodeArea(patched(corruptionArea(), 75, "09")); }), "do not hold 9 strings"));
    const Bytes whole = primeArea();
    for (std::size_t size = 0; size < 244; ++size) {
        EXPECT_NE(errorOf([&] { decodeArea(ByteView(whole).first(size)); }), "no error") << size;
    }
}

TEST(MapaFile, SharedTablesCannotUnfoldWithoutBound) {
    ByteWriter file(std::endian::big);
    file.bytes(fromHex("DEADD00D 00000002"));
    file.bytes(Bytes(32));
    file.bytes(fromHex("00000000 00000001 00000100"));
    file.bytes(Bytes(12));
    for (int surface = 0; surface < 256; ++surface) {
        file.bytes(Bytes(24));
        file.bytes(fromHex("0000200C 00002010"));
    }
    file.bytes(fromHex("00000000 00000001 00010000"));
    file.bytes(Bytes(0x10000));
    EXPECT_TRUE(contains(errorOf([&] { decodeArea(file.take()); }), "limit of 4 MiB"));
}

TEST(MapaFile, WhateverIsReadComesBackByteForByte) {
    std::mt19937 random(1);
    int accepted = 0;
    for (const Bytes& original : {primeArea(), oddEchoesArea(), corruptionArea()}) {
        EXPECT_EQ(encodeArea(decodeArea(original)), original);
        for (int round = 0; round < 3000; ++round) {
            Bytes file = original;
            for (int change = 0; change <= round % 4; ++change) {
                file[random() % file.size()] +=
                    static_cast<std::uint8_t>(round % 3 == 0 ? random() : random() % 17 - 8);
            }
            Area area;
            if (errorOf([&] { area = decodeArea(file); }) == "no error") {
                ++accepted;
                ASSERT_EQ(encodeArea(area), file);
            }
        }
    }
    EXPECT_GT(accepted, 2000);
}

TEST(MapaMesh, EveryPrimitiveKeepsOneWinding) {
    using Faces = std::vector<std::array<std::uint8_t, 3>>;
    const auto mesh = [](PrimitiveKind kind, const Bytes& indices) {
        return meshOf({.primitives = {{kind, {indices}}}});
    };
    using enum PrimitiveKind;
    EXPECT_EQ(mesh(TriangleStrip, {0, 1, 2, 3, 4}).triangles, (Faces{{0, 1, 2}, {2, 1, 3}, {2, 3, 4}}));
    EXPECT_EQ(mesh(TriangleStrip, {0, 0, 1, 2}).triangles, (Faces{{1, 0, 2}}));
    EXPECT_EQ(mesh(TriangleFan, {0, 1, 2, 3}).triangles, (Faces{{0, 1, 2}, {0, 2, 3}}));
    EXPECT_EQ(mesh(Quads, {4, 5, 6, 7, 8}).triangles, (Faces{{4, 5, 6}, {4, 6, 7}}));
    EXPECT_EQ(mesh(Triangles, {0, 1, 2, 3, 4}).triangles, (Faces{{0, 1, 2}}));
    EXPECT_EQ(mesh(Lines, {0, 1, 2, 3, 4}).lines, (std::vector<Bytes>{{0, 1}, {2, 3}}));
    EXPECT_EQ(mesh(LineStrip, {0, 1, 2}).lines, (std::vector<Bytes>{{0, 1, 2}}));
    EXPECT_EQ(mesh(Points, {3, 1}).points, (Bytes{3, 1}));
}

TEST(MapaExport, ObjHasTrianglesLinesAndNamedPoints) {
    EXPECT_TRUE(contains(writeObj(decodeArea(primeArea())),
                         "v 0 0 0\nv 4 0 0\nv 0 2 0\nv 4 2 0\ng surface_0\nf 1 2 3\nf 3 2 4\nl 1 2 4 3 1\n"
                         "o 0_ice_door_001A0032\ng 0_ice_door_001A0032\nv 4 1 0.5\np 5\n"));
}

TEST(MapaExport, SvgIsSeenFromAboveWithYUp) {
    const std::string svg = writeSvg(decodeArea(primeArea()));
    EXPECT_TRUE(contains(svg, "M90.00 490.00L890.00 490.00L890.00 90.00L90.00 90.00L90.00 490.00"));
    EXPECT_TRUE(contains(svg, R"(<circle cx="890.00" cy="290.00")"));
    EXPECT_TRUE(contains(svg, ">0: ice door</text>"));
    EXPECT_TRUE(contains(writeSvg({}), R"(viewBox="0 0 180 180")"));
    EXPECT_TRUE(contains(errorOf([] { writeSvg(decodeArea(patched(primeArea(), 144, "7FC00000"))); }), "vertex 1"));
}

TEST(MapaNames, DependOnTheGame) {
    EXPECT_EQ(objectTypeName(Version::Prime, 2), "ice door");
    EXPECT_EQ(objectTypeName(Version::Echoes, 2), "dark door");
    EXPECT_EQ(objectTypeName(Version::Corruption, 2), "type 2");
    EXPECT_EQ(objectVisibilityName(5), "unknown");
}

} // namespace
} // namespace raptor::test
