#pragma once

#include <cstdint>
#include <optional>

namespace raptor {

/// Bytes below 128 are ASCII, control characters included.
char32_t fromCodePage437(std::uint8_t byte);
std::optional<std::uint8_t> toCodePage437(char32_t character);

/// What a text-mode screen shows for a byte: a symbol in place of each control character, and a space for 0.
char32_t codePage437Symbol(std::uint8_t byte);

} // namespace raptor
