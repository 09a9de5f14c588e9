#pragma once

#include <cstddef>
#include <vector>

namespace raptor {

/// Gives each object its turn, oldest first, and drops those for which it returns false.
template <typename Object, typename Turn>
void playAll(std::vector<Object>& objects, Turn turn) {
    std::size_t kept = 0;
    for (std::size_t index = 0; index < objects.size(); ++index) {
        if (turn(objects[index]) && kept++ != index) {
            objects[kept - 1] = objects[index];
        }
    }
    objects.erase(objects.begin() + static_cast<std::ptrdiff_t>(kept), objects.end());
}

} // namespace raptor
