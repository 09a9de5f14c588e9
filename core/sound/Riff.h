#pragma once

#include "core/base/Bytes.h"

#include <optional>
#include <string_view>

namespace raptor {

struct RiffChunk {
    /// As much as the file holds.
    ByteView data;
    std::size_t statedSize = 0;
};

/// Whether it is a RIFF file of this form, such as "WAVE".
bool isRiff(ByteView file, std::string_view form);
/// The first chunk of that name. The size in the file's own header is often wrong, and is disregarded.
std::optional<RiffChunk> findRiffChunk(ByteView file, std::string_view name);

} // namespace raptor
