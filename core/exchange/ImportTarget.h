#pragma once

#include "core/project/Project.h"

#include <QString>

namespace raptor {

struct ImportTarget {
    /// The items that could take the file, the likeliest first. Empty if it is no export of ours that this game can
    /// use.
    std::vector<ItemId> items;
    /// The first is the one. Otherwise ask the user.
    bool isCertain = false;
};

/// Which item a `.json` or `.csv` is meant for. Its content tells the kind, and the item goes by what the content and
/// the file's name say. Throws, naming the file, if one with such an extension cannot be read or is not valid JSON.
ImportTarget findImportTarget(const Project& project, const QString& path);

} // namespace raptor
