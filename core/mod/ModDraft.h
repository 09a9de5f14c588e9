#pragma once

#include "core/mod/Mod.h"

#include <set>

namespace raptor {

/// One thing that a modder can put into a mod or leave out.
struct ModChange {
    /// "Bravo Sector, wave 2: 14 cells, 3 actors changed"
    std::string text;
    /// Its first item.
    ItemKey key;
    /// Why `.rapmod` cannot hold it: "a .rapmod cannot add tiles". Empty if it can.
    std::string limitation;
    /// How it would pass on the game's own data: "it is a copy of song RAP2_MUS". Empty if it would not.
    std::string gameData;
    /// The changes that it refers to, as indices into ModDraft::changes().
    std::set<int> needs;
    /// Only a name or a note, which the game plays the same without.
    bool isLabel = false;
};

/// The differences between two games, from which mods are made. Delta Sector's maps as generated count as part of the
/// base, and adding the campaign is one change. A value that is cheap to copy and safe on any thread.
class ModDraft {
public:
    /// Throws if the games do not have the same archives.
    ModDraft(const Project& base, const Project& edited, const ModFormat& format);

    /// Empty if the games are alike.
    const std::vector<ModChange>& changes() const;
    std::set<int> all() const;
    /// `chosen` and all that it needs.
    std::set<int> completed(std::set<int> chosen) const;
    /// The changes that fit a `.rapmod` and need none that does not.
    std::set<int> fittingRapmod() const;

    /// A mod that is extended only if it has to be. Throws if nothing is chosen, or a change without one that it needs.
    Mod make(const std::set<int>& chosen, const ModInfo& info = {}) const;

private:
    struct State;
    std::shared_ptr<const State> state_;
};

} // namespace raptor
