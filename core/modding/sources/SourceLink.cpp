#include "core/modding/sources/SourceLink.h"

#include "core/exchange/mods/ModFile.h"
#include "core/files/Files.h"
#include "core/modding/ExportPlan.h"
#include "core/modding/sources/SourceBuilder.h"
#include "core/modding/sources/SourceFolder.h"
#include "core/project/Labels.h"
#include "core/store/Save.h"

#include <QDir>
#include <QDirIterator>

namespace raptor {
namespace {

/// No files if the folder cannot be read.
Sources readableSources(const QString& folder) {
    try {
        return readSources(folder);
    } catch (const Error&) {
        return {};
    }
}

void setLink(Project& project, const std::string& id, const QString& folder, const Sources& sources) {
    unlinkFolder(project);
    InstalledMod entry = *project.mod(id);
    entry.folder = QFileInfo(folder).absoluteFilePath().toStdString();
    entry.folderHash = sources.hash();
    project.setMod(std::move(entry));
}

/// `id` is for a folder that has none.
MergeResult mergeFolder(const Project& originals, const Project& current, const QString& folder, const Sources& sources,
                        const std::string& id, const ModWins& wins) {
    Mod mod = modOfSources(sources, originals, current);
    mod.info.id = mod.info.id.empty() ? id : mod.info.id;
    MergeResult result = withinFile(folder, [&] { return installMod(originals, current, mod, wins); });
    setLink(result.project, mod.info.id, folder, sources);
    return result;
}

} // namespace

const InstalledMod* linkedMod(const Project& project) {
    const auto found =
        std::ranges::find_if(project.mods(), [](const InstalledMod& mod) { return !mod.folder.empty(); });
    return found == project.mods().end() ? nullptr : &*found;
}

MergeResult linkToFolder(const Project& originals, const Project& current, const QString& folder, const ModInfo& info,
                         const ModWins& wins) {
    Mod nothing{modHashOf, info};
    nothing.info.id = info.id.empty() ? newModId(info.title) : info.id;
    if (holdsSources(folder)) {
        return mergeFolder(originals, current, folder, readSources(folder), nothing.info.id, wins);
    }
    writeSourceFolder(folder, originals, nothing);
    MergeResult result{current};
    recordMod(result.project, originals, originals, nothing);
    setLink(result.project, nothing.info.id, folder, readSources(folder));
    return result;
}

void unlinkFolder(Project& project) {
    InstalledMods mods = project.mods();
    for (InstalledMod& mod : mods) {
        mod.folder.clear();
        mod.folderHash.clear();
    }
    project.setMods(std::move(mods));
}

QStringList linkedPathsToWatch(const Project& project) {
    const InstalledMod* mod = linkedMod(project);
    if (!mod) {
        return {};
    }
    const QDir folder(toQString(mod->folder));
    QStringList paths{folder.path(), folder.filePath(toQString(mainSource))};
    for (const std::string_view name : sourceFolders) {
        paths << folder.filePath(toQString(name));
        for (QDirIterator entry(paths.back(), QDir::AllEntries | QDir::NoDotAndDotDot, QDirIterator::Subdirectories);
             entry.hasNext();) {
            paths << entry.next();
        }
    }
    // A source may name a file anywhere in the folder.
    const Sources sources = readableSources(folder.path());
    for (const auto& [name, data] : sources.files) {
        paths << folder.filePath(toQString(name));
    }
    paths.removeDuplicates();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return paths;
}

bool hasLinkedFolderChanged(const Project& project) {
    const InstalledMod* mod = linkedMod(project);
    return mod && readableSources(toQString(mod->folder)).hash() != mod->folderHash;
}

MergeResult mergeLinkedFolder(const Project& originals, const Project& current, const ModWins& wins) {
    const InstalledMod* mod = linkedMod(current);
    if (!mod) {
        return {current};
    }
    const QString folder = toQString(mod->folder);
    const Sources sources = readSources(folder);
    if (const std::string id = infoOf(sources).id; !id.empty() && id != mod->id) {
        sources.main().find("id")->fail(
            fmt::format("the game is linked to the mod {}; link it again to take this one", quotedName(mod->id)));
    }
    return mergeFolder(originals, current, folder, sources, mod->id, wins);
}

Project writeLinkedFolder(const Project& originals, const Project& current) {
    const InstalledMod* link = linkedMod(current);
    if (!link) {
        return current;
    }
    const QString folder = toQString(link->folder);
    if (readSources(folder).hash() != link->folderHash) {
        throw ChangedOutside(displayPath(folder), "it has changed since it was last read, so it was not written");
    }
    const ExportPlan plan = planExport(originals, originals, current, link->id);
    ModInfo info = infoOf(*link);
    info.needs = plan.needs;
    const Mod mod = wholeMod(plan.base, plan.edited, info);
    Project written = current;
    recordMod(written, originals, plan.base, mod);
    writeSourceFolder(folder, plan.base, mod);
    setLink(written, link->id, folder, readSources(folder));
    return written;
}

void adoptLink(Project& snapshot, const Project& project) {
    unlinkFolder(snapshot);
    if (const InstalledMod* mod = linkedMod(project)) {
        snapshot.setMod(*mod);
    }
}

} // namespace raptor
