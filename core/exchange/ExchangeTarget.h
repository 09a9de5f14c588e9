#pragma once

#include "core/exchange/FileFormat.h"

namespace raptor {

enum class Direction : std::uint8_t { Export, Import };

/// The item that an export or import works on, known to take the format.
struct ExchangeTarget {
    ItemId id;
    ItemPtr item;
    ItemKind kind = ItemKind::Other;
    /// For messages.
    std::string name;

    /// Throws, listing the formats that the item does take.
    static ExchangeTarget find(const Project& project, ItemId id, std::optional<FileFormat> format,
                               Direction direction);
};

} // namespace raptor
