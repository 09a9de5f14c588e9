#pragma once

#include <string_view>

namespace raptor {

/// "Acoustic Grand Piano" for 0, up to "Open Triangle" for 174. Empty for any other number.
std::string_view generalMidiName(int instrument);

} // namespace raptor
