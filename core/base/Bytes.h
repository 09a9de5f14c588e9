#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace raptor {

using Bytes = std::vector<std::uint8_t>;
using ByteView = std::span<const std::uint8_t>;

/// The size as an int, the type of every index in the game's data.
template <typename Container>
constexpr int countOf(const Container& container) {
    return static_cast<int>(std::size(container));
}

template <typename Container>
constexpr bool hasIndex(const Container& container, int index) {
    return index >= 0 && index < countOf(container);
}

} // namespace raptor
