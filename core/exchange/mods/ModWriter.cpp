#include "core/base/Limits.h"
#include "core/exchange/MapJson.h"
#include "core/exchange/RecordJson.h"
#include "core/exchange/mods/ModFile.h"
#include "core/exchange/mods/ModSyntax.h"
#include "core/files/Files.h"
#include "core/mod/RapmodRules.h"
#include "core/store/StoredNames.h"

#include <fmt/format.h>

namespace raptor {
namespace {

using namespace modSyntax;

constexpr std::size_t rapmodBytes = 20 * limits::mebibyte;

enum class Container : std::uint8_t { Array, Object };

/// Leaves the key out if there is nothing in the list.
template <typename Entry, typename Write>
void writeList(JsonWriter& json, std::string_view key, Container container, const std::vector<Entry>& list,
               const Write& write) {
    if (list.empty()) {
        return;
    }
    json.key(key);
    container == Container::Array ? json.beginArray() : json.beginObject();
    for (const Entry& entry : list) {
        write(json, entry);
    }
    json.end();
}

std::string base64(ByteView data) {
    return toQByteArray(data).toBase64().toStdString();
}

void writeRequires(JsonWriter& json, const Mod& mod) {
    json.key("requires").beginObject();
    for (const auto& [key, member] : infoKeys) {
        if (!(mod.info.*member).empty()) {
            json.key(key).text(mod.info.*member);
        }
    }
    writeList(json, needsKey, Container::Array, mod.info.needs, [](JsonWriter& out, const ModNeed& need) {
        out.beginObject();
        out.key("id").text(need.id);
        out.key("version").text(need.version);
        out.key("title").text(need.title);
        out.end();
    });
    if (mod.addsDeltaSector) {
        json.key(deltaSectorKey).text("required");
    }
    for (const MapEdit& map : mod.maps) {
        json.key(map.name).text(map.baseHash);
    }
    for (const auto& library : mod.libraries) {
        json.key(libraryName(library.bank)).text(library.baseHash);
    }
    for (const auto& table : mod.tileTables) {
        json.key(tileTableName(table.bank)).text(table.baseHash);
    }
    for (const SongEdit& song : mod.songs) {
        json.key(song.name).text(song.baseHash);
    }
    for (const PictureEdit& picture : mod.pictures) {
        if (picture.index) {
            json.key(pictureKey(picture.archive, *picture.index)).text(picture.baseHash);
        }
    }
    json.end();
}

void writeCell(JsonWriter& json, const CellEdit& edit) {
    json.beginObject();
    json.key("r").number(edit.pos.row);
    json.key("c").number(edit.pos.column);
    writeCellJson(json.key("value"), edit.cell);
    json.end();
}

void writeGroupEdit(JsonWriter& json, const GroupEdit& edit) {
    json.beginObject();
    json.key("at").number(edit.at);
    json.key("delete").number(edit.removed);
    json.key("insert").beginArray();
    for (const std::vector<Actor>& group : edit.inserted) {
        json.beginArray();
        for (const Actor& actor : group) {
            beginActorJson(json, actor);
            json.end();
        }
        json.end();
    }
    json.end();
    json.end();
}

void writeMap(JsonWriter& json, const MapEdit& map) {
    json.key(map.name).beginObject();
    if (map.isVerbatim) {
        json.key("verbatim").boolean(true);
    }
    writeList(json, "tiles", Container::Array, map.cells, writeCell);
    writeList(json, "spriteGroups", Container::Array, map.groups, writeGroupEdit);
    json.end();
}

template <typename Record>
void writeBank(JsonWriter& json, const BankEdit<Record>& bank) {
    json.key(std::to_string(bank.bank + 1)).beginObject();
    writeList(json, "fields", Container::Array, bank.edits, [](JsonWriter& out, const RecordEdit<Record>& edit) {
        out.beginObject();
        out.key("index").number(edit.index);
        writeRecordJson(out.key("set"), edit.values, edit.fields, spellingOf);
        out.end();
    });
    writeList(json, "append", Container::Array, bank.appended, [](JsonWriter& out, const Record& record) {
        writeRecordJson(out, record, Records<Record>::fields(), spellingOf);
    });
    json.end();
}

void writeSong(JsonWriter& json, const SongEdit& song) {
    json.key(song.name).beginObject();
    if (!song.label.empty()) {
        json.key("label").text(song.label);
    }
    json.key("mus").text(base64(song.data));
    json.end();
}

void writePicture(JsonWriter& json, const PictureEdit& picture) {
    json.beginObject();
    json.key("op").text(picture.index ? "replace" : "append");
    json.key("file").number(picture.archive);
    if (picture.index) {
        json.key("index").number(*picture.index);
    }
    json.key("name").text(picture.name);
    json.key("pic").text(base64(picture.data));
    json.end();
}

void writeKey(JsonWriter& json, const ItemKey& key) {
    json.beginObject();
    json.key("anchor").text(QString::fromLatin1(key.anchor.c_str()).toStdString());
    json.key("occurrence").number(key.occurrence);
    json.key("distance").number(key.distance);
    json.end();
}

void writeItem(JsonWriter& json, const ItemEdit& edit) {
    const ItemPatch& patch = edit.patch;
    json.beginObject();
    json.key("file").number(patch.key.archive);
    writeKey(json.key("key"), patch.key);
    if (!edit.baseHash.empty()) {
        json.key("base").text(edit.baseHash);
    }
    if (patch.item) {
        json.key("place").text(placements[static_cast<std::size_t>(patch.placement)]);
        if (patch.placement == Placement::After) {
            writeKey(json.key("follows"), patch.follows);
        }
        json.key("name").text(spellingOf(patch.item->label().name));
        json.key("flags").number(patch.item->label().flags);
        if (edit.source) {
            json.key("copy").beginObject();
            json.key("file").number(edit.source->archive);
            writeKey(json.key("key"), *edit.source);
            json.key("base").text(edit.sourceHash);
            json.end();
        } else {
            json.key("data").text(base64(patch.item->bytes()));
        }
    }
    json.end();
}

void writeDeletedType(JsonWriter& json, TypeRef type) {
    json.beginObject();
    json.key("bank").number(type.bank + 1);
    json.key("index").number(type.type);
    json.end();
}

/// Whatever its size.
std::string modText(const Mod& mod) {
    JsonWriter json(2);
    json.beginObject();
    json.key("format").text(mod.isExtended ? extendedModSuffix : rapmodSuffix);
    const bool hasCopies = std::ranges::any_of(mod.items, [](const ItemEdit& edit) { return edit.source.has_value(); });
    json.key("version").number((mod.isExtended ? mod.labels.empty() && !hasCopies : mod.pictures.empty()) ? 1 : 2);
    writeRequires(json, mod);
    writeList(json, "maps", Container::Object, mod.maps, writeMap);
    writeList(json, "libs", Container::Object, mod.libraries, writeBank<EnemyType>);
    writeList(json, "flats", Container::Object, mod.tileTables, writeBank<TileRecord>);
    writeList(json, "music", Container::Object, mod.songs, writeSong);
    writeList(json, "pics", Container::Array, mod.pictures, writePicture);
    writeList(json, "items", Container::Array, mod.items, writeItem);
    writeList(json, "deletedTypes", Container::Array, mod.deletedTypes, writeDeletedType);
    if (mod.isExtended) {
        writeList(json, "names", Container::Array, mod.labels, [](JsonWriter& out, const auto& entry) {
            out.beginObject();
            writeLabelMembers(out, entry.first, entry.second);
            out.end();
        });
    }
    json.end();
    return json.result();
}

} // namespace

std::string modSyntax::spellingOf(const ItemName& name) {
    ByteWriter writer;
    name.write(writer);
    QByteArray field = toQByteArray(writer.take());
    while (field.endsWith('\0')) {
        field.chop(1);
    }
    return QString::fromLatin1(field.data(), field.size()).toStdString();
}

std::string modHashOf(const Item& item) {
    return "sha256:" + sha256Of(item.bytes());
}

bool fitsRapmod(const Mod& mod) {
    return modText(mod).size() <= rapmodBytes;
}

std::string writeMod(const Mod& mod) {
    std::string text = modText(mod);
    if (const std::size_t limit = mod.isExtended ? limits::textBytes : rapmodBytes; text.size() > limit) {
        throw Error(fmt::format("the mod would be larger than the limit of {} MiB; leave some changes out",
                                limit / limits::mebibyte));
    }
    return text;
}

void saveMod(const QString& path, const Mod& mod) {
    const std::string text = withinFile(path, [&] { return writeMod(mod); });
    writeFileAtomically(path, viewOf(std::string_view(text)));
}

} // namespace raptor
