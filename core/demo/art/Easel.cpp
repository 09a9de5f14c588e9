#include "core/demo/art/Easel.h"

#include <algorithm>

namespace raptor::demo {
namespace {

/// -64..64 across a stretch of pixels.
int across(int position, int first, int count) {
    return (2 * (position - first) + 1 - count) * 64 / count;
}

int curvedLight(int position) {
    return 40 - (position + 22) * (position + 22) / 54;
}

int bevelLight(const Shape& shape, Span span, int x, int y) {
    const Span above = shape.row(y - 1);
    const Span below = shape.row(y + 1);
    const bool facesLight = x == span.left || x < above.left || x >= above.right;
    const bool facesAway = x == span.right - 1 || x < below.left || x >= below.right;
    return (facesLight ? 36 : 0) - (facesAway ? 36 : 0);
}

} // namespace

Canvas::Canvas(int width, int height)
    : width_(width), height_(height), inks_(static_cast<std::size_t>(width) * height) {}

template <typename Visit>
void Canvas::forEach(const Shape& shape, Visit visit) {
    const int bottom = std::min(height_, shape.top + countOf(shape.rows));
    for (int y = std::max(shape.top, 0); y < bottom; ++y) {
        const Span span = shape.rows[y - shape.top];
        const int right = std::min(span.right, width_);
        Ink* row = &inks_[static_cast<std::size_t>(y) * width_];
        for (int x = std::max(span.left, 0); x < right; ++x) {
            visit(row[x], span, x, y);
        }
    }
}

void Canvas::set(int x, int y, Ink ink) {
    if (contains(x, y)) {
        inks_[y * width_ + x] = ink;
    }
}

void Canvas::paint(const Shape& shape, Ink ink, Form form, int lift) {
    if (lift > 0) {
        light(shape.moved(lift, lift), -48);
    }
    const int rows = countOf(shape.rows);
    forEach(shape, [&](Ink& pixel, Span span, int x, int y) {
        const int u = across(x, span.left, span.right - span.left);
        const int v = across(y, shape.top, rows);
        int change = 0;
        switch (form) {
        case Form::Flat: break;
        case Form::Plate: change = bevelLight(shape, span, x, y) - (u + v) / 10; break;
        case Form::Tube: change = curvedLight(u); break;
        case Form::Pipe: change = curvedLight(v); break;
        case Form::Dome: change = (curvedLight(u) + curvedLight(v)) * 2 / 3; break;
        }
        pixel = lit(ink, change);
    });
}

void Canvas::paintPair(const Shape& shape, Ink ink, Form form, int lift) {
    paint(shape, ink, form, lift);
    paint(shape.flipped(width_), lit(ink, form == Form::Flat ? 0 : -14), form, lift);
}

void Canvas::light(const Shape& shape, int change) {
    forEach(shape, [&](Ink& pixel, Span, int, int) { pixel = lit(pixel, change); });
}

void Canvas::lightPair(const Shape& shape, int change) {
    light(shape, change);
    light(shape.flipped(width_), change);
}

void Canvas::dyePair(const Shape& shape, Ramp ramp) {
    for (const Shape& side : {shape, shape.flipped(width_)}) {
        forEach(side, [&](Ink& pixel, Span, int, int) {
            if (pixel.ramp != Ink::clear) {
                pixel.ramp = ramp.number;
            }
        });
    }
}

void Canvas::outline() {
    const Canvas before = *this;
    forEach(box(0, 0, width_, height_), [&](Ink& pixel, Span, int x, int y) {
        if (pixel.ramp == Ink::clear &&
            (before.at(x - 1, y).ramp != Ink::clear || before.at(x + 1, y).ramp != Ink::clear ||
             before.at(x, y - 1).ramp != Ink::clear || before.at(x, y + 1).ramp != Ink::clear)) {
            pixel = steel(2);
        }
    });
}

void Canvas::draw(const Canvas& other, int left, int top) {
    forEach(box(left, top, other.width_, other.height_), [&](Ink& pixel, Span, int x, int y) {
        if (const Ink ink = other.at(x - left, y - top); ink.ramp != Ink::clear) {
            pixel = ink;
        }
    });
}

Canvas Canvas::part(int left, int top, int width, int height) const {
    Canvas result(width, height);
    result.draw(*this, -left, -top);
    return result;
}

Canvas Canvas::flipped() const {
    Canvas result = *this;
    result.forEach(box(0, 0, width_, height_), [&](Ink& pixel, Span, int x, int y) { pixel = at(width_ - 1 - x, y); });
    return result;
}

Canvas Canvas::transposed() const {
    Canvas result(height(), width());
    result.forEach(box(0, 0, height(), width()),
                   [&](Ink& pixel, Span, int row, int column) { pixel = at(column, row); });
    return result;
}

Picture Canvas::picture(PictureKind kind) const {
    Picture result = Picture::blank(kind, width_, height_);
    std::uint8_t* pixel = result.pixels.data();
    std::uint8_t* opaque = result.opaque.data();
    for (const Ink *ink = inks_.data(), *end = ink + inks_.size(); ink != end; ++ink, ++pixel, ++opaque) {
        if (ink->ramp != Ink::clear) {
            *pixel = paletteIndex(*ink);
            *opaque = 1;
        }
    }
    return result;
}

} // namespace raptor::demo
