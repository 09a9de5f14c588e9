#include "app/mapa/area/Mesh.h"

#include "core/base/Error.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace raptor::mapa {
namespace {

void addLine(Mesh& mesh, ByteView indices) {
    if (indices.size() >= 2) {
        mesh.lines.emplace_back(indices.begin(), indices.end());
    }
}

void addPrimitive(Mesh& mesh, PrimitiveKind kind, ByteView indices) {
    const auto triangle = [&](std::size_t a, std::size_t b, std::size_t c) {
        if (indices[a] != indices[b] && indices[b] != indices[c] && indices[a] != indices[c]) {
            mesh.triangles.push_back({indices[a], indices[b], indices[c]});
        }
    };
    const auto forEachShape = [&](std::size_t size, std::size_t step, const auto& add) {
        for (std::size_t first = 0; first + size <= indices.size(); first += step) {
            add(first);
        }
    };
    switch (kind) {
    case PrimitiveKind::Quads:
        return forEachShape(4, 4, [&](std::size_t at) {
            triangle(at, at + 1, at + 2);
            triangle(at, at + 2, at + 3);
        });
    case PrimitiveKind::Triangles: return forEachShape(3, 3, [&](std::size_t at) { triangle(at, at + 1, at + 2); });
    case PrimitiveKind::TriangleStrip:
        // Every second triangle of a strip is listed the other way round.
        return forEachShape(3, 1, [&](std::size_t at) { triangle(at + at % 2, at + 1 - at % 2, at + 2); });
    case PrimitiveKind::TriangleFan: return forEachShape(3, 1, [&](std::size_t at) { triangle(0, at + 1, at + 2); });
    case PrimitiveKind::Lines:
        return forEachShape(2, 2, [&](std::size_t at) { addLine(mesh, indices.subspan(at, 2)); });
    case PrimitiveKind::LineStrip: return addLine(mesh, indices);
    case PrimitiveKind::Points: mesh.points.insert(mesh.points.end(), indices.begin(), indices.end());
    }
}

void requireFinite(const Point& point, std::string_view what, int number) {
    if (!std::ranges::all_of(point, [](Float each) { return std::isfinite(each.value()); })) {
        throw Error(fmt::format("{} {}", what, number), "it cannot be drawn: its position is infinite or not a number");
    }
}

} // namespace

Mesh meshOf(const Surface& surface) {
    Mesh mesh;
    for (const Primitive& primitive : surface.primitives) {
        addPrimitive(mesh, primitive.kind, primitive.list.indices);
    }
    for (const IndexList& border : surface.borders) {
        addLine(mesh, border.indices);
    }
    return mesh;
}

void requireFinitePositions(const Area& area) {
    for (int number = 0; number < countOf(area.vertices); ++number) {
        requireFinite(area.vertices[number], "vertex", number);
    }
    for (int number = 0; number < countOf(area.objects); ++number) {
        requireFinite(area.objects[number].position(), "object", number);
    }
}

} // namespace raptor::mapa
