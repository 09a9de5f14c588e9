#include "core/merge/RecordFields.h"

#include "core/project/Labels.h"

#include <fmt/format.h>

namespace raptor {
namespace {

template <typename Record>
FieldList<Record> withNumbers(FieldList<Record> fields, std::span<const Field<Record>> numbers) {
    for (const Field<Record>& field : numbers) {
        fields.push_back({field.info.name, field.info.label, &field});
    }
    return fields;
}

} // namespace

std::span<const RecordField<EnemyType>> Records<EnemyType>::fields() {
    static const FieldList<EnemyType> all = [] {
        FieldList<EnemyType> made = withNumbers<EnemyType>({{"iname", "Picture"}}, enemyFields());
        for (const EnemyArrayField& field : enemyArrayFields()) {
            made.push_back({field.name, field.label, nullptr, &field});
        }
        return made;
    }();
    return all;
}

std::string Records<EnemyType>::title(int bank, int index, const EnemyType& type, const Project& named) {
    const std::string& own = named.label(TypeRef{bank, index}).name;
    const std::string name = own.empty() ? type.iname.printable() : quotedName(own);
    return fmt::format("enemy type {}{}{} of bank {}", index, name.empty() ? "" : " ", name, bank + 1);
}

std::span<const RecordField<TileRecord>> Records<TileRecord>::fields() {
    static const FieldList<TileRecord> all = withNumbers({}, tileFields());
    return all;
}

std::string Records<TileRecord>::title(int bank, int index, const TileRecord&, const Project&) {
    return fmt::format("tile {} of bank {}", index, bank + 1);
}

} // namespace raptor
