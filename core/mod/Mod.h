#pragma once

#include "core/merge/Patch.h"

#include <bitset>

namespace raptor {

/// UTF-8. Each may be empty.
struct ModInfo {
    std::string title;
    std::string author;
    std::string description;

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

// Each `baseHash` is what the item must hash to in the base: "sha256:" and 64 digits.

struct MapEdit {
    std::string name;
    std::string baseHash;
    std::vector<CellEdit> cells;
    std::vector<GroupEdit> groups;
    /// Extended form: the result is neither checked nor sorted.
    bool isVerbatim = false;
};

/// Fields are numbered in file order; see RecordFields.h.
using FieldSet = std::bitset<64>;

template <typename Record>
struct RecordEdit {
    int index = 0;
    FieldSet fields;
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
};

/// A patch to a game. ModFile.h reads and writes it, ModDraft.h makes it and ModApply.h applies it.
struct Mod {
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
};

} // namespace raptor
