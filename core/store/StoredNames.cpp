#include "core/store/StoredNames.h"

#include "core/base/Limits.h"
#include "core/files/StoredJson.h"
#include "core/files/TextDecoding.h"
#include "core/merge/ChangeNotes.h"
#include "core/project/Bank.h"
#include "core/project/Labels.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace raptor {
namespace {

constexpr std::string_view namesFormat = "raptor-editor-names";
constexpr int namesVersion = 1;

std::string recordHashOf(const EnemyType& type) {
    constexpr int digits = 16;
    return sha256Of(encodeSpriteLibrary({{type}})).substr(0, digits);
}

std::string optionalText(const JsonNode& node, std::string_view key) {
    return node.has(key) ? node[key].text().toStdString() : std::string();
}

StoredLabel readStoredLabel(const JsonNode& node) {
    auto [key, label] = readLabelMembers(node);
    return {key, std::move(label), optionalText(node, "picture"), optionalText(node, "record"),
            node.has("typesInBank") ? node["typesInBank"].number({.min = 0}) : 0};
}

/// Gives entries their owners, from the surest sign to the weakest.
class LabelPlacer {
public:
    explicit LabelPlacer(const Project& project) : project_(project), banks_(project) {}

    bool placeUnchanged(const StoredLabel& entry) {
        const TypeRef* type = std::get_if<TypeRef>(&entry.key);
        return (type ? holds(*type, entry) : hasOwner(project_, entry.key)) && take(entry.key, entry);
    }

    bool placeRenumbered(const StoredLabel& entry) {
        const TypeRef* type = std::get_if<TypeRef>(&entry.key);
        for (int index = 0; type && index < banks_.at(type->bank)->typeCount(); ++index) {
            if (const TypeRef other{type->bank, index}; holds(other, entry) && take(other, entry)) {
                renumbered_.insert(type->bank);
                tell(entry, fmt::format("another program renumbered it, so the name is now that of type {}", index));
                return true;
            }
        }
        return false;
    }

    /// Variants share a picture, so that is enough only in a bank where nothing has gone or moved.
    bool placeEdited(const StoredLabel& entry) {
        const TypeRef* type = std::get_if<TypeRef>(&entry.key);
        const EnemyType* record = type ? banks_.type(*type) : nullptr;
        if (!record || renumbered_.contains(type->bank) || banks_.at(type->bank)->typeCount() < entry.typesInBank ||
            (!entry.picture.empty() && record->iname.printable() != entry.picture) || !take(*type, entry)) {
            return false;
        }
        if (!entry.recordHash.empty()) {
            tell(entry, "another program changed it; check that the name still fits");
        }
        return true;
    }

    void tell(const StoredLabel& entry, std::string_view what) {
        placed.notes.push_back(fmt::format("{}: {}.", labelTitle(entry.key, entry.label), what));
    }

    PlacedLabels placed;

private:
    bool holds(TypeRef type, const StoredLabel& entry) const {
        const EnemyType* record = banks_.type(type);
        return record && record->iname.printable() == entry.picture && recordHashOf(*record) == entry.recordHash;
    }
    bool take(const LabelKey& key, const StoredLabel& entry) { return placed.labels.emplace(key, entry.label).second; }

    const Project& project_;
    Banks banks_;
    std::set<int> renumbered_;
};

} // namespace

void writeLabelMembers(JsonWriter& json, const LabelKey& key, const Label& label) {
    if (const TypeRef* type = std::get_if<TypeRef>(&key)) {
        json.key("bank").number(type->bank + 1);
        json.key("index").number(type->type);
    } else {
        json.key("map").text(itemNameOf(key));
    }
    json.key("name").text(label.name);
    if (!label.note.empty()) {
        json.key("note").text(label.note);
    }
}

std::pair<LabelKey, Label> readLabelMembers(const JsonNode& node) {
    const Label label{node["name"].text().toStdString(), optionalText(node, "note")};
    if (!node.has("map")) {
        return {TypeRef{node["bank"].number({1, bankCount}) - 1, node["index"].number({.min = 0})}, label};
    }
    const std::optional<MapSlot> slot = parseMapName(optionalText(node, "map"));
    if (!slot) {
        node["map"].fail(quotedExcerpt(node["map"].text()) + " is not the name of a map");
    }
    return {*slot, label};
}

