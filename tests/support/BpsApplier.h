#pragma once

#include "core/base/ByteReader.h"
#include "core/base/Error.h"

#include <zlib.h>

namespace raptor::test {

/// A strict patcher, written from the BPS specification and sharing nothing with the encoder. Throws at any fault.
inline Bytes applyBps(const Bytes& source, const Bytes& patch) {
    constexpr std::size_t footer = 12;
    const auto require = [](bool holds, std::string_view what) {
        if (!holds) {
            throw Error("BPS", std::string(what));
        }
    };
    ByteReader reader(patch);
    const auto number = [&] {
        std::uint64_t value = 0;
        for (std::uint64_t weight = 1;; weight *= 128, value += weight) {
            const std::uint8_t byte = reader.bytes(1)[0];
            value += (byte & 0x7F) * weight;
            if (byte >= 0x80) {
                return value;
            }
        }
    };
    require(std::ranges::equal(reader.bytes(4), std::string_view("BPS1")), "no signature");
    require(number() == source.size(), "another source");
    const std::uint64_t size = number();
    reader.skip(number());

    Bytes target;
    std::uint64_t sourceOffset = 0;
    std::uint64_t targetOffset = 0;
    while (reader.remaining() > footer) {
        const std::uint64_t command = number();
        const std::uint64_t action = command % 4;
        if (action >= 2) {
            const std::uint64_t step = number();
            std::uint64_t& offset = action == 2 ? sourceOffset : targetOffset;
            offset = step % 2 == 1 ? offset - step / 2 : offset + step / 2;
        }
        for (std::uint64_t left = command / 4 + 1; left > 0; --left) {
            const std::uint8_t byte = action == 0   ? source.at(target.size())
                                      : action == 1 ? reader.bytes(1)[0]
                                      : action == 2 ? source.at(sourceOffset++)
                                                    : target.at(targetOffset++);
            target.push_back(byte);
        }
    }
    require(reader.remaining() == footer && target.size() == size, "wrong length");
    require(reader.u32() == crc32_z(0, source.data(), source.size()), "another source");
    require(reader.u32() == crc32_z(0, target.data(), target.size()), "wrong result");
    require(reader.u32() == crc32_z(0, patch.data(), patch.size() - 4), "damaged patch");
    return target;
}

} // namespace raptor::test
