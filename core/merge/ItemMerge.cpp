#include "core/merge/ItemMerge.h"

#include "core/base/Error.h"
#include "core/base/Stop.h"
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
        } else if (const std::string title = Kind::title(bank, index, merged[index], referee.host);
                   hasIndex(base, index)) {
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
    return referee.guestWins(
        item.key, "", itemTitle(item.key, referee.host) + ": " + referee.clash(verb(item.host), verb(item.guest)),
        !item.guest);
}

ItemPtr mergeItem(const Versions& item, Referee& referee) {
    throwIfStopped();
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

/// Gives `merged`, whose archive is still the host's, the runs that the guest has changed.
void mergeRuns(int number, const Project& base, const Project& host, const Project& guest, Project& merged,
               Referee& referee) {
    Project changed = base;
    changed.adoptArchive(number, guest);
    std::vector<ItemChange> changes = diffProjects(base, changed);
    const ItemRuns baseRuns(base.archive(number));
    const ItemRuns hostRuns(host.archive(number));
    const ItemRuns guestRuns(guest.archive(number));
    for (ItemChange& change : changes) {
        // An item that the host has removed needs its place back if it stays.
        change.isMoved = change.isMoved || (change.before && !hostRuns.item(change.key));
    }
    Archive archive = *host.archive(number);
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
            // Patching rebuilds the archive, which is too slow for each step of a long history.
            if (first.placement == Placement::InPlace && items[distance] && run.at(distance)) {
                archive.replace(run.start + distance, items[distance]);
            } else {
                patches.push_back({run.key(number, distance), items[distance], first.placement, first.follows});
            }
        }
    }
    merged.setArchive(number, std::move(archive));
    applyPatches(merged, patches);
}

} // namespace

Project mergeItems(const Project& base, const Project& host, const Project& guest, Referee& referee) {
    Project merged = host;
    for (int number = 0; number < archiveCount; ++number) {
        if (guest.hasSameArchive(number, base) || guest.hasSameArchive(number, host)) {
            continue;
        }
        const auto verb = [&](const Project& side) { return side.archive(number) ? "changed" : "removed"; };
        // Part of an archive is of no use, so where one side has lost it, the winner gets it all.
        if (!host.hasSameArchive(number, base) && host.archive(number) && guest.archive(number)) {
            mergeRuns(number, base, host, guest, merged, referee);
        } else if (host.hasSameArchive(number, base) ||
                   referee.guestWins({number}, "archive",
                                     archiveFileName(number) + ": " + referee.clash(verb(host), verb(guest)))) {
            merged.adoptArchive(number, guest);
        }
    }
    return merged;
}

} // namespace raptor
