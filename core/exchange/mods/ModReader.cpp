#include "core/base/Limits.h"
#include "core/exchange/MapJson.h"
#include "core/exchange/RecordJson.h"
#include "core/exchange/mods/ModFile.h"
#include "core/exchange/mods/ModSyntax.h"
#include "core/files/FileSigns.h"
#include "core/files/StoredJson.h"
#include "core/files/TextDecoding.h"
#include "core/mod/RapmodRules.h"
#include "core/store/StoredNames.h"

#include <QRegularExpression>

#include <fmt/format.h>

#include <algorithm>

namespace raptor {
namespace {

using namespace modSyntax;

constexpr ValueRange anyNumber;
constexpr ValueRange notNegative{.min = 0};
constexpr ValueRange itemRange{0, limits::archiveItems};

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
    try {
        return nameSpelled(text);
    } catch (const Error& error) {
        node.fail(error.what());
    }
}

/// Reads each entry of an array that may be absent.
template <typename Read>
auto readList(const JsonNode& parent, std::string_view key, int most, const Read& read) {
    return parent.has(key) ? parent[key].list(most, read) : std::vector<decltype(read(parent))>();
}

/// The same for an object, whose keys must pass `isKey`.
template <typename Read>
auto readSection(const JsonNode& root, std::string_view key, bool (*isKey)(std::string_view), std::string_view wanted,
                 const Read& read) {
    std::vector<decltype(read(root, std::string()))> list;
    if (root.has(key)) {
        const JsonNode section = root[key];
        requireObject(section);
        for (const QString& name : section.value().toObject().keys()) {
            if (!isKey(name.toStdString())) {
                section.fail(fmt::format("{} is not {}", quotedExcerpt(name), wanted));
            }
            list.push_back(read(section[name.toStdString()], name.toStdString()));
        }
    }
    return list;
}

bool isRapmodMapName(std::string_view name) {
    static const QRegularExpression pattern(R"(\AMAP[0-9]{1,6}G[0-9]_MAP\z)");
    return pattern.match(toQString(name)).hasMatch();
}

bool isBankKey(std::string_view key) {
    return key.size() == 1 && key[0] >= '1' && key[0] < '1' + bankCount;
}

std::string readHash(const JsonNode& node) {
    static const QRegularExpression pattern(R"(\Asha256:[0-9a-f]{64}\z)");
    if (!pattern.match(node.text()).hasMatch()) {
        node.fail("expected \"sha256:\" and 64 lower-case hexadecimal digits");
    }
    return node.text().toStdString();
}

Bytes readChecked(const JsonNode& node, std::string (*findFault)(ByteView)) {
    Bytes data = readBase64(node);
    if (const std::string fault = findFault(data); !fault.empty()) {
        node.fail(fault);
    }
    return data;
}

CellEdit readCell(const JsonNode& node) {
    allowOnlyKeys(node, {"r", "c", "value"});
    return {{node["c"].number({0, mapColumns - 1}), node["r"].number({0, mapRows - 1})}, readCellJson(node["value"])};
}

/// `room` is how many more actors the map's edits may insert.
GroupEdit readGroupEdit(const JsonNode& node, int& room) {
    allowOnlyKeys(node, {"at", "delete", "insert"});
    node["insert"].arraySize(0, limits::actors);
    const auto readGroup = [&](const JsonNode& group) {
        const int size = group.arraySize(0, limits::actors);
        if ((room -= std::max(size, 1)) < 0) {
            group.fail(fmt::format("a map cannot hold more than {} actors", limits::actors));
        }
        return group.list(size, [](const JsonNode& actor) { return readActorJson(actor, 0); });
    };
    return {node["at"].number(notNegative), node["delete"].number(notNegative),
            readList(node, "insert", limits::actors, readGroup)};
}

ItemKey readKey(const JsonNode& node, int archive) {
    allowOnlyKeys(node, {"anchor", "occurrence", "distance"});
    return {archive, std::string(readName(node["anchor"], true).text()), node["occurrence"].number(itemRange),
            node["distance"].number(itemRange)};
}

ItemEdit readItem(const JsonNode& node) {
    allowOnlyKeys(node,
                  {"file", "key", "base", "place", "follows", "name", "flags", node.has("copy") ? "copy" : "data"});
    ItemEdit edit{{readKey(node["key"], node["file"].number({0, archiveCount - 1}))}};
    ItemPatch& patch = edit.patch;
    const bool isRemoved = !node.has("data") && !node.has("copy");
    if (node.has("base") || isRemoved) {
        edit.baseHash = readHash(node["base"]);
    }
    if (isRemoved) {
        return edit;
    }
    if (node.has("copy")) {
        const JsonNode copy = node["copy"];
        allowOnlyKeys(copy, {"file", "key", "base"});
        edit.source = readKey(copy["key"], copy["file"].number({0, archiveCount - 1}));
        edit.sourceHash = readHash(copy["base"]);
    }
    const auto flags = static_cast<std::uint32_t>(node["flags"].integer(0, std::numeric_limits<std::uint32_t>::max()));
    patch.item =
        Item::fromBytes({readName(node["name"], true), flags}, edit.source ? Bytes() : readBase64(node["data"]));
    if (patch.item->name() != (patch.key.distance == 0 ? patch.key.anchor : "")) {
        node["name"].fail("the name does not go with the item's key");
    }
    const auto place = std::ranges::find(placements, node["place"].text().toStdString());
    if (place == placements.end()) {
        node["place"].fail(R"(expected "same", "after" or "last")");
    }
    patch.placement = static_cast<Placement>(place - placements.begin());
    if (patch.placement == Placement::After) {
        patch.follows = readKey(node["follows"], patch.key.archive);
    }
    return edit;
}

TypeRef readDeletedType(const JsonNode& node) {
    allowOnlyKeys(node, {"bank", "index"});
    return {node["bank"].number({1, bankCount}) - 1, node["index"].number(notNegative)};
}

/// Reads the entries whose meaning depends on the form, or whose hash is in `requires`.
struct EntryReader {
    JsonNode required;
    bool isExtended;

