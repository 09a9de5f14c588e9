#pragma once

#include "core/project/Bank.h"

namespace raptor {

// What the browser editor accepts. Each function that finds a fault says what it is, and is empty if there is none.

/// "sha256:" and the digits.
std::string modHashOf(const Item& item);

bool isRapmodMapName(std::string_view name);
bool isRapmodSongName(std::string_view name);
/// 1 to 15 printable characters, and nothing after them.
bool isPlainName(const ItemName& name);

/// Spawn order is no part of it.
std::string shapeFault(const Level& level);
/// A cell or an actor that refers to something which the banks lack.
std::string referenceFault(const Level& level, const Banks& banks);
std::string pictureFault(ByteView data);
std::string songFault(ByteView data);

} // namespace raptor
