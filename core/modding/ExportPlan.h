#pragma once

#include "core/mod/Mod.h"

#include <set>

namespace raptor {

/// An installed mod other than the one that is being exported.
struct OtherMod {
    enum class Role : std::uint8_t {
        /// Its changes stay out of the export.
        LeftOut,
        /// They stay out, but the export leans on them, and names the mod.
        Needed,
        /// The user asked for them.
        Included,
    };

    InstalledMod mod;
    Role role = Role::LeftOut;
    /// What it changes, a line each.
    std::vector<std::string> changes;
};

/// The user's own work, apart from that of other mods even where they share a level. Go on with
/// `ModDraft(plan.base, plan.edited, ...)`, put `needs` into the ModInfo, and after writing the mod call
/// `recordMod(game, originals, plan.base, mod)`.
struct ExportPlan {
    Project base;
    Project edited;
    std::vector<OtherMod> others;
    std::vector<ModNeed> needs;
};

/// `base` is the originals or another game that the user chose. `id` is the export's own, and may be empty. `included`
/// has the ids of the other mods that the user has ticked.
ExportPlan planExport(const Project& originals, const Project& base, const Project& game, std::string_view id,
                      const std::set<std::string>& included = {});

} // namespace raptor
