#pragma once

#include "core/base/Bytes.h"

#include <bit>
#include <string_view>
#include <utility>

namespace raptor {

/// Appends integers to a buffer. Each call keeps the low bits, so it serves signed and unsigned fields alike.
class ByteWriter {
public:
    explicit ByteWriter(std::endian order = std::endian::little) : order_(order) {}

    void reserve(std::size_t size) { data_.reserve(size); }
    std::size_t size() const { return data_.size(); }

    void int8(std::int64_t value) { append<1>(value); }
    void int16(std::int64_t value) { append<2>(value); }
    void int32(std::int64_t value) { append<4>(value); }
    void bytes(ByteView more) { data_.insert(data_.end(), more.begin(), more.end()); }
    void text(std::string_view more) { data_.insert(data_.end(), more.begin(), more.end()); }

    Bytes take() { return std::move(data_); }

private:
    template <int Size>
    void append(std::int64_t value) {
        for (int i = 0; i < Size; ++i) {
            data_.push_back(static_cast<std::uint8_t>(value >> 8 * (order_ == std::endian::big ? Size - 1 - i : i)));
        }
    }

    std::endian order_;
    Bytes data_;
};

} // namespace raptor
