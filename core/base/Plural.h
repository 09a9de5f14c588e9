#pragma once

#include <fmt/format.h>

#include <concepts>
#include <string>
#include <string_view>

namespace raptor {

/// "1 actor", "3 actors"
std::string counted(std::integral auto count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

} // namespace raptor
