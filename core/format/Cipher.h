#pragma once

#include "core/base/Bytes.h"

#include <string_view>

namespace raptor {

inline constexpr std::string_view archiveKey = "32768GLB";

Bytes encipher(ByteView plain, std::string_view key = archiveKey);
Bytes decipher(ByteView stored, std::string_view key = archiveKey);

} // namespace raptor
