#pragma once

#include <vector>

namespace raptor::demo {

struct Point {
    int x = 0;
    int y = 0;
};

/// The pixels `left` to `right` - 1 of one row.
struct Span {
    int left = 0;
    int right = 0;
};

/// A figure with one span in each row, from `top` down.
struct Shape {
    int top = 0;
    std::vector<Span> rows;

    Span row(int y) const;
    Shape moved(int right, int down) const;
    /// Reflected about the middle of a picture that is `width` wide.
    Shape flipped(int width) const;
};

Shape box(int left, int top, int width, int height);
Shape oval(int left, int top, int width, int height);
Shape disc(Point centre, int radius);
/// A box with its corners cut off.
Shape chamfered(int left, int top, int width, int height, int cut);
/// Vertices lie on pixel corners. Hollows in the top or bottom edge are filled in.
Shape polygon(const std::vector<Point>& vertices);
/// A figure that is symmetric about `axis`, from its (half width, y) at a few rows, top first.
Shape spindle(int axis, const std::vector<Point>& profile);
/// A bar from `centre` outward, at an angle in 256ths of a turn.
Shape spoke(Point centre, int angle, int length, int width);

} // namespace raptor::demo
