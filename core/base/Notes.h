#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace raptor {

/// What an import or export lost, changed or doubts: one line each, for the user.
using Notes = std::vector<std::string>;

/// Adds "what: 12", unless there is none.
inline void noteCount(Notes& notes, std::string_view what, std::ptrdiff_t count) {
    if (count > 0) {
        notes.push_back(std::string(what) + ": " + std::to_string(count));
    }
}

} // namespace raptor
