#pragma once

#include "core/mod/ModApply.h"

#include <QString>

namespace raptor {

// `project.mods()` lists what is installed. Each function here that merges returns a whole game, the list included,
// so its result is one edit. Merge once, show the conflicts, and merge again with the user's decisions.

/// The conflicts that the mod, or its removal, wins. The game wins the others.
struct ModWins {
    std::set<std::string> ids;
    bool all = false;

    bool operator()(const std::string& id) const { return all || ids.contains(id); }
};

/// Reads a mod file, a source folder or the mod.rap in one. A folder is read against the game that it is meant for.
Mod loadModFor(const QString& path, const Project& originals, const Project& current);

/// applyMod(), for a mod that may also have been made for the game with one of its installed mods. A mod with an id
/// enters the list. If the id is there already, only what differs from that version is merged.
MergeResult installMod(const Project& originals, const Project& current, const Mod& mod, const ModWins& wins = {});

/// For a mod without an id, the installed one of its title, or null. Give it that id to install it as a new version.
const InstalledMod* findNamesake(const Project& project, const ModInfo& info);

/// Takes out the mod's changes, and keeps the user's and other mods'. Throws if no mod has the id.
MergeResult removeMod(const Project& originals, const Project& current, std::string_view id, const ModWins& wins = {});

/// Enters `mod`, which was made for `base`, as the version that the game has. Does nothing for a mod without an id.
void recordMod(Project& project, const Project& originals, const Project& base, const Mod& mod);

/// A mod of every difference, which may be none.
Mod wholeMod(const Project& base, const Project& edited, const ModInfo& info = {});

/// The game that an installed mod was made for, and that game with the mod.
ModSides sidesOf(const InstalledMod& mod, const Project& originals);

/// `base` with these installed mods, each winning over those before it.
Project withMods(Project base, std::span<const InstalledMod> mods, const Project& originals);

/// For the next export. It has no `needs`, which planExport() works out.
ModInfo infoOf(const InstalledMod& mod);

/// Lower-case ASCII words with hyphens, which start with a letter. `fallback` if the text has none.
std::string slugOf(std::string_view text, std::string_view fallback);
/// An id that no other mod has: "coastal-raid-3fa2c1d9".
std::string newModId(std::string_view title);

} // namespace raptor
