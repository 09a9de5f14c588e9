#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

namespace raptor {

/// The one error for bad input, refused edits and failed writes. Its text is a single UTF-8 line that goes from
/// the file to the place to the cause: "FILE0001.GLB: MAP1G1_MAP: byte 8: the actor count is negative".
class Error : public std::runtime_error {
public:
    explicit Error(const std::string& cause) : std::runtime_error(cause) {}
    Error(std::string_view place, std::string_view cause)
        : std::runtime_error(std::string(place).append(": ").append(cause)) {}
};

/// Runs `work`, and puts `place` in front of any error that it throws.
template <typename Work>
decltype(auto) within(std::string_view place, Work&& work) {
    try {
        return std::forward<Work>(work)();
    } catch (const Error& error) {
        throw Error(place, error.what());
    }
}

} // namespace raptor
