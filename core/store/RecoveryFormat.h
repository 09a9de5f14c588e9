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
    /// The file of names as it was saved, and as it would be now. They are stored only if they differ.
    Bytes savedNames;
    Bytes editedNames;
    /// The same for the list of mods.
    Bytes savedMods;
    Bytes editedMods;

    bool hasNames() const { return savedNames != editedNames; }
    bool hasMods() const { return savedMods != editedMods; }
};

/// A hash of an item's bytes and flags. Empty for no item.
std::string fingerprintOf(const ItemPtr& item);

Bytes encodeUnsavedWork(const UnsavedWork& work);
UnsavedWork decodeUnsavedWork(ByteView data);

} // namespace raptor
