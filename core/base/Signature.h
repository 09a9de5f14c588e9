#pragma once

#include "core/base/Bytes.h"

#include <algorithm>
#include <string_view>

namespace raptor {

/// Whether `data` holds exactly these characters at `offset`.
inline bool hasTag(ByteView data, std::string_view tag, std::size_t offset = 0) {
    return offset <= data.size() && tag.size() <= data.size() - offset &&
           std::ranges::equal(tag, data.subspan(offset, tag.size()), {},
                              [](char letter) { return static_cast<std::uint8_t>(letter); });
}

} // namespace raptor
