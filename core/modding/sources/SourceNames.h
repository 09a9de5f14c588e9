#pragma once

#include "core/merge/Lineage.h"
#include "core/modding/sources/SourceBuilder.h"

namespace raptor {

/// New items at the end of an archive that belong together, as the frames of a graphic do.
struct NamedItems {
    ItemRange items;
    StableName name;
};

/// Names all that a game adds to its base. What the folder has already keeps its name. Any other name ends in a hash of
/// the thing and its uses, so that two people never choose one name for different things.
struct SourceNames {
    SourceNames(const Project& base, const Project& edited, const BuiltSources& previous);

    /// For the groups that a map adds, given as text too. `removed` are the base's, with their numbers as names; a
    /// group that has come of one takes that name.
    std::vector<std::string> nameGroups(const std::string& map, std::span<const SpawnGroup> added,
                                        std::span<const std::string> texts, std::span<const NamedGroup> removed);

    /// Whether the base's map, library or tile table is told by its parts, and not as a whole item.
    bool isToldByRecords(const std::string& item) const;

    std::map<TypeRef, StableName> types;
    std::map<Cell, StableName> tiles;
    std::vector<NamedItems> items;

private:
    StableName nextName(const StableName* old, const StableName* last, const std::string& stem, std::string print);
    std::string freshName(const std::string& stem, std::string print);
    void nameTypes(int bank);
    void nameTiles(int bank);
    void nameItems(int archive, const std::set<ItemId>& added);

    const Project& base_;
    const Project& edited_;
    const BuiltSources& previous_;
    Lineage lineage_;
    std::set<std::string> taken_;
    std::set<ItemId> wholeItems_;
};

} // namespace raptor