    MapEdit map(const JsonNode& node, const std::string& name) const {
        allowOnlyKeys(node, {"tiles", "spriteGroups", isExtended ? "verbatim" : "tiles"});
        int room = limits::actors;
        return {name, readHash(required[name]), readList(node, "tiles", anyNumber.max, readCell),
                readList(node, "spriteGroups", anyNumber.max,
                         [&](const JsonNode& edit) { return readGroupEdit(edit, room); }),
                node.has("verbatim") && node["verbatim"].value().toBool()};
    }

    template <typename Record>
    std::vector<BankEdit<Record>> banks(const JsonNode& root, std::string_view section) const {
        std::vector<std::string_view> keys;
        std::ranges::transform(Records<Record>::fields(), std::back_inserter(keys), &RecordField<Record>::name);
        const auto readPicture = [&](const JsonNode& node) {
            const ItemName name = readName(node, isExtended);
            if (!isExtended && name.text().empty()) {
                node.fail("the name is empty");
            }
            return name;
        };
        const auto readEdit = [&](const JsonNode& node) {
            allowOnlyKeys(node, {"index", "set"});
            allowOnlyKeys(node["set"], keys);
            RecordEdit<Record> edit{node["index"].number(notNegative)};
            std::ranges::copy_if(Records<Record>::fields(), std::back_inserter(edit.fields),
                                 [set = node["set"]](const auto& field) { return set.has(field.name); });
            edit.values = readRecordJson<Record>(node["set"], edit.fields, readPicture);
            return edit;
        };
        const auto readWhole = [&](const JsonNode& node) {
            return readRecordJson<Record>(node, Records<Record>::fields(), readPicture);
        };
        return readSection(root, section, isBankKey, "a bank from 1 to 4", [&](const JsonNode& node, std::string key) {
            allowOnlyKeys(node, {"fields", "append"});
            const int bank = key[0] - '1';
            return BankEdit<Record>{bank, readHash(required[Records<Record>::itemName(bank)]),
                                    readList(node, "fields", limits::archiveItems, readEdit),
                                    readList(node, "append", limits::archiveItems, readWhole)};
        });
    }

    SongEdit song(const JsonNode& node, const std::string& name) const {
        allowOnlyKeys(node, {"label", "mus"});
        return {name, readHash(required[name]), node.value()["label"].toString().toStdString(),
                readChecked(node["mus"], songFault)};
    }

