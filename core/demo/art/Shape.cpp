#include "core/demo/art/Shape.h"

#include "core/base/Bytes.h"
#include "core/demo/Noise.h"

#include <algorithm>
#include <limits>

namespace raptor::demo {
namespace {

/// Takes the pixels whose centres are inside. The vertices are in units of 1 / `scale` pixel.
Shape rasterise(const std::vector<Point>& vertices, int scale) {
    const auto [highest, lowest] = std::ranges::minmax(vertices, {}, &Point::y);
    Shape shape{highest.y / scale, {}};
    for (int y = shape.top; y * scale < lowest.y; ++y) {
        const int line = (2 * y + 1) * scale;
        Span span{std::numeric_limits<int>::max(), std::numeric_limits<int>::min()};
        Point from = vertices.back();
        for (const Point to : vertices) {
            if ((2 * from.y <= line) != (2 * to.y <= line)) {
                const int x =
                    (2 * from.x + (to.x - from.x) * (line - 2 * from.y) / (to.y - from.y) + scale) / (2 * scale);
                span = {std::min(span.left, x), std::max(span.right, x)};
            }
            from = to;
        }
        shape.rows.push_back(span.left < span.right ? span : Span{});
    }
    return shape;
}

} // namespace

Span Shape::row(int y) const {
    return hasIndex(rows, y - top) ? rows[y - top] : Span{};
}

Shape Shape::moved(int right, int down) const {
    Shape result{top + down, rows};
    for (Span& span : result.rows) {
        span = {span.left + right, span.right + right};
    }
    return result;
}

Shape Shape::flipped(int width) const {
    Shape result = *this;
    for (Span& span : result.rows) {
        span = {width - span.right, width - span.left};
    }
    return result;
}

Shape box(int left, int top, int width, int height) {
    return {top, std::vector<Span>(height, {left, left + width})};
}

Shape oval(int left, int top, int width, int height) {
    Shape shape = box(left, top, width, height);
    for (int y = 0; y < height; ++y) {
        const int down = (2 * y + 1 - height) * width;
        int inset = 0;
        for (; 2 * inset < width; ++inset) {
            const int across = (2 * inset + 1 - width) * height;
            if (across * across + down * down <= width * width * height * height) {
                break;
            }
        }
        shape.rows[y] = {left + inset, left + width - inset};
    }
    return shape;
}

Shape disc(Point centre, int radius) {
    return oval(centre.x - radius, centre.y - radius, 2 * radius, 2 * radius);
}

Shape chamfered(int left, int top, int width, int height, int cut) {
    Shape shape = box(left, top, width, height);
    for (int y = 0; y < cut; ++y) {
        shape.rows[y] = shape.rows[height - 1 - y] = {left + cut - y, left + width - cut + y};
    }
    return shape;
}

Shape polygon(const std::vector<Point>& vertices) {
    return rasterise(vertices, 1);
}

Shape spindle(int axis, const std::vector<Point>& profile) {
    std::vector<Point> outline = profile;
    outline.push_back({0, profile.back().y});
    outline.push_back({0, profile.front().y});
    Shape shape = polygon(outline);
    for (Span& span : shape.rows) {
        span = {axis - span.right, axis + span.right};
    }
    return shape;
}

Shape spoke(Point centre, int angle, int length, int width) {
    const Point hub{centre.x * 256, centre.y * 256};
    const Point tip{hub.x + cosine(angle) * length, hub.y + sine(angle) * length};
    const Point side{-sine(angle) * width / 2, cosine(angle) * width / 2};
    return rasterise({{hub.x + side.x, hub.y + side.y},
                      {tip.x + side.x, tip.y + side.y},
                      {tip.x - side.x, tip.y - side.y},
                      {hub.x - side.x, hub.y - side.y}},
                     256);
}

} // namespace raptor::demo
