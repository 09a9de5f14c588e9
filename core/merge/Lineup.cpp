#include "core/merge/Lineup.h"

#include "core/base/Error.h"
#include "core/base/Plural.h"
#include "core/edit/GraphicEdits.h"
#include "core/edit/GraphicNames.h"
#include "core/edit/Usage.h"
#include "core/merge/ChangeNotes.h"
#include "core/merge/Numbering.h"
#include "core/merge/RecordFields.h"
#include "core/project/Bank.h"
#include "core/project/Edits.h"

#include <map>

namespace raptor {
namespace {

/// One bank's types or tiles in the host's numbers. After the host's come those that it has deleted, then the guest's.
struct CommonNumbers {
    /// `printOf(isGuests, number)` finds what the host and the guest have added alike.
    CommonNumbers(int firstAdded, int hostCount, int guestCount, const Pairing& inHost, const Pairing& inGuest,
                  const std::function<std::string(bool, int)>& printOf)
        : first(firstAdded), known(hostCount), ofGuest(guestCount - first, -1) {
        for (int index = 0; index < countOf(inHost); ++index) {
            const int number = ofBase.emplace_back(inHost[index] < 0 ? known++ : first + inHost[index]);
            if (inGuest[index] < 0) {
                guestDeleted.insert(number);
            } else {
                ofGuest[inGuest[index]] = number;
            }
            if (inHost[index] < 0) {
                hostDeleted.insert(number);
            }
        }
        const std::set<int> paired(ofBase.begin(), ofBase.end());
        std::multimap<std::string, int> hostsOwn;
        for (int number = first; number < hostCount; ++number) {
            if (!paired.contains(number)) {
                hostsOwn.emplace(printOf(false, number), number);
            }
        }
        total = known;
        for (int index = 0; index < countOf(ofGuest); ++index) {
            if (ofGuest[index] < 0) {
                const auto [twin, end] = hostsOwn.equal_range(printOf(true, first + index));
                ofGuest[index] = twin == end ? total++ : hostsOwn.extract(twin).mapped();
            }
        }
    }

    std::function<int(int)> renumbering(const std::vector<int>& numbers) const {
        return [this, &numbers](int old) {
            return old >= first && hasIndex(numbers, old - first) ? numbers[old - first] : old;
        };
    }

    /// Each side's list gets what it lacks from the others, as if it had left that alone.
    template <typename Entry>
    void rearrange(std::vector<Entry>& base, std::vector<Entry>& host, std::vector<Entry>& guest) const {
        const auto placed = [&](const std::vector<Entry>& own, const std::vector<int>& numbers, std::vector<Entry> list,
                                int size) {
            list.resize(size);
            std::copy_n(own.begin(), first, list.begin());
            for (int index = 0; index < countOf(numbers); ++index) {
                list[numbers[index]] = own[first + index];
            }
            return list;
        };
        base = placed(base, ofBase, host, known);
        host.insert(host.end(), base.begin() + countOf(host), base.end());
        guest = placed(guest, ofGuest, base, total);
    }

