#include "core/modding/ExportPlan.h"

#include "core/exchange/mods/ModSummary.h"
#include "core/modding/Installing.h"

namespace raptor {

ExportPlan planExport(const Project& originals, const Project& base, const Project& game, std::string_view id,
                      const std::set<std::string>& included) {
    ExportPlan plan{base, game};
    std::set<std::string> neededIds;
    // The latest first, since it may build on earlier ones.
    for (auto mod = game.mods().rbegin(); mod != game.mods().rend(); ++mod) {
        if (mod->id == id || base.mod(mod->id)) {
            continue;
        }
        OtherMod other{*mod, included.contains(mod->id) ? OtherMod::Role::Included : OtherMod::Role::Needed};
        if (!included.contains(mod->id) && !neededIds.contains(mod->id)) {
            MergeResult without = removeMod(originals, plan.edited, mod->id);
            if (std::ranges::none_of(without.conflicts, &MergeConflict::guestRemoves)) {
                other.role = OtherMod::Role::LeftOut;
                plan.edited = std::move(without.project);
            }
        }
        if (other.role == OtherMod::Role::Needed) {
            neededIds.insert(mod->needs.begin(), mod->needs.end());
        }
        const ModSides sides = sidesOf(*mod, originals);
        other.changes = describeDifferences(sides.before, sides.after);
        plan.others.insert(plan.others.begin(), std::move(other));
    }

    InstalledMods needed;
    for (const OtherMod& other : plan.others) {
        if (other.role == OtherMod::Role::Needed) {
            needed.push_back(other.mod);
        }
    }
    if (!needed.empty()) {
        plan.base = withMods(base, needed, originals);
        // The user's additions are to be numbered after theirs, whichever came first.
        plan.edited =
            mergeVersions(originals, plan.base, plan.base, plan.edited, {"", "", "", ModWins{.all = true}}).project;
    }
    needed.insert(needed.begin(), base.mods().begin(), base.mods().end());
    for (const InstalledMod& mod : needed) {
        if (mod.id != id) {
            plan.needs.push_back({mod.id, mod.version, mod.title});
        }
    }
    return plan;
}

} // namespace raptor
