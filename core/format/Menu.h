#pragma once

#include "core/base/Screen.h"
#include "core/format/ItemName.h"

namespace raptor {

/// Values of MenuField::kind.
namespace field_kind {
inline constexpr int off = 0;
inline constexpr int text = 1;
inline constexpr int button = 2;
inline constexpr int input = 3;
inline constexpr int checkBox = 4;
inline constexpr int closeBox = 5;
inline constexpr int title = 6;
inline constexpr int sunkenPanel = 7;
inline constexpr int raisedPanel = 8;
inline constexpr int icon = 9;
inline constexpr int objectArea = 10;
inline constexpr int hotArea = 11;
} // namespace field_kind

/// Values of MenuPart::style.
namespace menu_style {
inline constexpr int plain = 0;
inline constexpr int texture = 1;
inline constexpr int picture = 2;
inline constexpr int seeThrough = 3;
inline constexpr int invisible = 4;
} // namespace menu_style

inline constexpr int noItemId = -1;
/// Far past any real window. Fields can share a text, so without these the work would outgrow the input.
inline constexpr int mostMenuFields = 500;
inline constexpr int mostMenuBytes = 128 * 1024;

/// What a window and its fields both have.
struct MenuPart {
    /// The designer's. The game ignores it.
    ItemName label;
    /// For a text field, a text item.
    ItemName picture;
    /// Left over from the designer's archives.
    std::int32_t pictureId = noItemId;
    std::int32_t style = menu_style::plain;
    std::int32_t colour = 0;
    std::int32_t shadow = 0;
    /// A field's position counts from its window's.
    std::int32_t x = 0;
    std::int32_t y = 0;
    std::int32_t w = 0;
    std::int32_t h = 0;

    bool drawsItem() const { return style >= menu_style::texture && style <= menu_style::seeThrough; }
    bool operator==(const MenuPart&) const = default;
};

struct MenuField : MenuPart {
    std::int32_t kind = field_kind::off;
    std::int32_t order = 0;
    std::int32_t hotkey = 0;
    std::int32_t filter = 0;
    ItemName font;
    std::int32_t fontId = noItemId;
    std::int32_t ink = 0;
    std::int32_t light = 0;
    std::int32_t checked = 0;
    std::int32_t save = 0;
    std::int32_t selectable = 0;
    /// Its text has `capacity` bytes of Menu::texts from `slot` on. A damaged window may have them anywhere.
    std::int64_t slot = 0;
    std::int32_t capacity = 0;
    std::array<std::int32_t, 5> junk{};

    bool operator==(const MenuField&) const = default;
};

/// A `*_SWD` window. It holds every byte of the item, whether or not the game could open it.
struct Menu : MenuPart {
    std::int32_t arrows = 0;
    std::int32_t lock = 0;
    std::int32_t first = 0;
    std::vector<MenuField> fields;
    Bytes texts;
    /// Between the header and the fields.
    Bytes gap;
    /// How far the header's item size and text offset, which the game ignores, are from the truth.
    std::int64_t sizeExcess = 0;
    std::int64_t textsExcess = 0;
    std::array<std::int32_t, 7> junk{};

    /// On the screen.
    PixelBox box() const;
    PixelBox boxOf(const MenuField& field) const;
    /// As much of a field's slot as lies in `texts`.
    ByteView slotOf(const MenuField& field) const;
    /// The same up to the NUL, in code page 437 and in UTF-8.
    ByteView rawTextOf(const MenuField& field) const;
    std::string textOf(const MenuField& field) const;

    /// Gives it an empty text, and returns its number.
    int append(MenuField field);
    void erase(int number);
    /// Later slots move. The text is cut to fit.
    void setCapacity(int number, int capacity);
    /// The slot grows if it must. Throws unless the text is one line of code page 437.
    void setText(int number, std::string_view utf8);

    bool operator==(const Menu&) const = default;
};

/// Whether the header's sizes and offsets are those of a window.
bool hasMenuHeader(ByteView data);
Menu decodeMenu(ByteView data);
/// Throws for a window past the limits.
Bytes encodeMenu(const Menu& menu);

} // namespace raptor
