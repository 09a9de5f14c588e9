#pragma once

#include "core/files/Json.h"
#include "core/merge/RecordFields.h"

#include <functional>

namespace raptor {

/// A record with these fields read from an object. Formats differ in how they spell a picture's name.
template <typename Record, typename Fields, typename ReadName>
Record readRecordJson(const JsonNode& node, const Fields& fields, const ReadName& readName) {
    Record record;
    for (const RecordField<Record>& field : fields) {
        const JsonNode value = node[field.name];
        if (field.number) {
            record.*field.number->member = value.number(field.number->info.storable);
        } else if constexpr (RecordField<Record>::isOfEnemy) {
            if (!field.array) {
                record.iname = readName(value);
                continue;
            }
            const std::span<std::int16_t> elements = field.array->elements(record);
            for (int index = 0, size = value.arraySize(countOf(elements), countOf(elements)); index < size; ++index) {
                elements[index] = static_cast<std::int16_t>(value.at(index).number(int16Range));
            }
        }
    }
    return record;
}

template <typename Record, typename Fields, typename Spell>
void writeRecordJson(JsonWriter& json, const Record& record, const Fields& fields, const Spell& spell) {
    json.beginObject();
    for (const RecordField<Record>& field : fields) {
        json.key(field.name);
        if (field.number) {
            json.number(record.*field.number->member);
        } else if constexpr (RecordField<Record>::isOfEnemy) {
            if (!field.array) {
                json.text(std::invoke(spell, record.iname));
                continue;
            }
            json.beginArray();
            std::ranges::for_each(field.array->values(record), [&](int value) { json.number(value); });
            json.end();
        }
    }
    json.end();
}

/// The browser editor's library JSON, and the same shape for tile tables. Banks count from 0.
std::string writeLibraryJson(const SpriteLibrary& library, int bank);
std::string writeTileTableJson(const TileTable& table, int bank);

/// The file's records. What JSON cannot hold (spare bytes, odd names, bytes after a name) comes from `current`.
SpriteLibrary readLibraryJson(ByteView file, const SpriteLibrary& current = {});
TileTable readTileTableJson(ByteView file, const TileTable& current = {});

} // namespace raptor
