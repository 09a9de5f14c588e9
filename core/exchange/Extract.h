#pragma once

#include "core/base/Notes.h"
#include "core/project/Project.h"

#include <QStringList>

#include <functional>

namespace raptor {

/// Called before each item and once at the end, on the caller's thread. Returning false cancels.
using ExtractProgress = std::function<bool(int done, int total)>;

struct Extraction {
    /// The paths written, in archive order.
    QStringList files;
    /// One for each item that had to be written raw, with the reason.
    Notes notes;
    bool wasCancelled = false;
};

/// Writes each item into `folder`, named by itemFileNames(): in its natural format, or as `.bin` if it has none or is
/// damaged; a font or a menu window both ways. Creates the folder, and replaces files of the same name. A failed write
/// throws and changes nothing; cancelling keeps the files written so far.
Extraction extractItems(const Project& project, std::vector<ItemId> ids, const QString& folder,
                        const ExtractProgress& progress = {});

/// The same for every item that is not empty.
Extraction extractAll(const Project& project, const QString& folder, const ExtractProgress& progress = {});

} // namespace raptor
