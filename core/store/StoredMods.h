#pragma once

#include "core/store/ArchiveFiles.h"

namespace raptor {

/// Empty if there is nothing to store. Throws if the file would be too large to read again.
Bytes encodeMods(const InstalledMods& mods);
/// No bytes are no mods. Errors name the place.
InstalledMods decodeMods(ByteView file);

struct FoundMods {
    /// No data if the file is absent or damaged.
    FileContent content;
    InstalledMods mods;
    /// Why it could not be read. It is then never written over.
    std::string damage;

    /// Whether another program has changed the list since `saved` was read or saved.
    bool differFrom(const Project& saved) const { return damage.empty() && mods != saved.mods(); }
};

/// Reads the folder's list of mods. Damage is reported, not thrown.
FoundMods readMods(const QString& folder);

} // namespace raptor
