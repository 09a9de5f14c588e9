#include "core/render/MenuPainter.h"

#include "core/project/Bank.h"
#include "core/render/PaletteCycle.h"

namespace raptor {
namespace {

constexpr int bevelChange = 9;

PixelBox insetBy(PixelBox box, int by) {
    return {box.x + by, box.y + by, box.width - 2 * by, box.height - 2 * by};
}

/// Rounds down also where `size` does not fit.
int centred(int start, int room, int size) {
    return start + ((room - size) >> 1);
}

PixelBox clippedToScreen(PixelBox box) {
    const Pixel corner{std::max(box.x, 0), std::max(box.y, 0)};
    return {corner.x, corner.y, std::min(box.x + box.width, screenWidth) - corner.x,
            std::min(box.y + box.height, screenHeight) - corner.y};
}

class MenuPainter {
public:
    MenuPainter(const Project& project, const Menu& menu) : project_(project), menu_(menu) {
        const Palette palette = cycledPalette(gamePalette(project), 0);
        lighter_ = shadeTable(palette, bevelChange, firstCyclingColour);
        darker_ = shadeTable(palette, -bevelChange, firstCyclingColour);
    }

    TextPreview paint(int textField, ByteView text) {
        paintBackground();
        std::vector<TextWarning> warnings;
        for (int number = 0; number < countOf(menu_.fields); ++number) {
            const MenuField& field = menu_.fields[number];
            if (field.kind == field_kind::off) {
                continue;
            }
            const PixelBox box = menu_.boxOf(field);
            const Item* item = itemNamedExactly(project_, field.picture.text());
            paintShadow(field, box, item);
            Typesetter setter(canvas_, project_, field);
            if (number == textField) {
                setter.layOut(text, box);
                warnings = setter.takeWarnings();
            } else if (!field.drawsItem()) {
                paintPlain(field, box, setter);
            } else if (item) {
                paintItem(field, box, *item, setter);
            }
        }
        return {canvas_.take(), std::move(warnings)};
    }

private:
    void paintBackground() {
        const PixelBox box = menu_.box();
        const auto [x, y, w, h] = box;
        const Item* picture = itemNamedExactly(project_, menu_.picture.text());
        if (menu_.shadow != 0 && menu_.style == menu_style::seeThrough) {
            darkenUnder(picture, {x - 8, y + 8});
        } else if (menu_.shadow != 0) {
            shade({x - 8, y + 8, 8, h - 8}, darker_);
            shade({x - 8, y + h, w, 8}, darker_);
        }
        if (menu_.style == menu_style::plain) {
            fill(box, menu_.colour);
            if (w < screenWidth && h < screenHeight) {
                bevel(box);
            }
        } else if (menu_.style == menu_style::invisible && menu_.colour == 0) {
            shade(box, darker_);
            bevel(box);
        } else if (menu_.drawsItem() && picture) {
            tileOrPut(menu_, box, *picture);
        }
    }

    void paintShadow(const MenuField& field, PixelBox box, const Item* picture) {
        if (field.shadow == 0) {
            return;
        }
        Canvas before = field.save != 0 ? canvas_ : Canvas(0, 0);
        if (field.style == menu_style::seeThrough) {
            darkenUnder(picture, {box.x - 1, box.y + 1});
        } else {
            bevel({box.x - 1, box.y + 1, box.width, box.height});
        }
        const PixelBox saved = clippedToScreen(box);
        for (Pixel row{saved.x, saved.y}; row.y < saved.y + saved.height; ++row.y) {
            std::ranges::copy(before.clippedRow(row, saved.width), canvas_.clippedRow(row, saved.width).begin());
        }
    }

    void paintPlain(const MenuField& field, PixelBox box, Typesetter& setter) {
        const auto [x, y, w, h] = box;
        const bool isVisible = field.style == menu_style::plain;
        switch (field.kind) {
        case field_kind::text: setter.print(menu_.rawTextOf(field), {x, y}); break;
        case field_kind::button:
        case field_kind::title:
            if (isVisible) {
                fill(box, field.colour);
            }
            if (isVisible && field.kind == field_kind::button) {
                bevel(box);
            }
            label(field, box, setter);
            break;
        case field_kind::input:
            fill(box, field.colour);
            setter.print(menu_.rawTextOf(field), {x + 1, centred(y, h, setter.fontHeight())});
            break;
        case field_kind::checkBox:
            fill(box, field.colour);
            bevel(box);
            fill(insetBy(box, 2), 0);
            if (field.checked != 0) {
                fill(insetBy(box, 3), field.light);
                bevel(insetBy(box, 3));
            }
            break;
        case field_kind::closeBox:
            if (isVisible) {
                fill(box, field.light);
                bevel(box);
                bevel(insetBy(box, 3));
            }
            break;
        case field_kind::sunkenPanel:
            if (field.colour != 0) {
                shade({x + 1, y, w - 1, h - 1}, darker_);
            }
            sunkenBevel(box);
            break;
        case field_kind::raisedPanel:
            shade({x + 1, y, w - 1, h - 1}, lighter_);
            bevel(box);
            break;
        default: break;
        }
        if (field.colour == 0 && (field.kind == field_kind::sunkenPanel || field.kind == field_kind::raisedPanel)) {
            fill(insetBy(box, 1), 0);
        }
    }

