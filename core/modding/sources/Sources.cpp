#include "core/modding/sources/Sources.h"

#include "core/base/Limits.h"
#include "core/base/Stop.h"
#include "core/files/Files.h"
#include "core/files/TextDecoding.h"

#include <QDir>
#include <QDirIterator>

namespace raptor {
namespace {

void addNamedFile(Sources& sources, const SourceLine& line, std::string_view stem,
                  const std::function<Bytes(const std::string&)>& load) {
    const std::string& path = line.word(1);
    if (path.empty() || path.front() == '.' || path.front() == '/' || path.find("/.") != std::string::npos ||
        path.find_first_of(std::string_view("\\:\0", 3)) != std::string::npos) {
        line.fail(quotedExcerpt(toQString(path)) + " is not a path inside the folder, such as pictures/wasp.png");
    }
    if (!sources.files.contains(path)) {
        sources.files.emplace(path, within(line.place, [&] { return load(path); }));
    }
    if (line.key == "text") {
        refuseConflictMarkers(sources.files.at(path), sources.folder + path);
    }
    if (path.starts_with(stem)) {
        sources.owned.insert(path);
    }
}

} // namespace

std::vector<const SourceSection*> Sources::sectionsOf(std::string_view kind) const {
    std::vector<const SourceSection*> found;
    for (const SourceSection& section : sections) {
        if (section.head.key == kind) {
            found.push_back(&section);
        }
    }
    return found;
}

const SourceSection& Sources::main() const {
    const std::vector<const SourceSection*> found = sectionsOf("mod");
    if (found.empty()) {
        throw Error(folder + std::string(mainSource), "line 1: expected [mod 1]");
    }
    if (found.size() > 1) {
        found[1]->head.fail("there is a [mod] section already, in " + found[0]->head.place);
    }
    return *found.front();
}

std::string Sources::hash() const {
    std::string list;
    for (const auto& [path, data] : files) {
        list += sha256Of(data) + path + '\n';
    }
    return sha256Of(viewOf(std::string_view(list)));
}

Sources parseSources(const std::string& folder, SourceFiles files,
                     const std::function<Bytes(const std::string&)>& load) {
    Sources sources{folder, std::move(files)};
    // The main file comes first, since its version may explain what is wrong with the others.
    std::vector<std::string> paths;
    for (const auto& [path, data] : sources.files) {
        if (path.ends_with(sourceSuffix)) {
            paths.insert(path == mainSource ? paths.begin() : paths.end(), path);
        }
    }
    for (const std::string& path : paths) {
        throwIfStopped();
        sources.owned.insert(path);
        for (SourceSection& section : parseSource(sources.files.at(path), folder + path)) {
            for (const SourceLine& line : section.body) {
                if (line.hasFile()) {
                    addNamedFile(sources, line, std::string_view(path).substr(0, path.rfind('.')), load);
                }
            }
            sources.sections.push_back(std::move(section));
        }
    }
    sources.main();
    return sources;
}

Sources readSources(const QString& path) {
    const QString folder = QFileInfo(path).isFile() ? QFileInfo(path).path() : QDir::cleanPath(path);
    if (!QFileInfo::exists(folder + '/' + toQString(mainSource))) {
        throw fileError(folder, QFileInfo::exists(folder) ? "this is not a mod's source folder: it has no mod.rap"
                                                          : "there is no such folder");
    }
    std::size_t total = 0;
    const auto load = [&](const std::string& name) {
        throwIfStopped();
        Bytes data = readFileBytes(pathInFolder(folder, name), limits::textBytes);
        if ((total += data.size()) > limits::archiveBytes) {
            throw fileError(folder, "the mod's files are too large together");
        }
        return data;
    };
    SourceFiles files;
    for (const std::string& name : listSources(folder)) {
        files.emplace(name, load(name));
    }
    return parseSources(displayPath(folder + '/'), std::move(files), load);
}

std::vector<std::string> listSources(const QString& folder) {
    const QDir root(folder);
    std::vector<std::string> paths;
    if (root.exists(toQString(mainSource))) {
        paths.emplace_back(mainSource);
    }
    for (const std::string_view name : sourceFolders) {
        for (QDirIterator entry(root.absoluteFilePath(toQString(name)), QDir::Files, QDirIterator::Subdirectories);
             entry.hasNext();) {
            if (const QString path = entry.next(); path.endsWith(toQString(sourceSuffix))) {
                paths.push_back(root.relativeFilePath(path).toStdString());
            }
        }
    }
    return paths;
}

QString pathInFolder(const QString& folder, const std::string& path) {
    QString whole = folder;
    for (const QString& part : toQString(path).split('/')) {
        if (whole += '/' + part; QFileInfo(whole).isSymLink()) {
            throw fileError(whole, "a mod's files cannot be symbolic links");
        }
    }
    return whole;
}

ModInfo infoOf(const Sources& sources) {
    const SourceSection& section = sources.main();
    ModInfo info;
    for (const auto& [key, member] : sourceInfoKeys) {
        info.*member = section.find(key) ? section.find(key)->word(0) : "";
    }
    for (const SourceLine& line : section.body) {
        if (line.key == "needs") {
            info.needs.push_back({line.word(0), line.word(1), line.word(2)});
        }
    }
    return info;
}

} // namespace raptor
