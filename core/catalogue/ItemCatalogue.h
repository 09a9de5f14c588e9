#pragma once

#include "core/project/ItemUses.h"

#include <map>

namespace raptor {

/// What each item of a game is for, and the search for items. It keeps a snapshot of the project.
class ItemCatalogue {
public:
    explicit ItemCatalogue(Project project = {});

    const ItemUse& useOf(ItemId id) const { return uses_.of(id); }
    /// What the game and its menus use an item for: "Supply room: Plasma cannon". Empty if that is not known.
    std::string role(ItemId id) const;
    /// The role, after the enemy types, levels and texts that use the item.
    std::string usedBy(ItemId id) const;

    /// Whether each word of `query` is part of the item's name, place, kind, users, role or contents, whatever the case
    /// of its ASCII letters. Contents are the words of a text or a window, and the names in a library or of a level.
    bool matches(ItemId id, std::string_view query) const;

private:
    std::string nameOf(ItemId id) const;
    std::vector<std::string> rolesOf(ItemId id) const;

    Project project_;
    ItemUses uses_;
    std::map<ItemId, std::string> roles_;
    /// With each archive's first item. An item without a name goes by the last of these before it.
    std::vector<ItemId> named_;
};

} // namespace raptor
