#pragma once

#include "core/merge/Patch.h"
#include "core/merge/RecordFields.h"

namespace raptor {

/// Another mod that a mod builds on.
struct ModNeed {
    std::string id;
    std::string version;
    std::string title;

    bool operator==(const ModNeed&) const = default;
};

/// UTF-8. Each may be empty.
struct ModInfo {
    std::string title;
    std::string author;
    std::string description;
    /// The same in every version of one mod.
    std::string id;
    std::string version;
    std::vector<ModNeed> needs;

    bool operator==(const ModInfo&) const = default;
};

struct CellEdit {
    CellPos pos;
    Cell cell;
};

/// Replaces `removed` spawn groups from number `at`, counted in the base.
struct GroupEdit {
    int at = 0;
    int removed = 0;
    std::vector<std::vector<Actor>> inserted;
};

/// Gives "sha256:" and 64 digits. Each `baseHash` is what it must make of the item in the base.
using ItemHash = std::string (*)(const Item&);

struct MapEdit {
    std::string name;
    std::string baseHash;
    std::vector<CellEdit> cells;
    std::vector<GroupEdit> groups;
    /// Extended form: the result is neither checked nor sorted.
    bool isVerbatim = false;
};

template <typename Record>
struct RecordEdit {
    int index = 0;
    FieldList<Record> fields;
    /// Only `fields` count.
    Record values;
};

template <typename Record>
struct BankEdit {
    int bank = 0;
    std::string baseHash;
    std::vector<RecordEdit<Record>> edits;
    std::vector<Record> appended;
};

struct SongEdit {
    std::string name;
    std::string baseHash;
    std::string label;
    Bytes data;
};

struct PictureEdit {
    int archive = 0;
    /// Nothing for a picture that is appended.
    std::optional<int> index;
    std::string name;
    std::string baseHash;
    Bytes data;
};

/// Any item, whole.
struct ItemEdit {
    ItemPatch patch;
    /// Empty for a new item.
    std::string baseHash;
    /// For a copy of one of the base's songs: that song, and its hash. The patch's item is then empty.
    std::optional<ItemKey> source;
    std::string sourceHash;
};

/// A patch to a game. ModFile.h reads and writes it, ModDraft.h makes it and ModApply.h applies it.
struct Mod {
    /// Given by whoever reads or makes the mod.
    ItemHash hashOf = nullptr;
    ModInfo info;
    /// Whether it is in our own form, which the browser editor cannot read.
    bool isExtended = false;
    /// Whether its base is the game with Delta Sector added.
    bool addsDeltaSector = false;

    std::vector<MapEdit> maps;
    std::vector<BankEdit<EnemyType>> libraries;
    std::vector<BankEdit<TileRecord>> tileTables;
    std::vector<SongEdit> songs;
    std::vector<PictureEdit> pictures;

    /// Extended form.
    std::vector<ItemEdit> items;
    /// Extended form: types of the base that go once all else is applied. Every map is renumbered then.
    std::vector<TypeRef> deletedTypes;
    /// Extended form: set before types are deleted. An empty one removes a label.
    std::vector<std::pair<LabelKey, Label>> labels;

    bool isEmpty() const {
        return maps.empty() && libraries.empty() && tileTables.empty() && songs.empty() && pictures.empty() &&
               items.empty() && labels.empty();
    }
};

/// What making a mod has to know of its file. ModFile.h has the one that there is.
struct ModFormat {
    ItemHash hashOf;
    /// Whether its file is small enough for the browser editor.
    bool (*fitsRapmod)(const Mod&);
    /// A copy of one of the game's songs is stored as a reference, which takes the extended form.
    bool refersToSongs = true;
};

} // namespace raptor
