#pragma once

#include "core/base/ByteReader.h"
#include "core/base/ByteWriter.h"

#include <array>
#include <string>
#include <string_view>

namespace raptor {

/// A 16-byte name field. It keeps whatever follows the NUL, so that it is written back as it was read.
class ItemName {
public:
    static constexpr std::size_t fieldSize = 16;

    ItemName() = default;
    /// Throws unless `text` is at most 15 printable ASCII characters.
    explicit ItemName(std::string_view text);

    static ItemName read(ByteReader& reader);
    void write(ByteWriter& writer) const;

    /// The bytes before the first NUL.
    std::string_view text() const;
    /// The text with every byte outside printable ASCII as \xNN, safe for messages and tables.
    std::string printable() const;

    bool operator==(const ItemName&) const = default;

private:
    std::array<char, fieldSize> field_{};
};

std::string toUpperAscii(std::string_view text);

} // namespace raptor
