#pragma once

#include "core/project/Item.h"

namespace raptor {

/// What differs between two versions of a menu window or a font: `field 5 (YES): moved to 30, 31`. Nothing for any
/// other item, and if one does not decode.
std::optional<std::string> menuOrFontChange(const Item& before, const Item& after);

} // namespace raptor
