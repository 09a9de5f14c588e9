#include "app/mapa/area/AreaViews.h"
#include "app/mapa/area/Mesh.h"
#include "app/mapa/area/Vocabulary.h"

#include <fmt/format.h>

#include <algorithm>

namespace raptor::mapa {
namespace {

std::string vertexLine(const Point& point) {
    return fmt::format("v {} {} {}\n", point[0].value(), point[1].value(), point[2].value());
}

/// OBJ counts vertices from 1.
void addElement(std::string& obj, char keyword, ByteView indices) {
    obj += keyword;
    for (const int index : indices) {
        fmt::format_to(std::back_inserter(obj), " {}", index + 1);
    }
    obj += '\n';
}

} // namespace

std::string writeObj(const Area& area) {
    requireFinitePositions(area);
    std::string obj = fmt::format("# A minimap area of {}. Z points up.\no area\n", gameName(area.version));
    for (const Point& vertex : area.vertices) {
        obj += vertexLine(vertex);
    }
    for (int number = 0; number < countOf(area.surfaces); ++number) {
        const Mesh mesh = meshOf(area.surfaces[number]);
        obj += fmt::format("g surface_{}\n", number);
        for (const auto& triangle : mesh.triangles) {
            addElement(obj, 'f', triangle);
        }
        for (const Bytes& line : mesh.lines) {
            addElement(obj, 'l', line);
        }
        if (!mesh.points.empty()) {
            addElement(obj, 'p', mesh.points);
        }
    }
    for (std::size_t number = 0; number < area.objects.size(); ++number) {
        const Object& object = area.objects[number];
        std::string name =
            fmt::format("{} {} {:08X}", number, objectTypeName(area.version, object.type), object.editorId);
        std::ranges::replace(name, ' ', '_');
        obj += fmt::format("o {0}\ng {0}\n{1}p {2}\n", name, vertexLine(object.position()),
                           area.vertices.size() + number + 1);
    }
    return obj;
}

} // namespace raptor::mapa
