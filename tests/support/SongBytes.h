#pragma once

#include "core/base/Bytes.h"

#include <string>

namespace raptor::test {

/// "4D55 53" gives three bytes.
inline Bytes fromHex(std::string text) {
    std::erase(text, ' ');
    Bytes bytes;
    for (std::size_t i = 0; i < text.size(); i += 2) {
        bytes.push_back(static_cast<std::uint8_t>(std::stoi(text.substr(i, 2), nullptr, 16)));
    }
    return bytes;
}

/// A MUS file with this score, which declares one channel.
inline Bytes musWithScore(const std::string& score) {
    return fromHex("4D55531A 0000 1000 0100 0000 0000 0000" + score);
}

} // namespace raptor::test
