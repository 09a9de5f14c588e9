#include "core/render/TextPreview.h"

#include "core/base/Error.h"
#include "core/format/CodePage437.h"
#include "core/format/Text.h"
#include "core/format/TextCommand.h"
#include "core/render/FontSheet.h"

#include <fmt/format.h>

#include <algorithm>

namespace raptor {
namespace {

constexpr PixelBox screen{0, 0, screenWidth, screenHeight};

bool fitsScreen(Pixel at, int width, int height) {
    return screen.contains(at) && screen.contains(at + Pixel{width - 1, height - 1});
}

bool touchesScreen(Pixel at, int width, int height) {
    return at.x < screenWidth && at.y < screenHeight && at.x + width > 0 && at.y + height > 0;
}

Pixel moved(Pixel from, std::int64_t right, std::int64_t down) {
    return {toCoordinate(from.x + right), toCoordinate(from.y + down)};
}

std::string printable(std::string name) {
    std::ranges::replace_if(name, [](unsigned char byte) { return byte < ' ' || byte > '~'; }, '?');
    return name;
}

class Typesetter {
public:
    Typesetter(const Project& project, const TextPage& page)
        : project_(project), page_(page), origin_{page.area.x, page.area.y}, pen_(origin_), colour_(page.colour) {
        try {
            font_ = within(page.font, [&] { return decodeFont(bytesOf(page.font)); });
        } catch (const Error& error) {
            warn(TextFault::MissingFont, 1, fmt::format("the text cannot be drawn: {}", error.what()));
        }
    }

    void addLine(std::string_view line) {
        const std::u32string characters = charactersOf(line);
        if (characters.size() > longestTextLine) {
            warn(TextFault::LongLine, longestTextLine + 1,
                 fmt::format("the line has {} characters, but the game holds only {}", characters.size(),
                             longestTextLine));
        }
        if (const std::optional<TextCommand> command = parseTextCommand(line)) {
            carryOut(*command);
        } else if (!line.empty()) {
            if (resemblesTextCommand(line)) {
                warn(TextFault::BadCommand, 1,
                     "this is shown as text; the commands are TEXT_POS, TEXT_COLOR, TEXT_DOWN, TEXT_RIGHT and "
                     "TEXT_IMAGE");
            }
            print(characters);
        }
        ++line_;
    }

    TextPreview take() { return std::move(preview_); }

private:
    ByteView bytesOf(std::string_view name) const {
        const Item* item = project_.item(name);
        if (!item) {
            throw Error("this game has no such item");
        }
        return item->bytes();
    }

    bool hasWarned(TextFault fault) const {
        for (auto each = preview_.warnings.rbegin(); each != preview_.warnings.rend() && each->line == line_; ++each) {
            if (each->fault == fault) {
                return true;
            }
        }
        return false;
    }

    void warn(TextFault fault, int column, std::string message) {
        if (page_.isDrawnByGame && !hasWarned(fault)) {
            preview_.warnings.push_back({fault, line_, column, std::move(message)});
        }
    }

    void carryOut(const TextCommand& command) {
        if (!command.fault.empty()) {
            warn(TextFault::BadCommand, 1, command.fault);
            return;
        }
        const std::vector<int>& numbers = command.numbers;
        switch (command.verb) {
        case TextVerb::Position: pen_ = moved(origin_, numbers[0], numbers[1]); break;
        case TextVerb::Colour: colour_ = static_cast<std::uint8_t>(numbers[0]); break;
        case TextVerb::Down: pen_ = moved(pen_, 0, numbers[0]); break;
        case TextVerb::Right: pen_ = moved(pen_, numbers[0], 0); break;
        case TextVerb::Image:
            showImage(command.image, numbers.empty() ? pen_ : moved(origin_, numbers[0], numbers[1]));
            break;
        }
    }

    void showImage(const std::string& name, Pixel at) {
        Picture image;
        try {
            image = within(printable(name), [&] { return decodePicture(bytesOf(name)); });
        } catch (const Error& error) {
            warn(TextFault::MissingImage, 1, fmt::format("the picture cannot be shown: {}", error.what()));
            return;
        }
        if (!fitsScreen(at, image.width, image.height)) {
            warn(TextFault::OffScreen, 1, "the picture runs off the screen");
        }
        for (int y = std::max(0, -at.y); y < std::min(image.height, screenHeight - at.y); ++y) {
            for (int x = std::max(0, -at.x); x < std::min(image.width, screenWidth - at.x); ++x) {
                if (image.opaque[image.indexOf(x, y)] != 0) {
                    preview_.picture.set(at.x + x, at.y + y, image.pixels[image.indexOf(x, y)]);
                }
            }
        }
    }

    const Glyph* glyphFor(char32_t character, int column) {
        const std::optional<std::uint8_t> code = toCodePage437(character);
        if (code && font_ && font_->glyphs[*code]) {
            return &*font_->glyphs[*code];
        }
        if ((!code || font_) && !hasWarned(TextFault::NoGlyph)) {
            warn(TextFault::NoGlyph, column,
                 fmt::format("{} has no {}", code ? page_.font : "the game's code page 437",
                             describeCharacter(character)));
        }
        return nullptr;
    }

    void print(std::u32string_view characters) {
        Pixel at = pen_;
        int column = 0;
        for (const char32_t character : characters) {
            const Glyph* glyph = glyphFor(character, ++column);
            if (!glyph) {
                continue;
            }
            if (character != ' ' && !fitsScreen(at, glyph->width, font_->height)) {
                warn(TextFault::OffScreen, column, "the text runs off the screen");
            }
            if (touchesScreen(at, glyph->width, font_->height)) {
                drawGlyph(preview_.picture, *glyph, at, colour_);
            }
            at = moved(at, glyph->width + Font::glyphGap, 0);
        }
        pen_ = moved(pen_, 0, font_ ? font_->height + Font::lineGap : 0);
    }

    const Project& project_;
    const TextPage& page_;
    std::optional<Font> font_;
    Pixel origin_;
    Pixel pen_;
    std::uint8_t colour_;
    int line_ = 1;
    TextPreview preview_{Picture::blank(PictureKind::Block, screenWidth, screenHeight), {}};
};

} // namespace

TextPreview previewText(const Project& project, std::string_view text, const TextPage& page) {
    Typesetter typesetter(project, page);
    for (const std::string_view line : splitLines(text)) {
        typesetter.addLine(line);
    }
    return typesetter.take();
}

} // namespace raptor
