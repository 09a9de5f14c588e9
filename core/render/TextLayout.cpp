#include "core/render/TextLayout.h"

#include "core/base/Error.h"
#include "core/format/CodePage437.h"
#include "core/format/Text.h"

#include <fmt/format.h>

#include <limits>

namespace raptor {
namespace {

bool fitsScreen(Pixel at, int width, int height) {
    return at.isOnScreen() && (at + Pixel{width - 1, height - 1}).isOnScreen();
}

bool touchesScreen(Pixel at, int width, int height) {
    return at.x < screenWidth && at.y < screenHeight && at.x + width > 0 && at.y + height > 0;
}

Pixel moved(Pixel from, std::int64_t right, std::int64_t down) {
    return {toCoordinate(from.x + right), toCoordinate(from.y + down)};
}

const Item& requireNamed(const Project& project, std::string_view name) {
    const Item* item = itemNamedExactly(project, name);
    if (!item) {
        throw Error(project.item(name) ? "its letter case differs from the item's" : "this game has no such item");
    }
    return *item;
}

} // namespace

const Item* itemNamedExactly(const Project& project, std::string_view name) {
    const std::optional<ItemId> id = project.find(name);
    return id ? project.item(*id) : nullptr;
}

Typesetter::Typesetter(Canvas& canvas, const Project& project, const MenuField& field)
    : canvas_(canvas), project_(project), fontName_(field.font.printable()),
      ink_(static_cast<std::uint8_t>(field.ink)) {
    try {
        font_ = decodeFont(requireNamed(project, field.font.text()).bytes());
    } catch (const Error& error) {
        warn(TextFault::MissingFont, 1, fmt::format("the text cannot be drawn: {}: {}", fontName_, error.what()));
    }
}

int Typesetter::widthOf(ByteView text) const {
    int width = 0;
    for (const std::uint8_t code : font_ ? text : ByteView()) {
        width += font_->widthOf(code) + Font::glyphGap;
    }
    return width;
}

void Typesetter::print(ByteView text, Pixel at) {
    for (int column = column_; const std::uint8_t code : font_ ? text : ByteView()) {
        ++column;
        const std::optional<Glyph>& glyph = font_->glyphs[code];
        if (!glyph) {
            if (!hasWarned(TextFault::NoGlyph)) {
                warn(TextFault::NoGlyph, column,
                     fmt::format("{} has no {}", fontName_, describeCharacter(fromCodePage437(code))));
            }
            continue;
        }
        if (code != ' ' && !fitsScreen(at, glyph->width, font_->height)) {
            warn(TextFault::OffScreen, column, "the text runs off the screen");
        }
        if (touchesScreen(at, glyph->width, font_->height)) {
            canvas_.drawGlyph(*glyph, at, ink_);
        }
        at = moved(at, glyph->width + Font::glyphGap, 0);
    }
}

void Typesetter::layOut(ByteView text, PixelBox area) {
    pen_ = {area.x, area.y};
    while (!text.empty()) {
        const ByteView line{text.begin(), std::ranges::find_if(text, [](std::uint8_t byte) { return byte < ' '; })};
        if (const auto command = textCommandAt({reinterpret_cast<const char*>(text.data()), text.size()})) {
            carryOut(*command, area);
        } else {
            print(line, pen_);
            pen_ = moved(pen_, 0, fontHeight() + Font::lineGap);
        }
        column_ += countOf(line);
        for (text = text.subspan(line.size()); !text.empty() && text.front() < ' '; text = text.subspan(1)) {
            column_ = text.front() == '\n' ? 0 : column_ + 1;
            line_ += text.front() == '\n' ? 1 : 0;
        }
    }
}

void Typesetter::carryOut(const TextCommand& command, PixelBox area) {
    if (command.isCutShort) {
        warn(TextFault::BadCommand, 1, fmt::format("the game may crash here: {}, within 81 bytes", command.fault));
        return;
    }
    const int first = command.numbers.front();
    const int last = command.numbers.back();
    // The game compares most distances with the field's far corner on the screen, not with its size.
    const auto isWithin = [&](int x, int y) {
        const bool isInside = x < area.x + area.width && y < area.y + area.height;
        if (!isInside) {
            warn(TextFault::OffScreen, 1, "the game skips this command, which reaches past the text's field");
        }
        return isInside;
    };
    constexpr int any = std::numeric_limits<int>::min();
    const Pixel place = moved({area.x, area.y}, first, last);
    switch (command.verb) {
    case TextVerb::Colour: ink_ = std::in_range<std::uint8_t>(first) ? static_cast<std::uint8_t>(first) : ink_; break;
    case TextVerb::Position: pen_ = isWithin(first, last) ? place : pen_; break;
    case TextVerb::Right: pen_ = moved(pen_, isWithin(first, any) ? first : 0, 0); break;
    case TextVerb::Down: pen_ = moved(pen_, 0, isWithin(any, first) ? first : 0); break;
    case TextVerb::Image:
        if (isWithin(place.x, place.y)) {
            showImage(command.image, place);
        }
        break;
    }
}

void Typesetter::showImage(std::string name, Pixel at) {
    try {
        const Item& image = requireNamed(project_, name);
        const Picture picture = decodePicture(image.bytes());
        if (!fitsScreen(at, picture.width, picture.height)) {
            warn(TextFault::OffScreen, 1, "the picture runs off the screen");
        }
        canvas_.drawPicture(image, at);
        pen_ = moved({pen_.x, at.y}, picture.width + 1, 0);
    } catch (const Error& error) {
        std::ranges::replace_if(name, [](unsigned char byte) { return byte < ' ' || byte > '~'; }, '?');
        warn(TextFault::MissingImage, 1, fmt::format("the picture cannot be shown: {}: {}", name, error.what()));
    }
}

bool Typesetter::hasWarned(TextFault fault) const {
    for (auto each = warnings_.rbegin(); each != warnings_.rend() && each->line == line_; ++each) {
        if (each->fault == fault) {
            return true;
        }
    }
    return false;
}

void Typesetter::warn(TextFault fault, int column, std::string message) {
    if (!hasWarned(fault)) {
        warnings_.push_back({fault, line_, column, std::move(message)});
    }
}

} // namespace raptor
