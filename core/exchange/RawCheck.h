#pragma once

#include "core/project/ItemKind.h"

namespace raptor {

/// Throws unless raw `data` can stand for an item of this kind. For a kind that has no reader here, it refuses only
/// what is plainly something else.
void requireRawDataOfKind(ByteView data, ItemKind kind);

} // namespace raptor
