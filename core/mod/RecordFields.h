#pragma once

#include "core/mod/Mod.h"
#include "core/project/Names.h"

namespace raptor {

struct RecordField {
    /// The key in files.
    std::string_view name;
    std::string_view label;
};

/// Lets one piece of code serve enemy types and tile records. An enemy type's fields are its picture name, its numbers
/// and its arrays, in that order.
template <typename Record>
struct Records;

template <>
struct Records<EnemyType> {
    using Table = SpriteLibrary;
    static constexpr auto list = &SpriteLibrary::types;
    static constexpr auto decoded = &Item::library;
    static constexpr auto itemName = libraryName;

    static std::span<const RecordField> fields();
    static FieldSet differences(const EnemyType& left, const EnemyType& right);
    static void copy(const EnemyType& from, EnemyType& to, FieldSet fields);
    /// Empty for an array.
    static std::string valueText(const EnemyType& type, int field);
    static std::string title(int bank, int index, const EnemyType& type);
};

template <>
struct Records<TileRecord> {
    using Table = TileTable;
    static constexpr auto list = &TileTable::tiles;
    static constexpr auto decoded = &Item::tileTable;
    static constexpr auto itemName = tileTableName;

    static std::span<const RecordField> fields();
    static FieldSet differences(const TileRecord& left, const TileRecord& right);
    static void copy(const TileRecord& from, TileRecord& to, FieldSet fields);
    static std::string valueText(const TileRecord& tile, int field);
    static std::string title(int bank, int index, const TileRecord& tile);
};

/// Null if the item is of another kind.
template <typename Record>
const typename Records<Record>::Table* tableOf(const Item& item) {
    return (item.*Records<Record>::decoded)();
}

} // namespace raptor
