#include "core/mod/RecordFields.h"

#include "core/format/EnemyFields.h"

#include <fmt/format.h>

#include <algorithm>

namespace raptor {

std::span<const RecordField> Records<EnemyType>::fields() {
    static const std::vector<RecordField> all = [] {
        std::vector<RecordField> made{{"iname", "Picture"}};
        for (const EnemyField& field : enemyFields()) {
            made.push_back({field.info.name, field.info.label});
        }
        for (const EnemyArrayField& field : enemyArrayFields()) {
            made.push_back({field.name, field.label});
        }
        return made;
    }();
    return all;
}

FieldSet Records<EnemyType>::differences(const EnemyType& left, const EnemyType& right) {
    FieldSet fields;
    std::size_t next = 0;
    fields[next++] = left.iname != right.iname;
    for (const EnemyField& field : enemyFields()) {
        fields[next++] = left.*field.member != right.*field.member;
    }
    for (const EnemyArrayField& field : enemyArrayFields()) {
        fields[next++] = !std::ranges::equal(field.values(left), field.values(right));
    }
    return fields;
}

void Records<EnemyType>::copy(const EnemyType& from, EnemyType& to, FieldSet fields) {
    std::size_t next = 0;
    if (fields[next++]) {
        to.iname = from.iname;
    }
    for (const EnemyField& field : enemyFields()) {
        if (fields[next++]) {
            to.*field.member = from.*field.member;
        }
    }
    for (const EnemyArrayField& field : enemyArrayFields()) {
        if (fields[next++]) {
            std::ranges::copy(field.values(from), field.elements(to).begin());
        }
    }
}

std::string Records<EnemyType>::valueText(const EnemyType& type, int field) {
    if (field == 0) {
        return type.iname.printable();
    }
    return hasIndex(enemyFields(), field - 1) ? std::to_string(type.*enemyFields()[field - 1].member) : "";
}

std::string Records<EnemyType>::title(int bank, int index, const EnemyType& type) {
    const std::string name = type.iname.printable();
    return fmt::format("enemy type {}{}{} of bank {}", index, name.empty() ? "" : " ", name, bank + 1);
}

std::span<const RecordField> Records<TileRecord>::fields() {
    static const std::vector<RecordField> all = [] {
        std::vector<RecordField> made;
        for (const TileField& field : tileFields()) {
            made.push_back({field.info.name, field.info.label});
        }
        return made;
    }();
    return all;
}

FieldSet Records<TileRecord>::differences(const TileRecord& left, const TileRecord& right) {
    FieldSet fields;
    for (std::size_t next = 0; const TileField& field : tileFields()) {
        fields[next++] = left.*field.member != right.*field.member;
    }
    return fields;
}

void Records<TileRecord>::copy(const TileRecord& from, TileRecord& to, FieldSet fields) {
    for (std::size_t next = 0; const TileField& field : tileFields()) {
        if (fields[next++]) {
            to.*field.member = from.*field.member;
        }
    }
}

std::string Records<TileRecord>::valueText(const TileRecord& tile, int field) {
    return std::to_string(tile.*tileFields()[field].member);
}

std::string Records<TileRecord>::title(int bank, int index, const TileRecord&) {
    return fmt::format("tile {} of bank {}", index, bank + 1);
}

} // namespace raptor