    void paintItem(const MenuField& field, PixelBox box, const Item& item, Typesetter& setter) {
        switch (field.kind) {
        case field_kind::text: setter.layOut(item.bytes(), box); break;
        case field_kind::button:
        case field_kind::title:
            tileOrPut(field, box, item);
            label(field, box, setter);
            break;
        case field_kind::checkBox:
        case field_kind::closeBox: canvas_.drawPicture(item, {box.x, box.y}); break;
        case field_kind::icon:
            if (field.style == menu_style::texture) {
                tile(box, item);
            } else if (isScaledIcon(field, item)) {
                scale(box, item);
            } else {
                canvas_.drawPicture(item, {box.x, box.y});
            }
            break;
        default: break;
        }
    }

    void label(const MenuField& field, PixelBox box, Typesetter& setter) {
        const ByteView text = menu_.rawTextOf(field);
        setter.print(
            text, {centred(box.x, box.width, setter.widthOf(text)), centred(box.y, box.height, setter.fontHeight())});
    }

    void tileOrPut(const MenuPart& part, PixelBox box, const Item& picture) {
        if (part.style == menu_style::texture) {
            tile(box, picture);
            bevel(box);
        } else {
            canvas_.drawPicture(picture, {box.x, box.y});
        }
    }

    void tile(PixelBox box, const Item& block) {
        sample(box, block, [&](Pixel at, const PictureHeader& size) {
            // The game does not skip the hidden part of a row of tiles that starts above the screen.
            return Pixel{at.x % size.width, std::min(at.y % size.height, box.y + at.y)};
        });
    }

    void scale(PixelBox box, const Item& block) {
        const auto source = [](int at, std::int64_t from, int to) {
            return static_cast<int>(at * ((from << 16) / to) >> 16);
        };
        sample(box, block, [&](Pixel at, const PictureHeader& size) {
            return Pixel{source(at.x, size.width, box.width), source(at.y, size.height, box.height)};
        });
    }

    /// `sourceOf` says which of the block's pixels a pixel of the box shows.
    void sample(PixelBox box, const Item& block, const auto& sourceOf) {
        const ByteView pixels = blockPixelsOf(block);
        if (pixels.empty()) {
            return;
        }
        const PictureHeader size = peekPictureHeader(block.bytes()).value();
        const PixelBox shown = clippedToScreen(box);
        for (int y = shown.y; y < shown.y + shown.height; ++y) {
            for (int x = shown.x; std::uint8_t& pixel : canvas_.clippedRow({shown.x, y}, shown.width)) {
                const Pixel from = sourceOf(Pixel{x++ - box.x, y - box.y}, size);
                pixel = pixels[from.y * size.width + from.x];
            }
        }
    }

    void bevel(PixelBox box) {
        const auto [x, y, w, h] = box;
        shade({x + 1, y, w - 1, 1}, lighter_);
        shade({x + w - 1, y + 1, 1, h - 2}, lighter_);
        shade({x, y + h - 1, w, 1}, darker_);
        shade({x, y, 1, h - 1}, darker_);
    }

    void sunkenBevel(PixelBox box) {
        const auto [x, y, w, h] = box;
        shade({x, y + h - 1, w - 1, 1}, lighter_);
        shade({x, y + 1, 1, h - 2}, lighter_);
        shade({x, y, w, 1}, darker_);
        shade({x + w - 1, y + 1, 1, h - 1}, darker_);
    }

    void fill(PixelBox box, int colour) { canvas_.fill(clippedToScreen(box), static_cast<std::uint8_t>(colour)); }

    void shade(PixelBox box, const ShadeTable& table) {
        const PixelBox shown = clippedToScreen(box);
        for (int y = shown.y; y < shown.y + shown.height; ++y) {
            canvas_.shadeRow({shown.x, y}, shown.width, table);
        }
    }

    void darkenUnder(const Item* sprite, Pixel at) {
        if (sprite && blockPixelsOf(*sprite).empty()) {
            canvas_.shadeSprite(spriteRunsOf(sprite), at, darker_);
        }
    }

    const Project& project_;
    const Menu& menu_;
    Canvas canvas_{screenWidth, screenHeight};
    ShadeTable lighter_{};
    ShadeTable darker_{};
};

} // namespace

bool isScaledIcon(const MenuField& field, const Item& picture) {
    const PictureHeader size = peekPictureHeader(picture.bytes()).value_or(PictureHeader());
    return field.kind == field_kind::icon && field.drawsItem() && field.style != menu_style::texture &&
           !blockPixelsOf(picture).empty() && (size.width > field.w || size.height > field.h);
}

Picture drawMenu(const Project& project, const Menu& menu) {
    return MenuPainter(project, menu).paint(-1, {}).picture;
}

TextPreview drawMenuWithText(const Project& project, const Menu& menu, int field, ByteView text) {
    return MenuPainter(project, menu).paint(field, text);
}

} // namespace raptor
