#include "core/sim/Mission.h"

#include "core/base/Error.h"
#include "core/format/Picture.h"
#include "core/project/Bank.h"

#include <bitset>

namespace raptor {
namespace {

constexpr int mostMounts = 1024;

/// Keeps an absurd size small enough to add to a coordinate.
int toSize(int stored) {
    constexpr int largest = 1 << 24;
    return std::clamp(stored, -largest, largest);
}

bool isBank(int number) {
    return number >= 0 && number < bankCount;
}

struct TileBank {
    const TileTable* table = nullptr;
    const Archive* archive = nullptr;
    int marker = 0;

    const Item* picture(std::int64_t tile) const { return archive->item(marker + 1 + tile); }
};

/// Fills in what there is of the cell's tile, and returns what is wrong with it.
std::optional<FaultCode> loadCell(LoadedCell& cell, std::span<const TileBank> banks) {
    if (!isBank(cell.tile.bank) || !banks[cell.tile.bank].table) {
        return FaultCode::TileBankMissing;
    }
    const TileBank& bank = banks[cell.tile.bank];
    if (!hasIndex(bank.table->tiles, cell.tile.tile)) {
        return FaultCode::BadTileIndex;
    }
    const TileRecord& record = bank.table->tiles[cell.tile.tile];
    cell.picture = bank.picture(cell.tile.tile);
    if (!cell.picture || !bank.picture(record.linkflat)) {
        return FaultCode::ItemOutOfRange;
    }
    if (record.linkflat != cell.tile.tile) {
        cell.wreck = bank.picture(record.linkflat);
        cell.wreckTile = Cell::of(record.linkflat, cell.tile.bank);
        cell.strength = record.bonus;
        cell.bounty = record.bounty;
    }
    return std::nullopt;
}

} // namespace

int LoadedType::element(std::span<const std::int16_t> array, std::int64_t index) const {
    if (index >= 0 && index < std::ssize(array)) {
        return array[index];
    }
    // The record's members lie in memory as they do in the file.
    static_assert(sizeof(EnemyType) == EnemyType::recordSize);
    const auto offset = reinterpret_cast<const char*>(array.data()) - reinterpret_cast<const char*>(record);
    const std::int64_t at = ref.type * std::int64_t{EnemyType::recordSize} + offset + 2 * index;
    return at >= 0 && at + 1 < std::ssize(library) ? ByteReader(library.subspan(at)).i16() : 0;
}

int LoadedType::gunCount() const {
    return std::min(record->numguns, mostMounts);
}

int LoadedType::flameCount() const {
    return std::min(record->numengs, mostMounts);
}

Mission::Mission(Project project, std::string_view map, FlightOptions options)
    : project_(std::move(project)), options_(std::move(options)), slot_(parseMapName(map)) {
    const std::optional<ItemId> id = find(map);
    if (!id) {
        faults_.push_back({FaultCode::MapMissing});
    } else if (const Level* level = project_.item(*id)->level()) {
        load(*level);
    } else {
        faults_.push_back({FaultCode::MapTruncated});
    }
}

Mission::Mission(Project project, const Level& level, FlightOptions options)
    : project_(std::move(project)), options_(std::move(options)) {
    load(level);
}

const Item* Mission::picture(const LoadedType& type, int cel) const {
    return type.picture ? project_.archive(type.picture->archive)->item(std::int64_t{type.picture->index} + cel)
                        : nullptr;
}

Pixel Mission::sizeOf(ItemId picture) const {
    const Item* item = project_.item(picture);
    const auto header = item ? peekPictureHeader(item->bytes()) : std::nullopt;
    return header ? Pixel{toSize(header->width), toSize(header->height)} : Pixel{};
}

Pixel Mission::halfSizeOf(ItemId picture) const {
    const Pixel size = sizeOf(picture);
    return {size.x >> 1, size.y >> 1};
}

bool Mission::isWeakened(const EnemyType& type) const {
    return type.bossflag != 0 && options_.difficulty <= Difficulty::Rookie;
}

int Mission::strengthOf(const EnemyType& type) const {
    return isWeakened(type) ? type.hits - (type.hits >> 1) : type.hits;
}

std::optional<ItemId> Mission::find(std::string_view name) const {
    return project_.find(name, options_.engine == Engine::Dos ? NameMatch::AnyCase : NameMatch::Exact);
}

bool Mission::isSector3Installed() const {
    return project_.archive(3) && project_.archive(4);
}

void Mission::load(const Level& level) {
    for (const Actor& actor : level.actors()) {
        actors_.push_back({actor});
    }
    loadGroups();
    checkActorBanks();
    loadActorTypes();
    loadCells(level);
    for (int kind = 0; kind < shotKindCount; ++kind) {
        shotHalfSizes_[kind] = halfSizeOf(builtin::enemyShots[kind].first);
    }
    for (int weapon = 0; weapon < weaponCount; ++weapon) {
        const BuiltInPictures& pictures = builtin::playerShots[weapon];
        weaponHalfSizes_[weapon] = pictures.count > 0 ? halfSizeOf(pictures.first) : Pixel{};
    }
}

void Mission::loadGroups() {
    for (int number = 0; number < countOf(actors_); ++number) {
        if (number == 0 || actors_[number - 1].actor.endsGroup()) {
            groups_.push_back({actors_[number].actor.row, number});
        }
        ++groups_.back().actorCount;
    }
    if (options_.mendsSpawnOrder) {
        std::erase_if(groups_, [](const LoadedGroup& group) {
            return group.headRow > lastHeadRow || group.headRow < topHeadRow;
        });
        std::ranges::stable_sort(groups_, std::greater{}, &LoadedGroup::headRow);
    }
}

void Mission::checkActorBanks() {
    std::array<std::vector<int>, bankCount> users;
    std::bitset<bankCount> used;
    for (int number = 0; number < countOf(actors_); ++number) {
        if (const int bank = actors_[number].actor.bank; isBank(bank)) {
            users[bank].push_back(number);
            used.set(bank);
        } else {
            faults_.push_back({FaultCode::BadActorBank, 0, {number}});
        }
    }
    if (options_.engine == Engine::Dos ? used == 0b0011 : used.count() > 1 && !isSector3Installed()) {
        // The actors of the commonest bank are taken to be right.
        std::ranges::max_element(users, {}, [](const auto& list) { return list.size(); })->clear();
        Fault fault{FaultCode::BankMix};
        for (const std::vector<int>& list : users) {
            fault.actors.insert(fault.actors.end(), list.begin(), list.end());
        }
        faults_.push_back(std::move(fault));
    }
}

void Mission::loadActorTypes() {
    std::array<const Item*, bankCount> libraries{};
    for (int bank = 0; bank < bankCount; ++bank) {
        const Item* item = project_.archive(bank + 1) ? project_.item(libraryName(bank)) : nullptr;
        libraries[bank] = item && item->library() ? item : nullptr;
    }
    for (int number = 0; number < countOf(actors_); ++number) {
        if (const int bank = actors_[number].actor.bank; isBank(bank) && !libraries[bank]) {
            faults_.push_back({FaultCode::ActorBankMissing, 0, {number}});
        }
    }
    for (int number = 0; number < countOf(actors_); ++number) {
        auto& [actor, type, enabled] = actors_[number];
        if (!isBank(actor.bank) || !libraries[actor.bank]) {
            continue;
        }
        type = loadType(typeOf(actor), *libraries[actor.bank]);
        enabled = type && type->picture && isGateOpen(actor.gate, options_.difficulty, options_.secrets);
        if (!type) {
            faults_.push_back({FaultCode::BadActorType, 0, {number}});
        } else if (enabled && !picture(*type, std::max(type->record->num_frames, 1) - 1)) {
            faults_.push_back({FaultCode::ItemOutOfRange, 0, {number}});
        }
    }
}

const LoadedType* Mission::loadType(TypeRef ref, const Item& library) {
    if (!hasIndex(library.library()->types, ref.type)) {
        return nullptr;
    }
    const auto [entry, isNew] = types_.try_emplace(ref);
    if (isNew) {
        const EnemyType& record = library.library()->types[ref.type];
        const std::optional<ItemId> first = find(record.iname.text());
        const Pixel size = first ? sizeOf(*first) : Pixel{};
        entry->second = {ref, &record, first, size.x, size.y, library.bytes()};
    }
    return &entry->second;
}

void Mission::loadCells(const Level& level) {
    std::array<TileBank, bankCount> banks;
    for (int bank = 0; bank < bankCount; ++bank) {
        const bool installed = bank < 2 ? project_.archive(bank + 1) != nullptr : isSector3Installed();
        const std::optional<ItemId> table = find(tileTableName(bank));
        const std::optional<ItemId> marker = find(tileStartName(bank));
        if (installed && table && marker) {
            banks[bank] = {project_.item(*table)->tileTable(), project_.archive(marker->archive), marker->index};
        }
    }
    cells_.resize(level.cells.size());
    for (int index = 0; index < countOf(cells_); ++index) {
        LoadedCell& cell = cells_[index];
        cell.tile = level.cells[index];
        if (const std::optional<FaultCode> code = loadCell(cell, banks)) {
            faults_.push_back({*code, 0, {}, CellPos{index % mapColumns, index / mapColumns}, cell.tile});
        }
        hasEmptyTiles_ |= (cell.picture && cell.picture->isEmpty()) || (cell.wreck && cell.wreck->isEmpty());
    }
}

bool isNightWave(std::optional<MapSlot> slot) {
    return slot == MapSlot{2, 8} || slot == MapSlot{3, 3};
}

bool isWellFormedSprite(const Item& item) {
    try {
        readSpriteRuns(item.bytes());
        return true;
    } catch (const Error&) {
        return false;
    }
}

} // namespace raptor
