#pragma once

#include "app/mapa/area/Area.h"

namespace raptor::mapa {

inline constexpr std::uint32_t signature = 0xDEADD00D;

/// Errors name the part and the byte.
Area decodeArea(ByteView file);

/// Recomputes every count and offset. An area that was decoded and not edited gives the very same bytes.
Bytes encodeArea(const Area& area);

} // namespace raptor::mapa
