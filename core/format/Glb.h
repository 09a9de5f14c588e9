#pragma once

#include "core/format/ItemName.h"

namespace raptor {

/// What an archive's table says about an item, apart from where it lies.
struct ItemLabel {
    ItemName name;
    std::uint32_t flags = 0;

    /// The game tests for exactly 1, not for a bit.
    bool isEncrypted() const { return flags == 1; }
    bool operator==(const ItemLabel&) const = default;
};

struct GlbEntry {
    ItemLabel label;
    ByteView data;
};

/// The entries of a GLB file. Their data is as stored, so still encrypted where flagged, and points into `file`.
std::vector<GlbEntry> readGlb(ByteView file);

/// Lays out entries with plain data in table order, with no gaps.
Bytes writeGlb(std::span<const GlbEntry> entries);

} // namespace raptor
