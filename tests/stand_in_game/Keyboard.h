#pragma once

#include <functional>
#include <string>

namespace raptor::test {

/// Waits for the next key: 'E' for Enter, 'U' for Up, 'L', or 0 if there will be none.
using Keyboard = std::function<char()>;

/// Opens a window with this title, which takes Enter once it is released. Without X11 it has no keys.
Keyboard windowKeyboard(const std::string& title);

} // namespace raptor::test
