#pragma once

#include "core/format/Level.h"

#include <string>
#include <string_view>

namespace raptor {

/// The browser editor's map JSON, with the actors as stored.
std::string writeMapJson(const Level& level, std::string_view name);

/// `current` with the file's cells and actors, in the file's order. Values that the game cannot use are refused,
/// except in cells and actors that `current` already has, so that an odd map survives export and import.
Level readMapJson(ByteView file, const Level& current = {});

} // namespace raptor
