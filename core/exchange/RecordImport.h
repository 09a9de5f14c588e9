#pragma once

#include "core/format/SpriteLibrary.h"

#include <QString>

#include <map>

namespace raptor {

/// The most records that a JSON or CSV file may bring: a map cell cannot name a later tile.
inline constexpr int maxImportedRecords = 32768;

/// Turns the text of an `iname` back into its field. An odd name that the library already has is found by its
/// printable form, and a record whose name is unchanged keeps the bytes after it.
class GraphicNameReader {
public:
    /// `current` must outlive the reader.
    explicit GraphicNameReader(const SpriteLibrary& current);

    /// Throws for a new name that the game cannot store.
    ItemName read(const QString& text, int record) const;

private:
    const SpriteLibrary& current_;
    std::map<std::string, ItemName> known_;
};

} // namespace raptor
