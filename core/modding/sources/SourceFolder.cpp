#include "core/modding/sources/SourceFolder.h"

#include "core/base/Plural.h"
#include "core/exchange/mods/ModSummary.h"
#include "core/files/Disk.h"
#include "core/files/FileBatch.h"
#include "core/files/Files.h"
#include "core/merge/ChangeNotes.h"
#include "core/modding/sources/SourceContent.h"
#include "core/modding/sources/SourceWriter.h"
#include "core/project/Labels.h"

#include <QDir>

#include <fmt/ranges.h>

namespace raptor {
namespace {

/// Of a folder that was made for another base, nothing is known but that it can be read.
BuiltSources builtBefore(const Sources& old, const Project& base, const ModInfo& info) {
    const ModInfo oldInfo = infoOf(old);
    if (!oldInfo.id.empty() && oldInfo.id != info.id) {
        old.main().find("id")->fail(fmt::format("the folder holds another mod, {}", quotedName(oldInfo.id)));
    }
    try {
        return buildSources(old, base);
    } catch (const Error&) {
        if (isMadeFor(old, base) && oldInfo.needs == info.needs) {
            throw;
        }
        return {};
    }
}

void replaceSources(const QString& folder, const Sources& old, const SourceFiles& files) {
    // Reverse order has each folder before the one that it is in.
    std::set<QString, std::greater<>> folders;
    const auto noteFolders = [&](const QString& path) {
        for (QString above = QFileInfo(path).path(); above.size() > folder.size(); above = QFileInfo(above).path()) {
            folders.insert(above);
        }
    };
    for (const auto& [name, data] : files) {
        if (const QString path = pathInFolder(folder, name); !old.files.contains(name) && isPresent(path)) {
            throw fileError(path, "the mod needs this name, but the file is not one of its own");
        }
    }
    FileBatch batch(folder);
    for (const auto& [name, data] : files) {
        const auto before = old.files.find(name);
        if (before == old.files.end() ||
            !(name.ends_with(sourceSuffix) ? saysTheSame(before->second, data) : before->second == data)) {
            createFolder(QFileInfo(folder + '/' + toQString(name)).path());
            batch.add(toQString(name), data);
        }
    }
    batch.commit();
    for (const std::string& name : old.owned) {
        if (!files.contains(name)) {
            const QString path = pathInFolder(folder, name);
            Disk().remove(path);
            noteFolders(path);
        }
    }
    for (const QString& emptied : folders) {
        QDir().rmdir(emptied);
    }
}

std::string sectionSummary(const SourceSection& section) {
    const SourceLine& head = section.head;
    std::vector<std::string> parts;
    for (const SourceLine& line : section.body) {
        parts.push_back(fmt::format("{}{}{}", line.key, line.words.empty() ? "" : " ", fmt::join(line.words, " ")));
    }
    if (head.key == "item") {
        const std::string title = itemTitle(keyIn(head, 0, 1));
        return title + (section.find("removed") ? ": removed" : section.find("requires") ? ": replaced" : ": added");
    }
    if (head.key == "new-item" || head.key == "new-enemy") {
        return fmt::format("{} {}: added", head.key == "new-item" ? "item" : "enemy type", head.word(1));
    }
    return fmt::format("{} {}: {}", head.key == "enemy" ? "enemy type" : head.key, head.word(0),
                       fmt::join(parts, ", "));
}

} // namespace

bool isSourcePath(const QString& path) {
    return QFileInfo(path).isDir() || QFileInfo(path).fileName() == toQString(mainSource);
}

bool holdsSources(const QString& folder) {
    return QDir(folder).exists(toQString(mainSource));
}

ModInfo readSourceInfo(const QString& path) {
    return infoOf(readSources(path));
}

std::vector<std::string> summariseSources(const QString& path) {
    const Sources sources = readSources(path);
    std::vector<std::string> lines = summariseInfo(infoOf(sources));
    lines.emplace_back("Format: source folder");
    if (sources.main().find("delta-sector")) {
        lines.emplace_back("Delta Sector: added if the game lacks it");
    }
    std::map<std::string, std::pair<int, int>> cellsAndGroups;
    std::map<int, int> newTiles;
    std::vector<std::string> others;
    for (const SourceSection& section : sources.sections) {
        const SourceLine& head = section.head;
        const auto isRow = [](const SourceLine& line) { return line.key == "row"; };
        if (head.key == "group") {
            ++cellsAndGroups[head.word(0)].second;
        } else if (head.key == "new-tile") {
            ++newTiles[head.number(0, {1, bankCount})];
        } else if (std::ranges::any_of(section.body, isRow)) {
            for (const SourceLine& line : section.body) {
                const auto untouched = static_cast<int>(std::ranges::count(line.words, std::string(".")));
                cellsAndGroups[head.word(0)].first += isRow(line) ? mapColumns - untouched : 0;
            }
        } else if (head.key != "mod" && head.key != "base") {
            others.push_back(oneLine(sectionSummary(section)));
        }
    }
    for (const auto& [map, counts] : cellsAndGroups) {
        lines.push_back(oneLine(fmt::format("{} ({}): {}, {}", itemTitle({.anchor = map}), map,
                                            counted(counts.first, "cell"), counted(counts.second, "spawn group"))));
    }
    for (const auto& [bank, count] : newTiles) {
        lines.push_back(fmt::format("bank {}: {} added", bank, counted(count, "tile")));
    }
    lines.insert(lines.end(), others.begin(), others.end());
    return lines;
}

void writeSourceFolder(const QString& folder, const Project& base, const Mod& mod) {
    const QString root = QDir::cleanPath(folder);
    const bool isNew = listSources(root).empty();
    const Sources old = isNew ? Sources() : readSources(root);
    const BuiltSources built = isNew ? BuiltSources() : builtBefore(old, base, mod.info);
    replaceSources(root, old, withinFile(root, [&] { return writeSources(base, mod, old.files, built); }));
}

} // namespace raptor
