#include "core/modding/Installing.h"

#include "core/exchange/mods/ModFile.h"
#include "core/exchange/mods/ModSummary.h"
#include "core/files/Files.h"
#include "core/mod/ModDraft.h"
#include "core/modding/sources/SourceBuilder.h"
#include "core/modding/sources/SourceFolder.h"
#include "core/project/Labels.h"
#include "core/store/StoredMods.h"

#include <QRegularExpression>
#include <QUuid>

#include <fmt/format.h>

namespace raptor {
namespace {

SharedText storedText(Mod mod) {
    // The extended form holds whatever the other does, and has the higher limit.
    mod.isExtended = true;
    return mod.isEmpty() ? SharedText() : SharedText(writeMod(mod));
}

bool hasSameContent(Project left, const Project& right) {
    left.setMods(right.mods());
    return left == right;
}

Project forcedOnto(const Project& ground, const ModSides& sides, const Project& originals) {
    return mergeSides(originals, ground, sides, {"", "", "", ModWins{.all = true}}).project;
}

/// Empty if the game lacks one of them.
InstalledMods neededMods(const Project& current, const ModInfo& info) {
    InstalledMods mods;
    for (const ModNeed& need : info.needs) {
        if (!current.mod(need.id)) {
            return {};
        }
        mods.push_back(*current.mod(need.id));
    }
    return mods;
}

/// The games that a mod may have been made for, the likeliest first.
std::vector<Project> likelyBases(const Project& originals, const Project& current, const ModInfo& info) {
    std::vector<Project> bases;
    const auto offer = [&](const std::function<Project()>& make) {
        try {
            bases.push_back(make());
        } catch (const Error&) {
            // An installed mod that no longer fits the originals must not stand in the way of others.
            return;
        }
    };
    const InstalledMods needed = neededMods(current, info);
    if (!needed.empty()) {
        offer([&] { return withMods(originals, needed, originals); });
    }
    if (const InstalledMod* old = current.mod(info.id); old && !old->basePatch.view().empty()) {
        offer([&] { return sidesOf(*old, originals).before; });
    }
    bases.push_back(originals);
    if (needed.size() != info.needs.size()) {
        // In any other game, the numbers of the missing mod's types would mean other ones.
        return bases;
    }
    bases.push_back(current);
    for (const InstalledMod& mod : current.mods()) {
        offer([&] { return sidesOf(mod, originals).after; });
    }
    if (current.mods().size() > 1) {
        offer([&] { return withMods(originals, current.mods(), originals); });
    }
    return bases;
}

/// Empty if the game has each needed mod in the version that is named.
std::string unmetNeed(const Project& current, const ModInfo& info) {
    for (const ModNeed& need : info.needs) {
        const InstalledMod* found = current.mod(need.id);
        if (!found || found->version != need.version) {
            return fmt::format("the mod needs {}, {}", describeNeed(need),
                               found ? "but the game has version " + quotedName(found->version)
                                     : "which is not installed");
        }
    }
    return {};
}

template <typename Attempt>
auto withFittingBase(const Project& originals, const Project& current, const ModInfo& info, const Attempt& attempt) {
    const auto search = [&] { return withFirstFitting(likelyBases(originals, current, info), attempt); };
    std::string need = unmetNeed(current, info);
    if (need.empty() && !info.needs.empty()) {
        need =
            fmt::format("the mod builds on {}, which may have changed since; export it again from a game that has both",
                        describeNeed(info.needs.front()));
    }
    return need.empty() ? search() : within(need, search);
}

/// The game with the old version of a mod and with the new one. If they stand on the originals, the other such mods
/// lie beneath both: what one of those has changed too then goes back to its value, and not to the game's.
ModSides sidesOfChange(const Project& originals, const Project& current, const InstalledMod& old, const ModSides& next,
                       bool isNextOnOriginals) {
    Project ground = next.before;
    if (old.basePatch.view().empty() && isNextOnOriginals) {
        InstalledMods others = current.mods();
        std::erase_if(others,
                      [&](const InstalledMod& mod) { return mod.id == old.id || !mod.basePatch.view().empty(); });
        ground = withMods(ground, others, originals);
    }
    const ModSides last = sidesOf(old, originals);
    return {forcedOnto(ground, last, originals), forcedOnto(ground, next, originals),
            last.addsDeltaSector || next.addsDeltaSector};
}

} // namespace

Mod loadModFor(const QString& path, const Project& originals, const Project& current) {
    if (!isSourcePath(path)) {
        return loadMod(path);
    }
    return modOfSources(readSources(path), originals, current);
}

Mod modOfSources(const Sources& sources, const Project& originals, const Project& current) {
    const ModInfo info = infoOf(sources);
    return withFittingBase(originals, current, info, [&](const Project& base) {
        return wholeMod(base, buildSources(sources, base).finished(), info);
    });
}

MergeResult installMod(const Project& originals, const Project& current, const Mod& mod, const ModWins& wins) {
    auto [base, sides] = withFittingBase(originals, current, mod.info, [&](const Project& candidate) {
        return std::pair(candidate, sidesOf(mod, candidate, originals));
    });
    Mod whole = mod;
    if (const InstalledMod* old = current.mod(mod.info.id)) {
        const ModSides last = sidesOf(*old, originals);
        if (!hasSameContent(sides.before, last.before) && !hasSameContent(base, originals) &&
            (hasSameContent(base, last.after) || hasSameContent(base, current))) {
            // It was made for its own last version, which it therefore continues.
            base = old->basePatch.view().empty() ? originals : last.before;
            whole = wholeMod(base, forcedOnto(last.after, sides, originals), mod.info);
        } else {
            sides = sidesOfChange(originals, current, *old, sides, hasSameContent(base, originals));
        }
    }
    MergeResult result = mergeMod(originals, current, mod, sides, wins);
    if (const std::string need = unmetNeed(current, mod.info); !need.empty()) {
        result.notes.push_back('T' + need.substr(1) + '.');
    }
    recordMod(result.project, originals, base, whole);
    return result;
}

const InstalledMod* findNamesake(const Project& project, const ModInfo& info) {
    const QString title = toQString(info.title).simplified();
    const auto found = std::ranges::find_if(project.mods(), [&](const InstalledMod& mod) {
        return title.compare(toQString(mod.title).simplified(), Qt::CaseInsensitive) == 0;
    });
    return !info.id.empty() || title.isEmpty() || found == project.mods().end() ? nullptr : &*found;
}

MergeResult removeMod(const Project& originals, const Project& current, std::string_view id, const ModWins& wins) {
    const InstalledMod* mod = current.mod(id);
    if (!mod) {
        throw Error(fmt::format("no installed mod has the id {}", quotedName(id)));
    }
    const ModSides last = sidesOf(*mod, originals);
    const ModSides sides = sidesOfChange(originals, current, *mod, {last.before, last.before}, true);
    MergeResult result = mergeSides(originals, current, sides, {"here", "without the mod", "The restored", wins});
    result.project.forgetMod(id);
    for (const InstalledMod& other : result.project.mods()) {
        if (std::ranges::count(other.needs, id) > 0) {
            result.notes.push_back(fmt::format("The mod {} builds on this one.", quotedName(other.name())));
        }
    }
    if (last.addsDeltaSector) {
        result.notes.emplace_back("The Delta Sector campaign stays, without the mod's changes to it.");
    }
    return result;
}

void recordMod(Project& project, const Project& originals, const Project& base, const Mod& mod) {
    const ModInfo& info = mod.info;
    if (info.id.empty()) {
        return;
    }
    InstalledMod entry{info.id, info.version, info.title, info.author, info.description};
    std::ranges::transform(info.needs, std::back_inserter(entry.needs), &ModNeed::id);
    entry.patch = storedText(mod);
    entry.basePatch = storedText(wholeMod(originals, base));
    if (const InstalledMod* old = project.mod(info.id)) {
        entry.folder = old->folder;
        entry.folderHash = old->folderHash;
    }
    Project recorded = project;
    recorded.setMod(std::move(entry));
    // Too long a list is refused now, and not when the game is saved.
    encodeMods(recorded.mods());
    project = recorded;
}

Mod wholeMod(const Project& base, const Project& edited, const ModInfo& info) {
    const ModDraft draft(base, edited, modFileFormat);
    return draft.changes().empty() ? Mod{modHashOf, info} : draft.make(draft.all(), info);
}

ModSides sidesOf(const InstalledMod& mod, const Project& originals) {
    const auto patched = [&](const SharedText& text, const Project& base) {
        return text.view().empty() ? ModSides{base, base} : sidesOf(readMod(viewOf(text.view())), base, originals);
    };
    return within(fmt::format("the installed mod {} does not fit the game's originals", quotedName(mod.name())),
                  [&] { return patched(mod.patch, patched(mod.basePatch, originals).after); });
}

Project withMods(Project base, std::span<const InstalledMod> mods, const Project& originals) {
    for (const InstalledMod& mod : mods) {
        base = forcedOnto(base, sidesOf(mod, originals), originals);
    }
    return base;
}

ModInfo infoOf(const InstalledMod& mod) {
    return {mod.title, mod.author, mod.description, mod.id, mod.version};
}

std::string slugOf(std::string_view text, std::string_view fallback) {
    static const QRegularExpression accents(R"(\p{M})");
    static const QRegularExpression others("[^a-z0-9]+");
    static const QRegularExpression ends("^[^a-z]+|-$");
    constexpr int longest = 24;
    const QString plain = toQString(text).normalized(QString::NormalizationForm_KD).remove(accents).toLower();
    const QString slug = QString(plain).replace(others, "-").left(longest).remove(ends);
    return slug.isEmpty() ? std::string(fallback) : slug.toStdString();
}

std::string newModId(std::string_view title) {
    return slugOf(title, "mod") + '-' + QUuid::createUuid().toString(QUuid::Id128).left(8).toStdString();
}

} // namespace raptor
