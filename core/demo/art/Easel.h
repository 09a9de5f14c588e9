#pragma once

#include "core/demo/art/Colours.h"
#include "core/demo/art/Shape.h"
#include "core/format/Picture.h"

namespace raptor::demo {

/// How a shape catches the light, which comes from the top left.
enum class Form : std::uint8_t {
    Flat,
    Plate, ///< bevelled
    Tube,  ///< a cylinder that runs down the picture
    Pipe,  ///< a cylinder that runs across it
    Dome,
};

/// A picture in the making. Whatever is painted outside it is dropped.
class Canvas {
public:
    Canvas(int width, int height);

    int width() const { return width_; }
    int height() const { return height_; }
    /// Clear outside the canvas.
    Ink at(int x, int y) const { return contains(x, y) ? inks_[y * width_ + x] : Ink{}; }
    void set(int x, int y, Ink ink);

    /// A shape with a `lift` casts a shadow that many pixels long on what is already there.
    void paint(const Shape& shape, Ink ink, Form form = Form::Flat, int lift = 0);
    /// Paints the shape and its mirror image, both lit from the same side.
    void paintPair(const Shape& shape, Ink ink, Form form = Form::Flat, int lift = 0);
    /// Changes the tone of what is there, in sixteenths of a shade.
    void light(const Shape& shape, int change);
    void lightPair(const Shape& shape, int change);
    /// Moves what is there to another ramp and keeps its shading, as a painted marking does.
    void dyePair(const Shape& shape, Ramp ramp);
    /// Draws a dark line around everything, so that a sprite stands out on any ground.
    void outline();
    void draw(const Canvas& other, int left, int top);

    Canvas part(int left, int top, int width, int height) const;
    Canvas flipped() const;
    Canvas transposed() const;
    Picture picture(PictureKind kind) const;

private:
    bool contains(int x, int y) const { return x >= 0 && x < width_ && y >= 0 && y < height_; }
    template <typename Visit>
    void forEach(const Shape& shape, Visit visit);

    int width_;
    int height_;
    std::vector<Ink> inks_;
};

} // namespace raptor::demo
