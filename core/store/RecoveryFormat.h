#pragma once

#include "core/merge/Patch.h"

namespace raptor {

/// The content of a recovery file.
struct UnsavedWork {
    std::string gameFolder;
    /// Milliseconds since 1970, UTC.
    std::int64_t time = 0;
    std::vector<ItemPatch> patches;
    /// For each patch, the fingerprint of the item that it replaces.
    std::vector<std::string> replaced;
};

/// A hash of an item's bytes and flags. Empty for no item.
std::string fingerprintOf(const ItemPtr& item);

Bytes encodeUnsavedWork(const UnsavedWork& work);
UnsavedWork decodeUnsavedWork(ByteView data);

} // namespace raptor
