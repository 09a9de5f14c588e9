#pragma once

#include "app/mapa/area/Area.h"

#include <string_view>

namespace raptor::mapa {

struct PrimitiveName {
    PrimitiveKind kind;
    std::string_view name;
};

inline constexpr auto primitiveNames = std::to_array<PrimitiveName>({
    {PrimitiveKind::Quads, "quads"},
    {PrimitiveKind::Triangles, "triangles"},
    {PrimitiveKind::TriangleStrip, "triangle strip"},
    {PrimitiveKind::TriangleFan, "triangle fan"},
    {PrimitiveKind::Lines, "lines"},
    {PrimitiveKind::LineStrip, "line strip"},
    {PrimitiveKind::Points, "points"},
});

/// Throws unless it is 2, 3 or 5.
Version versionOf(std::uint32_t number);
std::string_view gameName(Version version);

/// "ice door", or "type 40" where the game's meaning is not known.
std::string objectTypeName(Version version, std::uint32_t type);
/// The lowest type with this name, which is in lower case.
std::optional<std::uint32_t> objectTypeNamed(Version version, std::string_view name);

/// Each gives "unknown" for a value that has no known meaning.
std::string_view areaTypeName(Version version, std::uint32_t type);
std::string_view areaVisibilityName(std::uint32_t visibility);
std::string_view objectVisibilityName(std::uint32_t visibility);

} // namespace raptor::mapa
