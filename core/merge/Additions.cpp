#include "core/merge/Additions.h"

#include "core/base/Error.h"
#include "core/edit/GraphicNames.h"
#include "core/merge/Numbering.h"
#include "core/project/Bank.h"
#include "core/project/Diff.h"
#include "core/project/Edits.h"
#include "core/project/ItemKind.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace raptor {
namespace {

using Notes = std::vector<std::string>;

std::set<ItemId> newItems(const Project& base, const Project& edited) {
    std::set<ItemId> ids;
    for (const ItemChange& change : diffProjects(base, edited)) {
        if (!change.before) {
            ids.insert(*change.afterId);
        }
    }
    return ids;
}

/// The host's copy of a graphic, under its own names or those of an earlier import.
std::optional<ItemId> findCopy(const Project& host, const std::set<ItemId>& candidates, const Project& guest,
                               ItemRange graphic) {
    const auto isCopy = [&](ItemId start) {
        for (int frame = 0; frame < graphic.count; ++frame) {
            const ItemId id = start + frame;
            const Item& wanted = *guest.item(graphic.first + frame);
            if (id.archive != graphic.first.archive || !candidates.contains(id) ||
                !std::ranges::equal(host.item(id)->bytes(), wanted.bytes()) ||
                (host.item(id)->name() != wanted.name() && guest.locate(host.item(id)->name()))) {
                return false;
            }
        }
        return true;
    };
    if (const std::optional<ItemId> namesake = host.locate(guest.item(graphic.first)->name());
        namesake && isCopy(*namesake)) {
        return namesake;
    }
    const auto found = std::ranges::find_if(candidates, isCopy);
    return found == candidates.end() ? std::nullopt : std::optional(*found);
}

void renameGraphic(Project& project, ItemRange graphic, const std::vector<ItemName>& names) {
    // Backwards, so that a name which several frames share is still found at the first of them.
    for (int frame = graphic.count - 1; frame >= 0; --frame) {
        const ItemId id = graphic.first + frame;
        const ItemPtr item = project.sharedItem(id);
        for (int bank = 0; bank < bankCount && project.locate(item->name()) == id; ++bank) {
            if (Bank(project, bank).library()) {
                editLibrary(project, bank, [&](SpriteLibrary& library) {
                    for (EnemyType& type : library.types) {
                        type.iname = type.iname.text() == item->name() ? names[frame] : type.iname;
                    }
                });
            }
        }
        project.replace(id, renamed(*item, names[frame]));
    }
}

void renamePictures(const Project& base, const Project& host, Project& guest, Notes& notes) {
    std::set<ItemId> hostNew = newItems(base, host);
    std::vector<ItemRange> graphics = newGraphics(base, guest);
    // The frames of an animation that no type shows must not be mixed with the host's either.
    std::ranges::copy_if(addedGraphics(base, guest), std::back_inserter(graphics), [shown = graphics](ItemRange added) {
        return added.count > 1 && std::ranges::count(shown, added.first, &ItemRange::first) == 0;
    });
    for (const ItemRange graphic : graphics) {
        const auto isTaken = [&](const ItemPtr& item) {
            return host.locate(item->name()) && !base.locate(item->name());
        };
        if (std::ranges::none_of(itemsIn(guest, graphic), isTaken)) {
            continue;
        }
        const ItemName oldName = guest.item(graphic.first)->label().name;
        std::vector<ItemName> names;
        if (const std::optional<ItemId> copy = findCopy(host, hostNew, guest, graphic)) {
            for (int frame = 0; frame < graphic.count; ++frame) {
                names.push_back(host.item(*copy + frame)->label().name);
                hostNew.erase(*copy + frame);
            }
        } else {
            Project both = guest;
            for (int number = 0; number < archiveCount; ++number) {
                if (both.archive(number) && host.archive(number)) {
                    both.append(number, host.archive(number)->items());
                }
            }
            names = uniqueGraphicNames(both, oldName.printable(), graphic.count);
            notes.push_back(renamingNote(oldName.printable(), names.front()));
        }
        renameGraphic(guest, graphic, names);
    }
}

/// The numbers that the guest's records get after the host's. Records are compared by their `prints`.
class Renumbering {
public:
    Renumbering(int baseCount, const std::vector<Bytes>& hostPrints, const std::vector<Bytes>& guestPrints)
        : baseCount_(baseCount), hostCount_(baseCount + countOf(hostPrints)) {
        std::multimap<Bytes, int> host;
        for (int number = baseCount; const Bytes& print : hostPrints) {
            host.emplace(print, number++);
        }
        for (const Bytes& print : guestPrints) {
            const auto twin = host.lower_bound(print);
            if (twin != host.end() && twin->first == print) {
                numbers_.push_back(twin->second);
                host.erase(twin);
            } else {
                added_.push_back(baseCount + countOf(numbers_));
                numbers_.push_back(hostCount_ + countOf(added_) - 1);
            }
        }
    }

