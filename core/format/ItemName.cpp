#include "core/format/ItemName.h"

#include "core/base/Error.h"

#include <fmt/format.h>

#include <algorithm>

namespace raptor {
namespace {

bool isPrintable(char character) {
    return character >= ' ' && character <= '~';
}

} // namespace

ItemName::ItemName(std::string_view text) {
    if (!std::ranges::all_of(text, isPrintable)) {
        throw Error("a name may hold only plain ASCII letters, digits and punctuation");
    }
    if (text.size() >= fieldSize) {
        throw Error(fmt::format("the name \"{}\" is longer than {} characters", text, fieldSize - 1));
    }
    std::ranges::copy(text, field_.begin());
}

ItemName ItemName::read(ByteReader& reader) {
    ItemName name;
    std::ranges::transform(reader.bytes(fieldSize), name.field_.begin(),
                           [](std::uint8_t byte) { return static_cast<char>(byte); });
    return name;
}

void ItemName::write(ByteWriter& writer) const {
    writer.text({field_.data(), field_.size()});
}

std::string_view ItemName::text() const {
    return {field_.begin(), std::ranges::find(field_, '\0')};
}

std::string ItemName::printable() const {
    std::string result;
    for (const char character : text()) {
        result += isPrintable(character) ? std::string(1, character)
                                         : fmt::format("\\x{:02X}", static_cast<std::uint8_t>(character));
    }
    return result;
}

std::string toUpperAscii(std::string_view text) {
    std::string result(text);
    for (char& character : result) {
        if (character >= 'a' && character <= 'z') {
            character = static_cast<char>(character - 'a' + 'A');
        }
    }
    return result;
}

} // namespace raptor
