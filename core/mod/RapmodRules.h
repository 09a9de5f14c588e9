#pragma once

#include "core/project/Bank.h"

namespace raptor {

// What the browser editor accepts. Each function that finds a fault says what it is, and is empty if there is none.

/// A replaced picture's key in `requires`: "FILE0002.GLB#41".
std::string pictureKey(int archive, int index);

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
