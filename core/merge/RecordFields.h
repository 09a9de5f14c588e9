#pragma once

#include "core/format/EnemyFields.h"
#include "core/project/Names.h"
#include "core/project/Project.h"

#include <algorithm>

namespace raptor {

/// A field of an enemy type or a tile record: a number, an array, or else the picture's name.
template <typename Record>
struct RecordField {
    static constexpr bool isOfEnemy = std::is_same_v<Record, EnemyType>;

    /// The key in files.
    std::string_view name;
    std::string_view label;
    const Field<Record>* number = nullptr;
    const EnemyArrayField* array = nullptr;

    bool differs(const Record& left, const Record& right) const {
        if constexpr (isOfEnemy) {
            if (!number) {
                return array ? !std::ranges::equal(array->values(left), array->values(right))
                             : left.iname != right.iname;
            }
        }
        return left.*number->member != right.*number->member;
    }

    void copy(const Record& from, Record& to) const {
        if (number) {
            to.*number->member = from.*number->member;
        } else if constexpr (isOfEnemy) {
            if (array) {
                std::ranges::copy(array->values(from), array->elements(to).begin());
            } else {
                to.iname = from.iname;
            }
        }
    }

    /// Empty for an array.
    std::string text(const Record& record) const {
        if constexpr (isOfEnemy) {
            if (!number) {
                return array ? "" : record.iname.printable();
            }
        }
        return std::to_string(record.*number->member);
    }
};

/// Lets one piece of code serve enemy types and tile records.
template <typename Record>
struct Records;

template <>
struct Records<EnemyType> {
    static constexpr auto list = &SpriteLibrary::types;
    static constexpr auto decoded = &Item::library;
    static constexpr auto itemName = libraryName;

    /// In file order.
    static std::span<const RecordField<EnemyType>> fields();
    /// With the user's name for it in `named`, or else its picture's.
    static std::string title(int bank, int index, const EnemyType& type, const Project& named = {});
};

template <>
struct Records<TileRecord> {
    static constexpr auto list = &TileTable::tiles;
    static constexpr auto decoded = &Item::tileTable;
    static constexpr auto itemName = tileTableName;

    static std::span<const RecordField<TileRecord>> fields();
    static std::string title(int bank, int index, const TileRecord& tile, const Project& named = {});
};

/// Null if the item is of another kind.
template <typename Record>
const auto* tableOf(const Item& item) {
    return (item.*Records<Record>::decoded)();
}

template <typename Record>
using FieldList = std::vector<RecordField<Record>>;

template <typename Record>
FieldList<Record> differingFields(const Record& left, const Record& right) {
    FieldList<Record> fields;
    std::ranges::copy_if(Records<Record>::fields(), std::back_inserter(fields),
                         [&](const RecordField<Record>& field) { return field.differs(left, right); });
    return fields;
}

} // namespace raptor