std::vector<StoredLabel> storedLabelsOf(const Project& project) {
    const Banks banks(project);
    std::vector<StoredLabel> entries;
    for (const auto& [key, label] : project.labels()) {
        const TypeRef* type = std::get_if<TypeRef>(&key);
        const EnemyType* record = type ? banks.type(*type) : nullptr;
        if (record) {
            entries.push_back(
                {key, label, record->iname.printable(), recordHashOf(*record), banks.at(type->bank)->typeCount()});
        } else if (!type) {
            entries.push_back({key, label});
        }
    }
    return entries;
}

Bytes encodeNames(const Project& project, std::span<const StoredLabel> strays) {
    std::vector<StoredLabel> entries = storedLabelsOf(project);
    entries.insert(entries.end(), strays.begin(), strays.end());
    if (entries.empty()) {
        return {};
    }
    JsonWriter json(2);
    json.beginObject();
    json.key("format").text(namesFormat);
    json.key("version").number(namesVersion);
    json.key("names").beginArray();
    for (const StoredLabel& entry : entries) {
        json.beginObject();
        writeLabelMembers(json, entry.key, entry.label);
        if (std::holds_alternative<TypeRef>(entry.key)) {
            json.key("picture").text(entry.picture);
            json.key("record").text(entry.recordHash);
            json.key("typesInBank").number(entry.typesInBank);
        }
        json.end();
    }
    json.end();
    json.end();
    const std::string text = json.result() + '\n';
    if (text.size() > limits::textBytes) {
        throw fileError(namesFileName, fmt::format("the names and notes would pass the limit of {} MiB",
                                                   limits::textBytes / limits::mebibyte));
    }
    return {text.begin(), text.end()};
}

std::vector<StoredLabel> decodeNames(ByteView file) {
    const JsonNode root = JsonNode::parse(file);
    if (optionalText(root, "format") != namesFormat) {
        throw Error(fmt::format("this is not a {} file", namesFormat));
    }
    if (const int found = root["version"].number({.min = 1}); found > namesVersion) {
        throw laterVersion(found, namesVersion);
    }
    std::vector<StoredLabel> entries = root["names"].list(limits::archiveItems, readStoredLabel);
    std::erase_if(entries, [](const StoredLabel& entry) { return entry.label.isEmpty(); });
    return entries;
}

PlacedLabels placeLabels(std::vector<StoredLabel> entries, const Project& project) {
    LabelPlacer placer(project);
    for (const auto place : {&LabelPlacer::placeUnchanged, &LabelPlacer::placeRenumbered, &LabelPlacer::placeEdited}) {
        std::erase_if(entries, [&](const StoredLabel& entry) { return (placer.*place)(entry); });
    }
    for (const StoredLabel& entry : entries) {
        placer.tell(entry, "the game no longer has it as it was, so the name is not shown");
    }
    placer.placed.strays = std::move(entries);
    return std::move(placer.placed);
}

FoundNames readNames(const QString& folder, const Project& project) {
    FoundNames found{{listGameFiles(folder)[namesSlot].value(0)}};
    if (found.file.name.isEmpty()) {
        return found;
    }
    const QString path = folder + '/' + found.file.name;
    try {
        Bytes data = readFileBytes(path, limits::textBytes);
        PlacedLabels placed = placeLabels(withinFile(path, [&] { return decodeNames(data); }), project);
        found.content = FileContent::of(found.file.name, std::move(data));
        found.file.hash = found.content.hash;
        found.file.strays = std::move(placed.strays);
        found.labels = std::move(placed.labels);
        for (const std::string& note : placed.notes) {
            found.notes.push_back(fmt::format("{}: {}", displayPath(path), note));
        }
    } catch (const Error& error) {
        found.file.damage = error.what();
        found.notes.push_back(found.file.damage + "; its names are not shown, and it is never written over");
    }
    return found;
}

} // namespace raptor
