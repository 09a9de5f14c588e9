#include "widgets/shared/models/TileTableModel.h"

#include "core/project/Edits.h"
#include "widgets/kit/Icons.h"

namespace raptor {

TileTableModel::TileTableModel(Document& document, const Artwork& artwork, QObject* parent)
    : RecordTableModel(document, artwork, parent) {
    setBank(0);
}

const FieldInfo* TileTableModel::fieldAt(int column) const {
    return raptor::hasIndex(tileFields(), column) ? &tileFields()[column].info : nullptr;
}

QVariant TileTableModel::data(const QModelIndex& index, int role) const {
    const Cell tile = Cell::of(index.row(), bank());
    const TileRecord* record = document_.banks().tileRecord(tile);
    if (!record) {
        return {};
    }
    const FieldInfo* field = fieldAt(index.column());
    if (!field) {
        const UseCount use = raptor::hasIndex(uses_, index.row()) ? uses_[index.row()] : UseCount();
        return fieldData({}, index.column() == CellsColumn ? use.placed + use.asDestroyed : use.levels, role);
    }
    const bool isDestructible = document_.banks().isDestructible(tile);
    if (role == Qt::ForegroundRole && !isDestructible) {
        return themeColours().faint;
    }
    if (index.column() == DestroyedColumn && role != Qt::EditRole) {
        if (role == Qt::DisplayRole) {
            return isDestructible ? tr("Tile %1").arg(record->linkflat) : tr("Indestructible");
        }
        const bool hasPicture = role == Qt::DecorationRole && isDestructible && int16Range.contains(record->linkflat);
        return hasPicture ? pictureIcon(artwork_.tile(Cell::of(record->linkflat, bank()))) : QVariant();
    }
    return fieldData(*field, record->*tileFields()[index.column()].member, role);
}

QVariant TileTableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Vertical) {
        if (role == PictureRole) {
            return artwork_.tile(Cell::of(section, bank()));
        }
        return role == Qt::DisplayRole ? section : QVariant();
    }
    if (const FieldInfo* field = fieldAt(section)) {
        return columnHead(field->label, field->help, field->name, role);
    }
    if (role == Qt::DisplayRole) {
        return section == CellsColumn ? tr("Cells") : tr("Levels");
    }
    return role == Qt::ToolTipRole ? tr("How many use it, placed or as a destroyed tile") : QVariant();
}

Qt::ItemFlags TileTableModel::flags(const QModelIndex& index) const {
    return RecordTableModel::flags(index).setFlag(Qt::ItemIsEditable, fieldAt(index.column()) != nullptr);
}

void TileTableModel::recount() {
    uses_ = countTileUses(document_.project(), bank());
    if (rowCount() > 0) {
        emit dataChanged(index(0, CellsColumn), index(rowCount() - 1, LevelsColumn));
    }
}

int TileTableModel::recordCount() const {
    const Bank* holder = document_.banks().at(bank());
    return holder && holder->tileTable() ? std::min(countOf(holder->tileTable()->tiles), int16Range.max + 1) : 0;
}

void TileTableModel::write(Project& project, std::span<const CellEdit> edits) const {
    editTileTable(project, bank(), [&](TileTable& table) {
        for (const CellEdit& edit : edits) {
            FieldInfo field = *fieldAt(edit.column);
            if (edit.column == DestroyedColumn) {
                field.storable = {0, countOf(table.tiles) - 1};
            }
            std::int32_t& value = table.tiles.at(edit.row).*tileFields()[edit.column].member;
            value = parseField(field, edit.text, value, tr("Tile %1").arg(edit.row));
        }
    });
}

} // namespace raptor
