#pragma once

#include "core/base/Bytes.h"

#include <array>
#include <bit>
#include <optional>
#include <string>

/// MAPA, the minimap model of one room in the Metroid Prime series.
namespace raptor::mapa {

enum class Version : std::uint8_t { Prime = 2, Echoes = 3, Corruption = 5 };

/// A float kept as its bits, so that -0 and every NaN are written as they were read.
struct Float {
    std::uint32_t bits = 0;

    static Float of(float value) { return {std::bit_cast<std::uint32_t>(value)}; }
    float value() const { return std::bit_cast<float>(bits); }
    bool operator==(const Float&) const = default;
};

/// x, y and z, of which z points up.
using Point = std::array<Float, 3>;

/// A door, station or other mark on the map.
struct Object {
    using Reserved = std::array<std::uint32_t, 5>;
    static constexpr Reserved usualReserved{~0U, ~0U, ~0U, ~0U, ~0U};

    std::uint32_t type = 0;
    std::uint32_t visibility = 0;
    std::uint32_t editorId = 0;
    /// The saved state's GUID; only in Corruption.
    std::array<std::uint8_t, 16> guid{};
    /// By rows, with the position in the last column.
    std::array<std::array<Float, 4>, 3> transform{};
    /// The word before the transform, and the four after it.
    Reserved reserved = usualReserved;

    Point position() const { return {transform[0][3], transform[1][3], transform[2][3]}; }
    bool operator==(const Object&) const = default;
};

enum class PrimitiveKind : std::uint8_t {
    Quads = 0x80,
    Triangles = 0x90,
    TriangleStrip = 0x98,
    TriangleFan = 0xA0,
    Lines = 0xA8,
    LineStrip = 0xB0,
    Points = 0xB8,
};

struct IndexList {
    /// Each is less than the area's number of vertices.
    Bytes indices;
    /// As many of these as are needed fill the list to a multiple of 4 bytes.
    std::array<std::uint8_t, 3> padding{};

    bool operator==(const IndexList&) const = default;
};

struct Primitive {
    PrimitiveKind kind = PrimitiveKind::Triangles;
    IndexList list;

    bool operator==(const Primitive&) const = default;
};

struct Surface {
    Point normal{};
    Point centre{};
    std::vector<Primitive> primitives;
    /// Line strips.
    std::vector<IndexList> borders;

    bool operator==(const Surface&) const = default;
};

enum class TableKind : std::uint8_t { Primitives, Borders };

/// Where one of a surface's two tables lies, relative to the end of the tables before it.
struct TablePlace {
    int surface = 0;
    TableKind kind = TableKind::Primitives;
    /// Unused bytes before the table.
    Bytes gap;
    /// How far before that end the table starts, if it shares bytes with others.
    std::uint32_t overlap = 0;

    bool operator==(const TablePlace&) const = default;
};

/// The environment variables as a file stores them.
struct EnvironmentBlock {
    std::uint32_t size = 0;
    std::uint32_t count = 0;
    /// With the padding to 4 bytes, whether or not `size` counts it.
    Bytes bytes;

    bool operator==(const EnvironmentBlock&) const = default;
};

/// How a file departs from the usual layout; all empty if it does not. The writer disregards whatever an edit has made
/// untrue, so this can never spoil an area.
struct Layout {
    /// In file order.
    std::vector<TablePlace> tables;
    /// What follows the tables.
    std::optional<Bytes> ending;
    std::optional<EnvironmentBlock> environment;

    bool operator==(const Layout&) const = default;
};

struct Area {
    Version version = Version::Prime;
    /// In Echoes, 0 is the light world and 1 the dark.
    std::uint32_t type = 0;
    std::uint32_t visibility = 0;
    Point boundsMin{};
    Point boundsMax{};
    /// Not in Prime.
    Point adjustment{};
    /// Both only in Corruption. The variables are bytes without a NUL.
    std::uint32_t unknown = 0;
    std::vector<std::string> environment;

    std::vector<Object> objects;
    std::vector<Point> vertices;
    std::vector<Surface> surfaces;
    Layout layout;

    bool operator==(const Area&) const = default;
};

} // namespace raptor::mapa
