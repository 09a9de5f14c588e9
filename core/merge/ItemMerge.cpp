#include "core/merge/ItemMerge.h"

#include "core/base/Error.h"
#include "core/merge/ChangeNotes.h"
#include "core/merge/LevelMerge.h"
#include "core/merge/Patch.h"
#include "core/merge/RecordFields.h"

#include <set>

namespace raptor {
namespace {

/// Null stands for an absent item.
struct Versions {
    ItemKey key;
    ItemPtr base;
    ItemPtr host;
    ItemPtr guest;

    const ItemLabel& label() const { return (guest->label() != base->label() ? guest : host)->label(); }
};

template <typename Record>
void mergeRecord(const Record& base, Record& merged, const Record& guest, const std::string& title, int index,
                 const ItemKey& key, Referee& referee) {
    for (const RecordField<Record>& field : differingFields(base, guest)) {
        if (field.differs(base, merged) && field.differs(merged, guest)) {
            const std::string values = field.text(merged).empty()
                                           ? referee.clash("changed", "changed")
                                           : fmt::format("{} {}, {} {}", field.text(merged), referee.terms.inHost,
                                                         field.text(guest), referee.terms.inGuest);
            if (!referee.guestWins(key, fmt::format("{}.{}", index, field.name),
                                   fmt::format("{} ({}): {}: {}", title, key.anchor, field.label, values))) {
                continue;
            }
        }
        field.copy(guest, merged);
    }
}

/// Null if they are not all tables of this kind, or one has lost records.
template <typename Record>
ItemPtr mergeTables(const Versions& item, Referee& referee) {
    using Kind = Records<Record>;
    const auto* baseTable = tableOf<Record>(*item.base);
    const auto* guestTable = tableOf<Record>(*item.guest);
    if (!baseTable || !guestTable || !tableOf<Record>(*item.host) || baseTable->spare != guestTable->spare) {
        return nullptr;
    }
    auto table = *tableOf<Record>(*item.host);
    const std::vector<Record>& base = baseTable->*Kind::list;
    const std::vector<Record>& guest = guestTable->*Kind::list;
    std::vector<Record>& merged = table.*Kind::list;
    if (merged.size() < base.size() || guest.size() < base.size()) {
        return nullptr;
    }
    const int bank = bankOfLibrary(item.key.anchor).value_or(bankOfTileTable(item.key.anchor).value_or(0));
    for (int index = 0; index < countOf(guest); ++index) {
        if (index == countOf(merged)) {
            merged.push_back(guest[index]);
        } else if (merged[index] == guest[index]) {
            continue;
        } else if (const std::string title = Kind::title(bank, index, merged[index]); hasIndex(base, index)) {
            mergeRecord(base[index], merged[index], guest[index], title, index, item.key, referee);
        } else if (referee.guestWins(item.key, std::to_string(index), title + ": " + referee.clash("added", "added"))) {
            merged[index] = guest[index];
        }
    }
    return Item::from(item.label(), std::move(table));
}

ItemPtr mergeMaps(const Versions& item, Referee& referee) {
    const Level* base = item.base->level();
    const Level* guest = item.guest->level();
    if (!base || !guest || !item.host->level() || unusedBytesOf(*base) != unusedBytesOf(*guest)) {
        return nullptr;
    }
    return Item::from(item.label(), mergeLevels(*base, *item.host->level(), *guest, item.key, referee));
}

bool guestWinsWhole(const Versions& item, Referee& referee) {
    const auto verb = [&](const ItemPtr& side) {
        return isSameItem(item.base, side) ? "kept" : !item.base ? "added" : !side ? "removed" : "changed";
    };
    return referee.guestWins(item.key, "",
                             itemTitle(item.key) + ": " + referee.clash(verb(item.host), verb(item.guest)));
}

ItemPtr mergeItem(const Versions& item, Referee& referee) {
    if (isSameItem(item.host, item.guest) || isSameItem(item.base, item.guest)) {
        return item.host;
    }
    if (isSameItem(item.base, item.host)) {
        return item.guest;
    }
    if (item.base && item.host && item.guest) {
        for (const auto merge : {mergeMaps, mergeTables<EnemyType>, mergeTables<TileRecord>}) {
            if (ItemPtr merged = within(itemTitle(item.key), [&] { return merge(item, referee); })) {
                return merged;
            }
        }
    }
    return guestWinsWhole(item, referee) ? item.guest : item.host;
}

/// The merged items of a run. Past the part that all three have, taking items from both sides could leave a hole or
/// pair the wrong ones, so one side gets all of those.
std::vector<ItemPtr> mergeRun(int archive, const ItemRun& base, const ItemRun& host, const ItemRun& guest,
                              Referee& referee) {
    const auto at = [&](std::size_t place) {
        const auto distance = static_cast<int>(place);
        return Versions{base.key(archive, distance), base.at(distance), host.at(distance), guest.at(distance)};
    };
    const std::size_t common = std::min({base.items.size(), host.items.size(), guest.items.size()});
    std::vector<ItemPtr> items;
    while (items.size() < common) {
        items.push_back(mergeItem(at(items.size()), referee));
    }
    const auto baseTail = base.items.subspan(common);
    const auto hostTail = host.items.subspan(common);
    const auto guestTail = guest.items.subspan(common);
    const auto [inHost, inGuest] = std::ranges::mismatch(hostTail, guestTail, isSameItem);
    bool isGuests = std::ranges::equal(baseTail, hostTail, isSameItem);
    if (!isGuests && !std::ranges::equal(baseTail, guestTail, isSameItem)) {
        const bool isPrefix = inHost == hostTail.end() || inGuest == guestTail.end();
        isGuests = isPrefix && (baseTail.empty() || hostTail.size() == guestTail.size())
                       ? inGuest != guestTail.end()
                       : guestWinsWhole(at(common + (inHost - hostTail.begin())), referee);
    }
    std::ranges::copy(isGuests ? guestTail : hostTail, std::back_inserter(items));
    return items;
}

/// Patches to the host for the runs that the guest has changed, in the guest's order.
std::vector<ItemPatch> mergeRuns(int number, std::vector<ItemChange> changes, const Project& base, const Project& host,
                                 const Project& guest, Referee& referee) {
    const ItemRuns baseRuns(base.archive(number));
    const ItemRuns hostRuns(host.archive(number));
    const ItemRuns guestRuns(guest.archive(number));
    for (ItemChange& change : changes) {
        // An item that the host has removed needs its place back if it stays.
        change.isMoved = change.isMoved || (change.before && !hostRuns.item(change.key));
    }
    std::vector<ItemPatch> patches;
    std::set<std::pair<std::string, int>> done;
    for (const ItemPatch& first : makePatches(changes, guest)) {
        if (!done.emplace(first.key.anchor, first.key.occurrence).second) {
            continue;
        }
        const ItemRun run = hostRuns.find(first.key.anchor, first.key.occurrence);
        std::vector<ItemPtr> items = mergeRun(number, baseRuns.match(run), run, guestRuns.match(run), referee);
        items.resize(std::max(items.size(), run.items.size()));
        for (int distance = 0; distance < countOf(items); ++distance) {
            patches.push_back({run.key(number, distance), items[distance], first.placement, first.follows});
        }
    }
    return patches;
}

} // namespace

Project mergeItems(const Project& base, const Project& host, const Project& guest, Referee& referee) {
    Project merged = host;
    for (int number = 0; number < archiveCount; ++number) {
        const Archive* old = base.archive(number);
        if (guest.hasSameArchive(number, base) || guest.hasSameArchive(number, host)) {
            continue;
        }
        const auto verb = [&](const Project& side) { return side.archive(number) ? "changed" : "removed"; };
        if (host.hasSameArchive(number, base) || !host.archive(number) || !guest.archive(number)) {
            // Part of an archive is of no use, so where one side has lost it, the winner gets it all.
            if (host.hasSameArchive(number, base) ||
                referee.guestWins({number}, "archive",
                                  archiveFileName(number) + ": " + referee.clash(verb(host), verb(guest)))) {
                merged.adoptArchive(number, guest);
            }
            continue;
        }
        Project changed = base;
        changed.adoptArchive(number, guest);
        std::vector<ItemChange> changes = diffProjects(base, changed);
        // The usual case is far cheaper, which counts for a long undo history.
        if (old && hasSameLayout(*old, *host.archive(number)) && hasSameLayout(*old, *guest.archive(number))) {
            Archive archive = *host.archive(number);
            for (const ItemChange& change : changes) {
                const Versions item{change.key, change.before, host.sharedItem(*change.afterId), change.after};
                archive.replace(change.afterId->index, mergeItem(item, referee));
            }
            merged.setArchive(number, std::move(archive));
        } else {
            applyPatches(merged, mergeRuns(number, std::move(changes), base, host, guest, referee));
        }
    }
    return merged;
}

} // namespace raptor
