#pragma once

#include "core/project/Diff.h"

namespace raptor {

/// Two snapshots and what differs between them, worked out once for all views.
struct Change {
    Change(const Project& from, const Project& to);

    bool touchesMap(std::string_view map) const;

    const Project& before;
    const Project& after;
    std::vector<ItemChange> items;
    /// The types and levels whose name or note is another one.
    std::vector<LabelKey> labels;

    bool levels = false;
    bool types = false;
    bool tileTables = false;
    /// Pictures, palettes, songs and everything else.
    bool others = false;
    /// Items came, went or moved, so ItemIds and the lists of maps, tiles and songs may be stale.
    bool layout = false;
};

} // namespace raptor
