#include "core/exchange/mods/ModSyntax.h"

#include "core/files/Files.h"
#include "core/files/TextDecoding.h"
#include "core/format/EnemyFields.h"
#include "core/project/Names.h"

#include <QJsonObject>

#include <fmt/format.h>

#include <algorithm>

namespace raptor::modSyntax {
namespace {

template <typename Record>
void readNumbers(const JsonNode& node, std::span<const Field<Record>> numbers, std::size_t first, Record& record,
                 FieldSet& fields) {
    for (const auto& [member, info] : numbers) {
        if (node.has(info.name)) {
            record.*member = numberIn(node[info.name], info.storable);
            fields.set(first);
        }
        ++first;
    }
}

template <typename Record>
void writeNumbers(JsonWriter& json, std::span<const Field<Record>> numbers, std::size_t first, const Record& record,
                  FieldSet fields) {
    for (const auto& [member, info] : numbers) {
        if (fields[first++]) {
            json.key(info.name).number(record.*member);
        }
    }
}

} // namespace

std::string pictureKey(int archive, int index) {
    return fmt::format("{}#{}", archiveFileName(archive), index);
}

void requireObject(const JsonNode& node) {
    if (!node.value().isObject()) {
        node.fail("expected an object");
    }
}

void allowOnlyKeys(const JsonNode& node, const std::vector<std::string_view>& keys) {
    requireObject(node);
    for (const QString& key : node.value().toObject().keys()) {
        if (std::ranges::count(keys, key.toStdString()) == 0) {
            node.fail("unknown key " + quotedExcerpt(key));
        }
    }
}

int numberIn(const JsonNode& node, ValueRange range) {
    return static_cast<int>(node.integer(range.min, range.max));
}

Bytes readBase64(const JsonNode& node) {
    QByteArray text = node.text().toUtf8().simplified().replace(' ', "");
    text.append((4 - text.size() % 4) % 4, '=');
    const auto result = QByteArray::fromBase64Encoding(text, QByteArray::AbortOnBase64DecodingErrors);
    if (!result) {
        node.fail("this is not base64");
    }
    return {result.decoded.begin(), result.decoded.end()};
}

ItemName readName(const JsonNode& node, bool isExtended) {
    const QString text = node.text();
    if (!isExtended) {
        try {
            return ItemName(text.toStdString());
        } catch (const Error&) {
            node.fail(quotedExcerpt(text) + " is not a name of at most 15 plain ASCII characters");
        }
    }
    const QByteArray field = text.toLatin1();
    if (std::cmp_greater(field.size(), ItemName::fieldSize) ||
        QString::fromLatin1(field.data(), field.size()) != text) {
        node.fail(quotedExcerpt(text) + " is not a name of at most 16 Latin-1 characters");
    }
    const QByteArray padded = field.leftJustified(ItemName::fieldSize, '\0');
    ByteReader reader(viewOf(padded));
    return ItemName::read(reader);
}

EnemyType readRecord(const JsonNode& node, FieldSet& fields, bool isExtended, std::type_identity<EnemyType>) {
    EnemyType type;
    if (node.has("iname")) {
        type.iname = readName(node["iname"], isExtended);
        fields.set(0);
        if (!isExtended && type.iname.text().empty()) {
            node["iname"].fail("the name is empty");
        }
    }
    readNumbers(node, enemyFields(), 1, type, fields);
    for (std::size_t next = 1 + enemyFields().size(); const EnemyArrayField& field : enemyArrayFields()) {
        if (node.has(field.name)) {
            const JsonNode array = node[field.name];
            const std::span<std::int16_t> elements = field.elements(type);
            for (int index = 0, size = array.arraySize(countOf(elements), countOf(elements)); index < size; ++index) {
                elements[index] = static_cast<std::int16_t>(numberIn(array.at(index), int16Range));
            }
            fields.set(next);
        }
        ++next;
    }
    return type;
}

TileRecord readRecord(const JsonNode& node, FieldSet& fields, bool, std::type_identity<TileRecord>) {
    TileRecord tile;
    readNumbers(node, tileFields(), 0, tile, fields);
    return tile;
}

void writeName(JsonWriter& json, const ItemName& name) {
    ByteWriter writer;
    name.write(writer);
    QByteArray field = toQByteArray(writer.take());
    while (field.endsWith('\0')) {
        field.chop(1);
    }
    json.text(QString::fromLatin1(field.data(), field.size()).toStdString());
}

void writeRecord(JsonWriter& json, const EnemyType& type, FieldSet fields) {
    json.beginObject();
    if (fields[0]) {
        writeName(json.key("iname"), type.iname);
    }
    writeNumbers(json, enemyFields(), 1, type, fields);
    for (std::size_t next = 1 + enemyFields().size(); const EnemyArrayField& field : enemyArrayFields()) {
        if (fields[next++]) {
            json.key(field.name).beginArray();
            std::ranges::for_each(field.values(type), [&](int value) { json.number(value); });
            json.end();
        }
    }
    json.end();
}

void writeRecord(JsonWriter& json, const TileRecord& tile, FieldSet fields) {
    json.beginObject();
    writeNumbers(json, tileFields(), 0, tile, fields);
    json.end();
}

} // namespace raptor::modSyntax