    int first;
    /// How many the base and the host have together, and how many all three.
    int known;
    int total = 0;
    std::vector<int> ofBase;
    std::vector<int> ofGuest;
    std::set<int> hostDeleted;
    std::set<int> guestDeleted;
};

struct WholeTile {
    ItemPtr picture;
    TileRecord record;
};

std::vector<WholeTile> wholeTiles(const Project& game, int number) {
    const Bank bank(game, number);
    std::vector<WholeTile> tiles;
    tiles.reserve(bank.tileCount());
    for (int tile = 0; tile < bank.tileCount(); ++tile) {
        tiles.push_back({game.sharedItem(*bank.tileId(tile)), bank.tileTable()->tiles[tile]});
    }
    return tiles;
}

void replaceItems(Project& game, ItemRange range, std::span<const ItemPtr> items) {
    Archive archive = *game.archive(range.first.archive);
    archive.remove(range.first.index, range.count);
    archive.insert(range.first.index, items);
    game.setArchive(range.first.archive, std::move(archive));
}

void storeWholeTiles(Project& game, int bank, const std::vector<WholeTile>& tiles) {
    std::vector<ItemPtr> pictures;
    std::ranges::transform(tiles, std::back_inserter(pictures), &WholeTile::picture);
    replaceItems(game, *tileRange(game, bank), pictures);
    editTileTable(game, bank, [&](TileTable& table) {
        table.tiles.clear();
        std::ranges::transform(tiles, std::back_inserter(table.tiles), &WholeTile::record);
    });
}

void editEveryType(Project& game, const std::function<void(EnemyType&)>& change) {
    for (int bank = 0; bank < bankCount; ++bank) {
        if (Bank(game, bank).library()) {
            editLibrary(game, bank, [&](SpriteLibrary& library) { std::ranges::for_each(library.types, change); });
        }
    }
}

/// Removes the graphics, and gives the types that showed them the names of their `twins` in the host.
void leaveGraphicsToHost(Project& side, std::span<const ItemRange> graphics, std::span<const ItemRange> twins,
                         const Project& host) {
    std::map<std::string, ItemName, std::less<>> names;
    for (int index = countOf(graphics) - 1; index >= 0; --index) {
        for (int frame = graphics[index].count - 1; frame >= 0; --frame) {
            const std::string_view name = side.item(graphics[index].first + frame)->name();
            names[std::string(name)] = host.item(twins[index].first + frame)->label().name;
        }
        replaceItems(side, graphics[index], {});
    }
    editEveryType(side, [&](EnemyType& type) {
        if (const auto found = names.find(type.iname.text());
            found != names.end() && found->second.text() != found->first) {
            type.iname = found->second;
        }
    });
}

bool showsAnyOf(const Project& game, const EnemyType& type, ItemRange graphic) {
    const std::optional<ItemId> shown = game.locate(type.iname.text());
    return shown && graphic.first <= *shown && *shown < graphic.first + graphic.count;
}

} // namespace

Lineup::Lineup(const Project& root, Project& base, Project& host, Project& guest, Referee& referee)
    : root_(root), base_(base), host_(host), guest_(guest), referee_(referee) {
    const std::set<TypeRef> baseDeleted = restoreDeletedTypes(root, base);
    hostDeletedTypes = restoreDeletedTypes(root, host, base, baseDeleted);
    // Read as it will be when it is the base of the next merge.
    guestDeletedTypes = restoreDeletedTypes(root, guest);
    for (const TypeRef type : baseDeleted) {
        // One side has brought it back.
        if (!hostDeletedTypes.contains(type) || !guestDeletedTypes.contains(type)) {
            hostDeletedTypes.erase(type);
            guestDeletedTypes.erase(type);
        }
    }
    const Lineage inHost(root, base, host);
    const Lineage inGuest(root, base, guest);
    lineUpGraphics(inHost, inGuest);
    for (int bank = 0; bank < bankCount; ++bank) {
        lineUpTypes(bank, inHost.types[bank], inGuest.types[bank]);
        lineUpTiles(bank, inHost.tiles[bank], inGuest.tiles[bank]);
    }
}

/// Frames have to stay together, so graphics are merged into the host here, and the other two sides lose them.
void Lineup::lineUpGraphics(const Lineage& inHost, const Lineage& inGuest) {
    std::vector<ItemRange> ofBase;
    std::vector<ItemRange> ofGuest(inGuest.newerGraphics.size());
    for (int index = 0; index < countOf(inHost.olderGraphics); ++index) {
        const ItemRange old = inHost.olderGraphics[index];
        const int hosts = inHost.graphics[index];
        const int guests = inGuest.graphics[index];
        const ItemRange now = ofBase.emplace_back(hosts < 0 ? addToHost(base_, old) : inHost.newerGraphics[hosts]);
        if (guests >= 0) {
            ofGuest[guests] = now;
            mergeFrames(old, now, inGuest.newerGraphics[guests]);
        }
        if (hosts < 0 || guests < 0) {
            deletedGraphics_.push_back({host_.item(now.first)->label().name, now.count, guests < 0,
                                        contentOf(host_, now) != contentOf(base_, old)});
        }
    }
    std::multimap<std::string, ItemRange> hostsOwn;
    for (int index = 0; index < countOf(inHost.newerGraphics); ++index) {
        if (std::ranges::count(inHost.graphics, index) == 0) {
            hostsOwn.emplace(contentOf(host_, inHost.newerGraphics[index]), inHost.newerGraphics[index]);
        }
    }
    for (int index = 0; index < countOf(ofGuest); ++index) {
        if (const ItemRange graphic = inGuest.newerGraphics[index]; ofGuest[index].count == 0) {
            const auto [twin, end] = hostsOwn.equal_range(contentOf(guest_, graphic));
            ofGuest[index] = twin == end ? addToHost(guest_, graphic) : hostsOwn.extract(twin).mapped();
        }
    }
    leaveGraphicsToHost(base_, inHost.olderGraphics, ofBase, host_);
    leaveGraphicsToHost(guest_, inGuest.newerGraphics, ofGuest, host_);
}

void Lineup::mergeFrames(ItemRange base, ItemRange host, ItemRange guest) {
    for (int frame = 0; frame < base.count; ++frame) {
        const std::string old = contentOf(base_, {base.first + frame, 1});
        const std::string hosts = contentOf(host_, {host.first + frame, 1});
        const std::string guests = contentOf(guest_, {guest.first + frame, 1});
        if (guests == old || guests == hosts) {
            continue;
        }
        const ItemKey key = keyOf(host_, host.first + frame);
        if (hosts == old || referee_.guestWins(key, "", itemTitle(key) + ": " + referee_.clash("changed", "changed"))) {
            const ByteView bytes = guest_.item(guest.first + frame)->bytes();
            host_.replaceBytes(host.first + frame, {bytes.begin(), bytes.end()});
        }
    }
}

ItemRange Lineup::addToHost(const Project& side, ItemRange graphic) {
    const std::span<const ItemPtr> own = itemsIn(side, graphic);
    std::vector<ItemPtr> frames(own.begin(), own.end());
    if (std::ranges::any_of(own, [&](const ItemPtr& frame) { return host_.locate(frame->name()).has_value(); })) {
        const std::string oldName = own.front()->label().name.printable();
        const std::vector<ItemName> names = uniqueGraphicNames(host_, oldName, graphic.count);
        for (int frame = 0; frame < graphic.count; ++frame) {
            frames[frame] = renamed(*own[frame], names[frame]);
        }
        notes.push_back(renamingNote(oldName, names.front()));
    }
    return {host_.append(graphic.first.archive, frames), graphic.count};
}

void Lineup::lineUpTypes(int bank, const Pairing& inHost, const Pairing& inGuest) {
    const int first = Bank(root_, bank).typeCount();
    const std::array sides{&base_, &host_, &guest_};
    if (!std::ranges::all_of(sides, [&](const Project* side) { return Bank(*side, bank).library() != nullptr; })) {
        return;
    }
    std::array<std::vector<EnemyType>, 3> lists;
    std::ranges::transform(sides, lists.begin(),
                           [&](const Project* side) { return requireLibrary(*side, bank).types; });
    auto& [base, host, guest] = lists;
    const CommonNumbers numbers(first, countOf(host), countOf(guest), inHost, inGuest, [&](bool isGuests, int type) {
        const Bytes record = encodeSpriteLibrary({{lists[isGuests ? 2 : 1][type]}});
        return std::string(record.begin(), record.end());
    });
    renumberActors(base_, {bank, first}, numbers.renumbering(numbers.ofBase));
    renumberActors(guest_, {bank, first}, numbers.renumbering(numbers.ofGuest));
    numbers.rearrange(base, host, guest);
    const auto putBack = [&](std::set<TypeRef>& deleted, const std::set<int>& more, Project& side,
                             std::vector<EnemyType>& list) {
        std::ranges::for_each(more, [&](int type) { deleted.insert({bank, type}); });
        for (const TypeRef type : deleted) {
            if (type.bank == bank) {
                list[type.type] = lists[0][type.type];
                side.setLabel(type, base_.label(type));
            }
        }
    };
    putBack(hostDeletedTypes, numbers.hostDeleted, host_, host);
    putBack(guestDeletedTypes, numbers.guestDeleted, guest_, guest);
    for (std::size_t side = 0; side < sides.size(); ++side) {
        editLibrary(*sides[side], bank, [&](SpriteLibrary& library) { library.types = lists[side]; });
    }
}

void Lineup::lineUpTiles(int bank, const Pairing& inHost, const Pairing& inGuest) {
    const std::optional<ItemRange> old = tileRange(root_, bank);
    const auto addedIn = [&](const Project& side) {
        return old ? tileRange(side, bank).value_or(ItemRange{}).count - old->count : -1;
    };
    const auto [fewest, most] = std::ranges::minmax({addedIn(base_), addedIn(host_), addedIn(guest_)});
    if (fewest < 0 || most == 0) {
        return;
    }
    const std::array prints{tilePrints(Bank(host_, bank), old->count), tilePrints(Bank(guest_, bank), old->count)};
    const CommonNumbers numbers(old->count, old->count + addedIn(host_), old->count + addedIn(guest_), inHost, inGuest,
                                [&](bool isGuests, int tile) {
                                    const Bytes& print = prints[isGuests ? 1 : 0][tile - old->count];
                                    return std::string(print.begin(), print.end());
                                });
    requireRoomForTiles(bank, numbers.total);
    renumberTileUses(base_, bank, numbers.renumbering(numbers.ofBase));
    renumberTileUses(guest_, bank, numbers.renumbering(numbers.ofGuest));
    std::vector<WholeTile> base = wholeTiles(base_, bank);
    std::vector<WholeTile> host = wholeTiles(host_, bank);
    std::vector<WholeTile> guest = wholeTiles(guest_, bank);
    numbers.rearrange(base, host, guest);
    storeWholeTiles(base_, bank, base);
    storeWholeTiles(host_, bank, host);
    storeWholeTiles(guest_, bank, guest);
    guestDeletedTiles_[bank] = numbers.guestDeleted;
    hostDeletedTiles_[bank] = numbers.hostDeleted;
    std::erase_if(hostDeletedTiles_[bank], [&](int tile) { return numbers.guestDeleted.contains(tile); });
}

/// Returns which of one side's deleted tiles do go. Those that the other side uses or has changed are one conflict.
std::set<int> Lineup::settleTiles(Project& merged, int bank, bool byGuest) {
    std::set<int> deleted = (byGuest ? guestDeletedTiles_ : hostDeletedTiles_)[bank];
    if (deleted.empty() || !tileRange(merged, bank)) {
        return {};
    }
    const std::vector<WholeTile> before = wholeTiles(base_, bank);
    const std::vector<WholeTile> now = wholeTiles(merged, bank);
    const std::vector<UseCount> uses = countTileUses(merged, bank);
    std::set<int> wanted;
    for (int tile = 0; tile < countOf(now); ++tile) {
        if (!deleted.contains(tile) || uses[tile].placed > 0 || now[tile].record != before[tile].record ||
            !isSameItem(now[tile].picture, before[tile].picture)) {
            int next = deleted.contains(tile) ? tile : now[tile].record.linkflat;
            while (deleted.contains(next) && wanted.insert(next).second) {
                next = now[next].record.linkflat;
            }
        }
    }
    if (wanted.empty()) {
        return deleted;
    }
    const std::string what =
        fmt::format("{} of bank {}, from number {}", counted(wanted.size(), "tile"), bank + 1, *wanted.begin());
    if (!referee_.deletionWins(keyOf(merged, *merged.locate(tileTableName(bank))), byGuest ? "gone" : "removed", what,
                               "used", byGuest)) {
        std::erase_if(deleted, [&](int tile) { return wanted.contains(tile); });
        return deleted;
    }
    const auto isGone = [&](Cell cell) { return cell.bank == bank && deleted.contains(cell.tile); };
    for (const MapEntry& map : listMaps(merged)) {
        const Level* kept = (byGuest ? guest_ : host_).level(map.name);
        if (merged.level(map.name)) {
            editLevel(merged, map.name, [&](Level& level) {
                for (std::size_t index = 0; index < level.cells.size(); ++index) {
                    const Cell other = kept ? kept->cells[index] : Cell::of(0, bank);
                    level.cells[index] = isGone(level.cells[index]) ? other : level.cells[index];
                }
            });
        }
    }
    editTileTable(merged, bank, [&](TileTable& table) {
        for (int tile = 0; tile < countOf(table.tiles); ++tile) {
            table.tiles[tile] = deleted.contains(table.tiles[tile].linkflat) ? TileRecord{tile} : table.tiles[tile];
        }
    });
    return deleted;
}

void Lineup::settleGraphic(Project& merged, const DeletedGraphic& graphic, const std::set<TypeRef>& keptTypes) {
    const std::optional<ItemId> first = merged.locate(graphic.name.text());
    if (!first) {
        return;
    }
    const ItemRange range{*first, graphic.count};
    int users = 0;
    for (const Bank& bank : Banks(merged)) {
        for (int type = 0; type < bank.typeCount(); ++type) {
            users += showsAnyOf(merged, *bank.type(type), range) ? 1 : 0;
        }
    }
    // A type that has just been kept, against its deletion, keeps its picture without another question.
    const bool isOfKeptType = std::ranges::any_of(
        keptTypes, [&](TypeRef type) { return showsAnyOf(merged, requireType(base_, type), range); });
    if (users > 0 && (isOfKeptType || !graphic.byGuest)) {
        return;
    }
    if ((users > 0 || graphic.isChanged) &&
        !referee_.deletionWins(keyOf(merged, *first), "gone", "picture " + graphic.name.printable(),
                               users > 0 ? "used" : "changed", graphic.byGuest)) {
        return;
    }
    const Project before = merged;
    const EnemyType* standIn = Bank(root_, 0).type(0);
    editEveryType(merged, [&](EnemyType& type) {
        if (standIn && showsAnyOf(before, type, range)) {
            setGraphic(type, standIn->iname, standIn->num_frames);
        }
    });
    replaceItems(merged, range, {});
}

void Lineup::finish(Project& merged, const std::set<TypeRef>& keptTypes) {
    for (int bank = 0; bank < bankCount; ++bank) {
        std::set<int> gone = settleTiles(merged, bank, true);
        gone.merge(settleTiles(merged, bank, false));
        if (gone.empty()) {
            continue;
        }
        const std::vector<int> sorted(gone.begin(), gone.end());
        renumberTileUses(merged, bank, [&](int tile) {
            return tile - static_cast<int>(std::ranges::lower_bound(sorted, tile) - sorted.begin());
        });
        std::vector<WholeTile> tiles;
        for (int tile = 0; const WholeTile& whole : wholeTiles(merged, bank)) {
            if (!gone.contains(tile++)) {
                tiles.push_back(whole);
            }
        }
        storeWholeTiles(merged, bank, tiles);
    }
    for (const DeletedGraphic& graphic : deletedGraphics_) {
        settleGraphic(merged, graphic, keptTypes);
    }
}

} // namespace raptor