    PictureEdit picture(const JsonNode& node) const {
        const QString op = node["op"].text();
        if (op != "replace" && op != "append") {
            node["op"].fail(R"(expected "replace" or "append")");
        }
        allowOnlyKeys(node, {"op", "file", "name", "pic", op == "replace" ? "index" : "op"});
        PictureEdit edit{.archive = node["file"].number({0, 15}),
                         .name = std::string(readName(node["name"], false).text()),
                         .data = readChecked(node["pic"], pictureFault)};
        if (op == "replace") {
            edit.index = node["index"].number(itemRange);
            edit.baseHash = readHash(required[pictureKey(edit.archive, *edit.index)]);
        } else if (edit.name.empty()) {
            node["name"].fail("a new picture needs a name");
        }
        return edit;
    }
};

/// Returns whether the form is the extended one.
bool checkEnvelope(const JsonNode& root) {
    const std::string format = root.value()["format"].toString().toStdString();
    const bool isExtended = format == extendedModSuffix;
    if (!isExtended && format != rapmodSuffix) {
        throw Error(R"(this is not a mod: its "format" is not "rapmod")");
    }
    const int version = root["version"].number({.min = 1});
    if (const int latest = isExtended ? latestExtended : latestRapmod; version > latest) {
        throw laterVersion(version, latest);
    }
    std::vector<std::string_view> keys{"format", "version", "requires", "maps", "libs", "flats", "music", "pics"};
    if (isExtended) {
        keys.insert(keys.end(), {"items", "deletedTypes", version > 1 ? "names" : "items"});
    } else if (version == 1 && root.has("pics")) {
        root["pics"].fail("a mod of version 1 cannot have pictures");
    }
    allowOnlyKeys(root, keys);
    requireObject(root["requires"]);
    return isExtended;
}

} // namespace

ItemName modSyntax::nameSpelled(const QString& text) {
    const QByteArray field = text.toLatin1();
    if (std::cmp_greater(field.size(), ItemName::fieldSize) ||
        QString::fromLatin1(field.data(), field.size()) != text) {
        throw Error(quotedExcerpt(text) + " is not a name of at most 16 Latin-1 characters");
    }
    const QByteArray padded = field.leftJustified(ItemName::fieldSize, '\0');
    ByteReader reader(viewOf(padded));
    return ItemName::read(reader);
}

Mod readMod(ByteView file) {
    const JsonNode root = JsonNode::parse(file);
    Mod mod{.hashOf = modHashOf, .isExtended = checkEnvelope(root)};
    const EntryReader entries{root["requires"], mod.isExtended};
    for (const auto& [key, member] : infoKeys) {
        mod.info.*member = entries.required.value()[toQString(key)].toString().toStdString();
    }
    mod.info.needs = readList(entries.required, needsKey, limits::archiveItems, [](const JsonNode& node) {
        const auto text = [&](std::string_view key) { return node[key].text().toStdString(); };
        return ModNeed{text("id"), text("version"), text("title")};
    });
    mod.addsDeltaSector = entries.required.has(deltaSectorKey);
    mod.libraries = entries.banks<EnemyType>(root, "libs");
    mod.tileTables = entries.banks<TileRecord>(root, "flats");
    mod.maps =
        readSection(root, "maps", isRapmodMapName, "the name of a map", std::bind_front(&EntryReader::map, entries));
    mod.songs = readSection(root, "music", isRapmodSongName, "one of RAP1_MUS to RAP8_MUS",
                            std::bind_front(&EntryReader::song, entries));
    mod.pictures = readList(root, "pics", limits::archiveItems, std::bind_front(&EntryReader::picture, entries));
    mod.items = readList(root, "items", anyNumber.max, readItem);
    mod.deletedTypes = readList(root, "deletedTypes", limits::archiveItems, readDeletedType);
    mod.labels = readList(root, "names", limits::archiveItems, [](const JsonNode& node) {
        allowOnlyKeys(node, {"bank", "index", "map", "name", "note"});
        return readLabelMembers(node);
    });
    if (mod.isEmpty()) {
        throw Error("the mod has no changes");
    }
    return mod;
}

Mod loadMod(const QString& path) {
    requireUnpacked(path);
    const Bytes file = readFileBytes(path, limits::textBytes);
    return withinFile(path, [&] { return readMod(file); });
}

} // namespace raptor
