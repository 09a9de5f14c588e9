#include "app/mapa/area/AreaViews.h"
#include "app/mapa/area/Mesh.h"
#include "app/mapa/area/Vocabulary.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

namespace raptor::mapa {
namespace {

constexpr double longerSide = 800;
/// Room for the label of an object at the edge.
constexpr double margin = 90;
constexpr double labelHeight = 16;
constexpr double labelWidth = 140;
constexpr int mostStackedLabels = 8;

struct Spot {
    double x = 0;
    double y = 0;
};

/// Fits what is drawn onto the page. The header's bounding box is of no use here: an edit may have left it stale.
class TopView {
public:
    explicit TopView(const Area& area) {
        std::ranges::for_each(area.vertices, [&](const Point& vertex) { include(vertex); });
        std::ranges::for_each(area.objects, [&](const Object& object) { include(object.position()); });
        const double extent = std::max(most_.x - least_.x, most_.y - least_.y);
        scale_ = extent > 0 ? longerSide / extent : 1;
    }

    Spot size() const {
        return {(most_.x - least_.x) * scale_ + 2 * margin, (most_.y - least_.y) * scale_ + 2 * margin};
    }
    Spot place(const Point& point) const {
        return {(point[0].value() - least_.x) * scale_ + margin, (most_.y - point[1].value()) * scale_ + margin};
    }

private:
    void include(const Point& point) {
        const Spot spot{point[0].value(), point[1].value()};
        least_ = isEmpty_ ? spot : Spot{std::min(least_.x, spot.x), std::min(least_.y, spot.y)};
        most_ = isEmpty_ ? spot : Spot{std::max(most_.x, spot.x), std::max(most_.y, spot.y)};
        isEmpty_ = false;
    }

    bool isEmpty_ = true;
    Spot least_;
    Spot most_;
    double scale_ = 1;
};

std::string pathThrough(std::span<const Spot> spots, ByteView indices) {
    std::string path;
    for (const std::uint8_t index : indices) {
        path += fmt::format("{}{:.2f} {:.2f}", path.empty() ? 'M' : 'L', spots[index].x, spots[index].y);
    }
    return path;
}

/// One path has no seams between its triangles. They must all turn one way, or overlapping ones would cancel.
std::string fillOf(const Mesh& mesh, std::span<const Spot> spots) {
    std::string path;
    for (std::array<std::uint8_t, 3> triangle : mesh.triangles) {
        const auto [a, b, c] = std::array{spots[triangle[0]], spots[triangle[1]], spots[triangle[2]]};
        if ((b.x - a.x) * (c.y - a.y) < (b.y - a.y) * (c.x - a.x)) {
            std::ranges::reverse(triangle);
        }
        path += pathThrough(spots, triangle) + 'Z';
    }
    return path.empty() ? "" : fmt::format("<path d=\"{}\"/>\n", path);
}

std::string strokesOf(const Mesh& mesh, std::span<const Spot> spots) {
    std::string path;
    for (const Bytes& line : mesh.lines) {
        path += pathThrough(spots, line);
    }
    for (const std::uint8_t point : mesh.points) {
        path += pathThrough(spots, std::array{point, point});
    }
    return path.empty() ? "" : fmt::format("<path d=\"{}\"/>\n", path);
}

std::string objectsOf(const Area& area, const TopView& view) {
    std::string svg;
    // Objects above one another share a spot, so a label whose cell is taken moves down.
    std::set<std::pair<long, long>> takenCells;
    for (int number = 0; number < countOf(area.objects); ++number) {
        const Object& object = area.objects[number];
        const Spot spot = view.place(object.position());
        int line = 0;
        while (line < mostStackedLabels &&
               !takenCells.emplace(std::lround(spot.x / labelWidth), std::lround(spot.y / labelHeight) + line).second) {
            ++line;
        }
        const double baseline = spot.y - 10 + (line == 0 ? 0 : (line + 1) * labelHeight);
        svg += fmt::format("<circle cx=\"{0:.2f}\" cy=\"{1:.2f}\" r=\"5\" fill=\"#d9480f\"/>\n"
                           "<text x=\"{0:.2f}\" y=\"{2:.2f}\">{3}: {4}</text>\n",
                           spot.x, spot.y, baseline, number, objectTypeName(area.version, object.type));
    }
    return svg;
}

} // namespace

std::string writeSvg(const Area& area) {
    requireFinitePositions(area);
    const TopView view(area);
    std::vector<Spot> spots;
    for (const Point& vertex : area.vertices) {
        spots.push_back(view.place(vertex));
    }
    std::string fills;
    std::string strokes;
    for (const Surface& surface : area.surfaces) {
        const Mesh mesh = meshOf(surface);
        fills += fillOf(mesh, spots);
        strokes += strokesOf(mesh, spots);
    }
    return fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" width="{0:.0f}" height="{1:.0f}" viewBox="0 0 {0:.0f} {1:.0f}">
<title>A minimap area of {2}</title>
<rect width="100%" height="100%" fill="#ffffff"/>
<g id="surfaces" fill="#4c8fd6" fill-opacity="0.3">
{3}</g>
<g id="borders" fill="none" stroke="#17406b" stroke-width="1.5" stroke-linecap="round" stroke-linejoin="round">
{4}</g>
<g id="objects" font-family="sans-serif" font-size="13" text-anchor="middle">
{5}</g>
</svg>
)",
                       view.size().x, view.size().y, gameName(area.version), fills, strokes, objectsOf(area, view));
}

} // namespace raptor::mapa
