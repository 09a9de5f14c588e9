#pragma once

#include "core/base/Bytes.h"

#include <bit>
#include <string_view>

namespace raptor {

/// The bounds-checked cursor that every parser reads through. Reading past the end throws an Error.
class ByteReader {
public:
    explicit ByteReader(ByteView data, std::endian order = std::endian::little) : data_(data), order_(order) {}

    std::size_t position() const { return position_; }
    std::size_t remaining() const { return data_.size() - position_; }
    bool atEnd() const { return remaining() == 0; }

    void seek(std::size_t position);
    void skip(std::size_t count) { bytes(count); }

    ByteView bytes(std::size_t count) {
        if (count > remaining()) {
            failShort(count);
        }
        position_ += count;
        return data_.subspan(position_ - count, count);
    }

    std::uint8_t u8() { return bytes(1)[0]; }
    std::uint16_t u16() { return static_cast<std::uint16_t>(unsignedOf<2>()); }
    std::uint32_t u32() { return unsignedOf<4>(); }
    std::int16_t i16() { return static_cast<std::int16_t>(u16()); }
    std::int32_t i32() { return static_cast<std::int32_t>(u32()); }

    /// Throws an Error that names the current byte.
    [[noreturn]] void fail(std::string_view cause) const { failAt(position_, cause); }
    [[noreturn]] static void failAt(std::size_t position, std::string_view cause);

private:
    template <std::size_t Size>
    std::uint32_t unsignedOf() {
        const std::uint8_t* raw = bytes(Size).data();
        std::uint32_t value = 0;
        for (std::size_t i = 0; i < Size; ++i) {
            value = value << 8 | raw[order_ == std::endian::big ? i : Size - 1 - i];
        }
        return value;
    }

    [[noreturn]] void failShort(std::size_t wanted) const;

    ByteView data_;
    std::endian order_;
    std::size_t position_ = 0;
};

} // namespace raptor
