#include "core/format/SpriteLibrary.h"

#include "core/format/EnemyFields.h"

namespace raptor {

SpriteLibrary decodeSpriteLibrary(ByteView data) {
    ByteReader reader(data);
    SpriteLibrary library;
    library.types.resize(data.size() / EnemyType::recordSize);
    for (EnemyType& type : library.types) {
        type.iname = ItemName::read(reader);
        for (const EnemyField& field : enemyFields()) {
            type.*field.member = reader.i32();
        }
        for (const EnemyArrayField& field : enemyArrayFields()) {
            for (std::int16_t& element : field.elements(type)) {
                element = reader.i16();
            }
        }
    }
    const ByteView spare = reader.bytes(reader.remaining());
    library.spare.assign(spare.begin(), spare.end());
    return library;
}

Bytes encodeSpriteLibrary(const SpriteLibrary& library) {
    ByteWriter writer;
    writer.reserve(library.types.size() * EnemyType::recordSize + library.spare.size());
    for (const EnemyType& type : library.types) {
        type.iname.write(writer);
        for (const EnemyField& field : enemyFields()) {
            writer.int32(type.*field.member);
        }
        for (const EnemyArrayField& field : enemyArrayFields()) {
            for (const std::int16_t element : field.values(type)) {
                writer.int16(element);
            }
        }
    }
    writer.bytes(library.spare);
    return writer.take();
}

} // namespace raptor
