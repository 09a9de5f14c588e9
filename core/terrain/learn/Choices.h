#pragma once

#include "core/terrain/learn/Fit.h"

#include <mutex>

namespace raptor::terrain {

/// Lists with an entry for each choice are padded to a multiple of this, so that loops over them vectorise.
inline constexpr int lane = 16;

/// The tiles of some neighbouring banks, numbered from 0, and how each fits beside the others. A level seldom uses more
/// than one bank, so a search need not look at all tiles.
class Choices {
public:
    /// `fit` must outlive it.
    Choices(const Fit& fit, TileRange range);

    const Fit& fit() const { return fit_; }
    int size() const { return range_.end - range_.first; }
    int paddedSize() const { return (size() + lane - 1) / lane * lane; }
    TileId tileOf(int choice) const { return static_cast<TileId>(range_.first + choice); }
    /// `tile` must be one of them.
    int choiceOf(int tile) const { return tile - range_.first; }

    /// The cost of each choice on that side of `choice`, padded. Worked out on first use, safely on any thread.
    std::span<const Cost> costs(int choice, Side side) const;

private:
    struct Row {
        std::once_flag once;
        std::vector<Cost> costs;
    };

    const Fit& fit_;
    TileRange range_;
    /// Most ranges of banks are never asked about.
    mutable std::once_flag sizing_;
    mutable std::vector<Row> rows_;
};

} // namespace raptor::terrain
