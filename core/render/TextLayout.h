#pragma once

#include "core/format/Menu.h"
#include "core/format/TextCommand.h"
#include "core/project/Project.h"
#include "core/render/Canvas.h"

namespace raptor {

enum class TextFault : std::uint8_t { LongLine, OffScreen, NoGlyph, BadCommand, MissingImage, MissingFont };

struct TextWarning {
    TextFault fault = TextFault::LongLine;
    /// Both count from 1, the column in characters.
    int line = 1;
    int column = 1;
    /// Without the place.
    std::string message;
};

/// The item that the port finds for a name in a window or a text: letter case counts.
const Item* itemNamedExactly(const Project& project, std::string_view name);

/// Sets the texts of one field. Without its font it sets only pictures.
class Typesetter {
public:
    Typesetter(Canvas& canvas, const Project& project, const MenuField& field);

    int fontHeight() const { return font_ ? font_->height : 0; }
    /// As the game measures a label to centre it.
    int widthOf(ByteView text) const;
    void print(ByteView text, Pixel at);
    /// A text item, with its commands. `area` is the field's, on the screen.
    void layOut(ByteView text, PixelBox area);

    /// By line; at most one of each fault a line.
    std::vector<TextWarning> takeWarnings() { return std::move(warnings_); }

private:
    void carryOut(const TextCommand& command, PixelBox area);
    void showImage(std::string name, Pixel at);
    bool hasWarned(TextFault fault) const;
    void warn(TextFault fault, int column, std::string message);

    Canvas& canvas_;
    const Project& project_;
    std::string fontName_;
    std::optional<Font> font_;
    std::uint8_t ink_;
    Pixel pen_;
    int line_ = 1;
    /// Of the pen's line in the text, which a tab or a control code can start.
    int column_ = 0;
    std::vector<TextWarning> warnings_;
};

} // namespace raptor
