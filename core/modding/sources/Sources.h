#pragma once

#include "core/mod/Mod.h"
#include "core/modding/sources/SourceText.h"

#include <QString>

#include <map>
#include <set>

namespace raptor {

/// By their paths in the folder, with forward slashes.
using SourceFiles = std::map<std::string, Bytes>;

/// The files of a source folder, parsed. Only a game can tell whether their references hold.
struct Sources {
    /// As messages show it, with a separator at the end. May be empty.
    std::string folder;
    /// The sources and the files that they name.
    SourceFiles files;
    std::vector<SourceSection> sections;
    /// The sources, and the files named after the source that names them. Writing may delete only these.
    std::set<std::string> owned;

    std::vector<const SourceSection*> sectionsOf(std::string_view kind) const;
    /// The one [mod] section.
    const SourceSection& main() const;
    /// Changes with any byte or path.
    std::string hash() const;
};

/// Parses the sources among `files`. `load` gives a file that they name and `files` lacks.
Sources parseSources(const std::string& folder, SourceFiles files,
                     const std::function<Bytes(const std::string&)>& load);

/// `path` is a folder or its mod.rap.
Sources readSources(const QString& path);
/// The paths of its sources, whether or not they can be read.
std::vector<std::string> listSources(const QString& folder);
/// Throws for a symbolic link, which could lead out of the folder.
QString pathInFolder(const QString& folder, const std::string& path);

ModInfo infoOf(const Sources& sources);

/// The words of [mod] that hold a text.
inline constexpr auto sourceInfoKeys = std::to_array<std::pair<std::string_view, std::string ModInfo::*>>({
    {"id", &ModInfo::id},
    {"version", &ModInfo::version},
    {"title", &ModInfo::title},
    {"author", &ModInfo::author},
    {"description", &ModInfo::description},
});

} // namespace raptor
