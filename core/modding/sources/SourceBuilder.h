#pragma once

#include "core/modding/sources/Sources.h"

namespace raptor {

/// What a source folder calls something that it adds.
struct StableName {
    /// Additions are numbered by this, and then by their names.
    int order = 0;
    std::string name;

    auto operator<=>(const StableName&) const = default;
};

struct NamedGroup {
    /// A number if it takes the place of the game's group of that number.
    std::string name;
    SpawnGroup group;
};

/// The game that a source folder describes, and the names that the folder has for what is in it.
struct BuiltSources {
    /// It still has the deleted types.
    Project game;
    std::set<TypeRef> deletedTypes;

    std::map<TypeRef, StableName> types;
    /// The type of the game that a new one starts from.
    std::map<std::string, TypeRef> models;
    std::map<Cell, StableName> tiles;
    /// By the name of their first item.
    std::map<std::string, StableName> items;
    /// By map.
    std::map<std::string, std::vector<NamedGroup>> groups;
    /// What each PNG or other such file has become.
    std::map<std::string, ItemPtr> meanings;

    Project finished() const;
};

/// Throws for a wrong base or a bad reference, and names the file and the line.
BuiltSources buildSources(const Sources& sources, const Project& base);

/// Whether the hashes in the sources are those of `base`.
bool isMadeFor(const Sources& sources, const Project& base);

/// The mod, against whichever game installMod() would take as its base.
Mod modOfSources(const Sources& sources, const Project& originals, const Project& current);

} // namespace raptor
