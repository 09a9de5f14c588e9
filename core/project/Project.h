#pragma once

#include "core/project/Archive.h"
#include "core/project/InstalledMod.h"
#include "core/project/Label.h"

#include <array>

namespace raptor {

inline constexpr int archiveCount = 5;

/// Where an item is now. Inserting tiles moves items, so keep a name or an ItemKey across edits.
struct ItemId {
    int archive = 0;
    int index = 0;

    ItemId operator+(int distance) const { return {archive, index + distance}; }
    auto operator<=>(const ItemId&) const = default;
};

/// A whole game as a value. Copies share their immutable archives, so a copy is a snapshot that is safe on any
/// thread, and changing one copy leaves the others alone. Pointers into it last until the next change to it.
class Project {
public:
    /// Null for an archive that the game does not have.
    const Archive* archive(int number) const { return hasIndex(archives_, number) ? archives_[number].get() : nullptr; }
    const Item* item(ItemId id) const;
    ItemPtr sharedItem(ItemId id) const;
    /// Of every item, in order.
    std::vector<ItemId> ids() const;

    /// The first match, lowest archive first.
    std::optional<ItemId> find(std::string_view name, NameMatch match = NameMatch::Exact) const;
    /// The exact name if there is one, else the name in any case: what the editor shows for a name.
    std::optional<ItemId> locate(std::string_view name) const;
    const Item* item(std::string_view name) const;
    /// Null if the map is missing or does not decode.
    const Level* level(std::string_view name) const;

    /// Empty if the type or level has none. Labels.h has the edits.
    const Label& label(const LabelKey& key) const;
    /// None is empty.
    const Labels& labels() const;
    void setLabel(const LabelKey& key, Label label);
    void setLabels(Labels labels);

    const InstalledMods& mods() const;
    /// Null if none has this id.
    const InstalledMod* mod(std::string_view id) const;
    void setMods(InstalledMods mods);
    /// In place of the one with its id, or else last.
    void setMod(InstalledMod mod);
    /// Takes it off the list, and leaves its changes as the user's own.
    void forgetMod(std::string_view id);

    void setArchive(int number, std::optional<Archive> archive);
    /// Shares `other`'s archive of that number, or its absence.
    void adoptArchive(int number, const Project& other) { archives_.at(number) = other.archives_.at(number); }

    /// These throw if the item or archive is not there.
    const Item& requireItem(ItemId id) const;
    void replace(ItemId id, ItemPtr item);
    /// Keeps the item's name and flags.
    void replaceBytes(ItemId id, Bytes bytes);
    void insert(ItemId before, std::span<const ItemPtr> items);
    /// Returns the place of the first.
    ItemId append(int number, std::span<const ItemPtr> items);

    bool hasSameArchive(int number, const Project& other) const;
    /// Whether both would be saved with the same items, labels and list of mods.
    bool operator==(const Project& other) const;

private:
    const Archive& requireArchive(int number) const;

    std::array<std::shared_ptr<const Archive>, archiveCount> archives_;
    std::shared_ptr<const Labels> labels_;
    std::shared_ptr<const InstalledMods> mods_;
};

} // namespace raptor
