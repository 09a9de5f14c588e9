#include "tests/fuzz/Mutation.h"

#include <algorithm>
#include <array>
#include <string>

namespace raptor::fuzz {
namespace {

std::int64_t edgeValue(std::minstd_rand& random) {
    constexpr auto edges = std::to_array<std::int64_t>(
        {0, 0, 3, 6, 9, 24, 30, 128, 140, 150, 200, 256, 320, 4096, 20000, 1 << 15, 1 << 16, 1 << 30, 1LL << 31});
    const std::int64_t edge = edges[random() % edges.size()];
    const std::int64_t near = edge + static_cast<std::int64_t>(random() % 3) - 1;
    return random() % 4 == 0 ? -near : near;
}

Bytes::iterator anywhereIn(Bytes& file, std::minstd_rand& random) {
    return file.begin() + static_cast<std::ptrdiff_t>(random() % (file.size() + 1));
}

std::pair<Bytes::iterator, Bytes::iterator> anyLine(Bytes& text, std::minstd_rand& random) {
    const auto start = std::find(anywhereIn(text, random), text.end(), '\n');
    return {start, start == text.end() ? start : std::find(start + 1, text.end(), '\n')};
}

} // namespace

void plantEdgeWord(Bytes& file, std::minstd_rand& random) {
    const std::size_t width = random() % 3 == 0 ? 2 : 4;
    if (file.size() < width) {
        return;
    }
    const std::size_t start = random() % (file.size() / width) * width;
    const std::int64_t value = edgeValue(random);
    for (std::size_t byte = 0; byte < width; ++byte) {
        file[start + byte] = static_cast<std::uint8_t>(value >> 8 * byte);
    }
}

void plantEdgeNumber(Bytes& text, std::minstd_rand& random) {
    constexpr std::array oddValues{"3.0", "0.5", "1e3", "1e19", "-1e400", "9223372036854775807", "null", "[]", "\"\""};
    const auto isNumeral = [](std::uint8_t byte) { return byte == '-' || (byte >= '0' && byte <= '9'); };
    const auto start = std::find_if(anywhereIn(text, random), text.end(), isNumeral);
    if (start != text.end()) {
        const std::string value =
            random() % 8 == 0 ? oddValues[random() % oddValues.size()] : std::to_string(edgeValue(random));
        text.insert(text.erase(start, std::find_if_not(start, text.end(), isNumeral)), value.begin(), value.end());
    }
}

void shuffleLine(Bytes& text, std::minstd_rand& random) {
    const auto [sourceStart, sourceEnd] = anyLine(text, random);
    const auto action = random() % 3;
    const Bytes line(sourceStart, action == 0 ? sourceStart : sourceEnd);
    const auto [start, end] = anyLine(text, random);
    text.insert(text.erase(start, action == 1 ? start : end), line.begin(), line.end());
}

} // namespace raptor::fuzz