    int operator()(int number) const {
        return number >= baseCount_ && hasIndex(numbers_, number - baseCount_) ? numbers_[number - baseCount_] : number;
    }
    int total() const { return hostCount_ + countOf(added_); }

    /// The guest's list in the new numbering, with the host's additions in their places.
    template <typename Entry>
    std::vector<Entry> combined(std::span<const Entry> host, std::span<const Entry> guest) const {
        std::vector<Entry> list(guest.begin(), guest.begin() + baseCount_);
        list.insert(list.end(), host.begin() + baseCount_, host.end());
        std::ranges::transform(added_, std::back_inserter(list), [&](int number) { return guest[number]; });
        return list;
    }

    void report(std::string_view what, int bank, Notes& notes) const {
        if (!added_.empty()) {
            notes.push_back(fmt::format("new {} of bank {} are numbered from {} here, after those added before.", what,
                                        bank + 1, hostCount_));
        }
    }

private:
    int baseCount_;
    int hostCount_;
    std::vector<int> numbers_;
    /// As the guest numbered them.
    std::vector<int> added_;
};

void renumberTypes(const Project& base, const Project& host, Project& guest, int bank, Notes& notes) {
    const int baseCount = Bank(base, bank).typeCount();
    const auto prints = [&](const Project& project) {
        std::vector<Bytes> list;
        const Bank types(project, bank);
        for (int index = baseCount; index < types.typeCount(); ++index) {
            list.push_back(encodeSpriteLibrary({{*types.type(index)}}));
        }
        return list;
    };
    const bool isBaseUnknown = base.item(libraryName(bank)) && !Bank(base, bank).library();
    if (isBaseUnknown || Bank(host, bank).typeCount() <= baseCount || Bank(guest, bank).typeCount() <= baseCount) {
        return;
    }
    const Renumbering renumbering(baseCount, prints(host), prints(guest));
    renumberActors(guest, {bank, baseCount}, renumbering);
    editLibrary(guest, bank, [&](SpriteLibrary& library) {
        library.types = renumbering.combined<EnemyType>(Bank(host, bank).library()->types, library.types);
    });
    renumbering.report("enemy types", bank, notes);
}

void renumberTiles(const Project& base, const Project& host, Project& guest, int bank, Notes& notes) {
    const auto old = tileRange(base, bank);
    const auto hostTiles = tileRange(host, bank);
    const auto guestTiles = tileRange(guest, bank);
    if (!old || !hostTiles || !guestTiles || hostTiles->count <= old->count || guestTiles->count <= old->count) {
        return;
    }
    const Renumbering renumbering(old->count, tilePrints(Bank(host, bank), old->count),
                                  tilePrints(Bank(guest, bank), old->count));
    requireRoomForTiles(bank, renumbering.total());
    renumberTileUses(guest, bank, renumbering);
    editTileTable(guest, bank, [&](TileTable& table) {
        table.tiles = renumbering.combined<TileRecord>(Bank(host, bank).tileTable()->tiles, table.tiles);
    });
    Archive archive = *guest.archive(guestTiles->first.archive);
    archive.remove(guestTiles->first.index, guestTiles->count);
    archive.insert(guestTiles->first.index,
                   renumbering.combined(itemsIn(host, *hostTiles), itemsIn(guest, *guestTiles)));
    guest.setArchive(guestTiles->first.archive, std::move(archive));
    renumbering.report("tiles", bank, notes);
}

} // namespace

