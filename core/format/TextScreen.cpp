#include "core/format/TextScreen.h"

#include "core/base/ByteReader.h"
#include "core/base/Error.h"
#include "core/format/CodePage437.h"

#include <fmt/format.h>

#include <array>

namespace raptor {
namespace {

constexpr std::array<std::uint32_t, 16> textModeColours{
    0xFF000000, 0xFF0000AA, 0xFF00AA00, 0xFF00AAAA, 0xFFAA0000, 0xFFAA00AA, 0xFFAA5500, 0xFFAAAAAA,
    0xFF555555, 0xFF5555FF, 0xFF55FF55, 0xFF55FFFF, 0xFFFF5555, 0xFFFF55FF, 0xFFFFFF55, 0xFFFFFFFF};

} // namespace

TextScreen decodeTextScreen(ByteView data) {
    constexpr std::size_t size = std::size_t{2} * TextScreen::columns * TextScreen::rows;
    if (data.size() != size) {
        throw Error(fmt::format("a text-mode screen has {} bytes, not {}", size, data.size()));
    }
    TextScreen screen;
    for (ByteReader reader(data); !reader.atEnd();) {
        const char32_t character = codePage437Symbol(reader.u8());
        const std::uint8_t attribute = reader.u8();
        screen.cells.push_back(
            {character, textModeColours[attribute & 15], textModeColours[attribute >> 4 & 7], attribute >> 7 != 0});
    }
    return screen;
}

} // namespace raptor
