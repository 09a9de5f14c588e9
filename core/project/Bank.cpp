#include "core/project/Bank.h"

#include <algorithm>

namespace raptor {

Bank::Bank(const Project& project, int number) : project_(&project), number_(number) {
    if (number < 0 || number >= bankCount) {
        return;
    }
    if (const Item* item = project.item(libraryName(number))) {
        library_ = item->library();
    }
    if (const Item* item = project.item(tileTableName(number))) {
        tileTable_ = item->tileTable();
    }
    tileStart_ = project.locate(tileStartName(number));
    if (tileStart_ && tileTable_) {
        const Archive& archive = *project.archive(tileStart_->archive);
        const int marker = archive.find(tileEndName(number), NameMatch::AnyCase).value_or(0);
        const int end = marker > tileStart_->index ? marker : archive.size();
        tileCount_ = std::min(end - tileStart_->index - 1, countOf(tileTable_->tiles));
    }
}

const EnemyType* Bank::type(int index) const {
    return index >= 0 && index < typeCount() ? &library_->types[index] : nullptr;
}

std::optional<ItemId> Bank::tileId(int tile) const {
    if (!tileStart_ || tile < 0 || tile > int16Range.max || !project_->item(*tileStart_ + 1 + tile)) {
        return std::nullopt;
    }
    return *tileStart_ + 1 + tile;
}

const Item* Bank::tilePicture(int tile) const {
    const std::optional<ItemId> id = tileId(tile);
    return id ? project_->item(*id) : nullptr;
}

Banks::Banks(const Project& project) : banks_{Bank(project, 0), Bank(project, 1), Bank(project, 2), Bank(project, 3)} {}

const EnemyType* Banks::type(TypeRef ref) const {
    return at(ref.bank) ? at(ref.bank)->type(ref.type) : nullptr;
}

const Item* Banks::tilePicture(Cell cell) const {
    return at(cell.bank) ? at(cell.bank)->tilePicture(cell.tile) : nullptr;
}

const TileRecord* Banks::tileRecord(Cell cell) const {
    const TileTable* table = at(cell.bank) ? at(cell.bank)->tileTable() : nullptr;
    return table && hasIndex(table->tiles, cell.tile) ? &table->tiles[cell.tile] : nullptr;
}

bool Banks::isDestructible(Cell cell) const {
    const TileRecord* record = tileRecord(cell);
    return record && record->linkflat != cell.tile;
}

Palette gamePalette(const Project& project) {
    const Item* item = project.item("PALETTE_DAT");
    if (item && item->bytes().size() >= paletteBytes) {
        return decodePalette(item->bytes().first(paletteBytes));
    }
    Palette greys;
    for (int index = 0; index < countOf(greys); ++index) {
        const auto grey = static_cast<std::uint8_t>(index / 4);
        greys[index] = {grey, grey, grey};
    }
    return greys;
}

} // namespace raptor