std::vector<ItemRange> newGraphics(const Project& base, const Project& edited) {
    const std::set<ItemId> added = newItems(base, edited);
    std::map<ItemId, int> frameCounts;
    for (const Bank& bank : Banks(edited)) {
        for (int index = 0; index < bank.typeCount(); ++index) {
            const EnemyType& type = *bank.type(index);
            if (const auto first = edited.locate(type.iname.text()); first && added.contains(*first)) {
                frameCounts[*first] = std::max({frameCounts[*first], type.num_frames, 1});
            }
        }
    }
    std::vector<ItemRange> graphics;
    for (const auto& [first, frames] : frameCounts) {
        if (graphics.empty() || graphics.back().first + graphics.back().count <= first) {
            graphics.push_back({first, 0});
        }
        ItemRange& graphic = graphics.back();
        for (ItemId next = graphic.first + graphic.count; added.contains(next); ++next.index, ++graphic.count) {
            if (next.index - first.index >= frames && edited.item(next)->name() != edited.item(next + -1)->name()) {
                break;
            }
        }
    }
    return graphics;
}

std::span<const ItemPtr> itemsIn(const Project& project, ItemRange range) {
    return std::span(project.archive(range.first.archive)->items()).subspan(range.first.index, range.count);
}

ItemPtr renamed(const Item& item, const ItemName& name) {
    return Item::fromBytes({name, item.label().flags}, {item.bytes().begin(), item.bytes().end()});
}

std::string renamingNote(std::string_view oldName, const ItemName& name) {
    return fmt::format("picture {} is named {} here, because its name was taken.", oldName, name.printable());
}

std::vector<ItemRange> addedGraphics(const Project& base, const Project& edited) {
    std::map<ItemId, int> shown;
    for (const ItemRange graphic : newGraphics(base, edited)) {
        shown[graphic.first] = graphic.count;
    }
    const std::set<ItemId> added = newItems(base, edited);
    std::vector<ItemRange> graphics;
    ItemId next{-1};
    for (const ItemId first : added) {
        const std::string_view name = edited.item(first)->name();
        if (first < next || name.empty() || base.locate(name) || kindOf(edited, first) != ItemKind::Picture) {
            continue;
        }
        const auto isFrame = [&](ItemId id) {
            const std::string_view own = edited.item(id)->name();
            return own.empty() || own == name || own == frameName(name, id.index - first.index);
        };
        next = first + (shown.contains(first) ? shown.at(first) : 1);
        while (added.contains(next) && !shown.contains(next) && isFrame(next)) {
            ++next.index;
        }
        graphics.push_back({first, next.index - first.index});
    }
    return graphics;
}

std::optional<ItemRange> tileRange(const Project& project, int number) {
    const Bank bank(project, number);
    const std::optional<ItemId> first = bank.tileId(0);
    if (!first || !bank.tileTable() || bank.tileCount() != countOf(bank.tileTable()->tiles)) {
        return std::nullopt;
    }
    return ItemRange{*first, bank.tileCount()};
}

std::vector<Bytes> tilePrints(const Bank& bank, int first) {
    std::vector<Bytes> prints;
    for (int tile = first; tile < bank.tileCount(); ++tile) {
        TileRecord record = bank.tileTable()->tiles[tile];
        ByteWriter print;
        print.bytes(bank.tilePicture(tile)->bytes());
        // A link to another new tile is told by that tile's picture, since its number may differ.
        if (record.linkflat >= first && record.linkflat < bank.tileCount()) {
            print.bytes(bank.tilePicture(record.linkflat)->bytes());
            record.linkflat = record.linkflat == tile ? -1 : -2;
        }
        print.bytes(encodeTileTable({{record}}));
        prints.push_back(print.take());
    }
    return prints;
}

void requireRoomForTiles(int bank, int count) {
    if (count > int16Range.max + 1) {
        throw Error(tileTableName(bank), "the bank has no room for the new tiles of both sides");
    }
}

void renumberTileUses(Project& project, int bank, const std::function<int(int)>& renumber) {
    editEveryLevel(project, [&](Level& level) {
        for (Cell& cell : level.cells) {
            cell = cell.bank == bank ? Cell::of(renumber(cell.tile), bank) : cell;
        }
    });
    editTileTable(project, bank, [&](TileTable& table) {
        std::ranges::for_each(table.tiles, [&](TileRecord& tile) { tile.linkflat = renumber(tile.linkflat); });
    });
}

std::vector<std::string> makeRoomForHost(const Project& base, const Project& host, Project& guest) {
    Notes notes;
    renamePictures(base, host, guest, notes);
    for (int bank = 0; bank < bankCount; ++bank) {
        renumberTypes(base, host, guest, bank, notes);
        renumberTiles(base, host, guest, bank, notes);
    }
    return notes;
}

} // namespace raptor
