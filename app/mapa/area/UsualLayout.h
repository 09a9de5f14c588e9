#pragma once

#include "app/mapa/area/Area.h"

#include <span>

// What the reader and the writer must agree on.
namespace raptor::mapa {

inline constexpr std::size_t surfaceHeaderBytes = 32;

constexpr std::size_t paddingAfter(std::size_t size, std::size_t multiple = 4) {
    return (multiple - size % multiple) % multiple;
}

/// Surface by surface, the primitives before the borders.
std::vector<TablePlace> usualTables(std::size_t surfaces);
Bytes usualEnding(std::size_t fileSize);
EnvironmentBlock usualEnvironment(std::span<const std::string> variables);

/// The strings of a block, whether it pads them one by one or all together. Nothing if it has too few.
std::optional<std::vector<std::string>> variablesIn(const EnvironmentBlock& block);

} // namespace raptor::mapa
