#include "core/store/StoredMods.h"

#include "core/base/Limits.h"
#include "core/files/Files.h"
#include "core/files/Json.h"
#include "core/files/StoredJson.h"

#include <fmt/format.h>

#include <set>

namespace raptor {
namespace {

constexpr std::string_view modsFormat = "raptor-editor-mods";
constexpr int modsVersion = 1;

constexpr auto modTexts = std::to_array<std::pair<std::string_view, std::string InstalledMod::*>>({
    {"id", &InstalledMod::id},
    {"version", &InstalledMod::version},
    {"title", &InstalledMod::title},
    {"author", &InstalledMod::author},
    {"description", &InstalledMod::description},
    {"folder", &InstalledMod::folder},
    {"folderHash", &InstalledMod::folderHash},
});

InstalledMod readInstalledMod(const JsonNode& node) {
    const auto text = [](const JsonNode& value) { return value.text().toStdString(); };
    InstalledMod mod{.needs = node["needs"].list(limits::archiveItems, text),
                     .patch = SharedText(text(node["patch"])),
                     .basePatch = SharedText(text(node["basePatch"]))};
    for (const auto& [key, member] : modTexts) {
        mod.*member = text(node[key]);
    }
    return mod;
}

} // namespace

Bytes encodeMods(const InstalledMods& mods) {
    if (mods.empty()) {
        return {};
    }
    JsonWriter json(2);
    json.beginObject();
    json.key("format").text(modsFormat);
    json.key("version").number(modsVersion);
    json.key("mods").beginArray();
    for (const InstalledMod& mod : mods) {
        json.beginObject();
        for (const auto& [key, member] : modTexts) {
            json.key(key).text(mod.*member);
        }
        json.key("needs").beginArray();
        for (const std::string& id : mod.needs) {
            json.text(id);
        }
        json.end();
        json.key("patch").text(mod.patch.view());
        json.key("basePatch").text(mod.basePatch.view());
        json.end();
    }
    json.end();
    json.end();
    const std::string text = json.result() + '\n';
    if (text.size() > limits::textBytes) {
        throw fileError(modsFileName, fmt::format("the installed mods would pass the limit of {} MiB together",
                                                  limits::textBytes / limits::mebibyte));
    }
    return {text.begin(), text.end()};
}

InstalledMods decodeMods(ByteView file) {
    if (file.empty()) {
        return {};
    }
    const JsonNode root = JsonNode::parse(file);
    if (root.value()["format"].toString() != toQString(modsFormat)) {
        throw Error(fmt::format("this is not a {} file", modsFormat));
    }
    if (const int found = root["version"].number({.min = 1}); found > modsVersion) {
        throw laterVersion(found, modsVersion);
    }
    std::set<std::string> ids;
    return root["mods"].list(limits::archiveItems, [&](const JsonNode& node) {
        InstalledMod mod = readInstalledMod(node);
        if (mod.id.empty() || !ids.insert(mod.id).second) {
            node["id"].fail("each mod needs an id of its own");
        }
        return mod;
    });
}

FoundMods readMods(const QString& folder) {
    FoundMods found;
    if (const QString name = listGameFiles(folder)[modsSlot].value(0); !name.isEmpty()) {
        const QString path = folder + '/' + name;
        try {
            Bytes data = readFileBytes(path, limits::textBytes);
            found.mods = withinFile(path, [&] { return decodeMods(data); });
            found.content = FileContent::of(name, std::move(data));
        } catch (const Error& error) {
            found.damage = error.what();
        }
    }
    return found;
}

} // namespace raptor
