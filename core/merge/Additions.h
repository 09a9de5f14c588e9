#pragma once

#include "core/project/Bank.h"

#include <functional>

namespace raptor {

/// Consecutive items.
struct ItemRange {
    ItemId first;
    int count = 0;
};

/// The new pictures of `edited` that its enemy types show. Frames are found by position, so each range has to stay
/// together.
std::vector<ItemRange> newGraphics(const Project& base, const Project& edited);

/// The same, together with the new pictures that no type shows. Frames are also told by their names.
std::vector<ItemRange> addedGraphics(const Project& base, const Project& edited);

std::span<const ItemPtr> itemsIn(const Project& project, ItemRange range);
ItemPtr renamed(const Item& item, const ItemName& name);
std::string renamingNote(std::string_view oldName, const ItemName& name);

/// A bank's tiles. Nothing unless it has one picture for each record.
std::optional<ItemRange> tileRange(const Project& project, int number);
/// For the tiles from `first` on: what stays the same when they are renumbered.
std::vector<Bytes> tilePrints(const Bank& bank, int first);
void requireRoomForTiles(int bank, int count);
/// In every cell and every record's link.
void renumberTileUses(Project& project, int bank, const std::function<int(int)>& renumber);

/// Where both games add pictures, tiles or types to `base`, renames and renumbers those of `guest` so that they come
/// after the host's. What both have added alike becomes one. Returns a note on each move, to follow "The mod's".
std::vector<std::string> makeRoomForHost(const Project& base, const Project& host, Project& guest);

} // namespace raptor
