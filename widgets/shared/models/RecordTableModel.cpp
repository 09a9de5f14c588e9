#include "widgets/shared/models/RecordTableModel.h"

#include "core/files/TableCells.h"
#include "widgets/document/Wording.h"

namespace raptor {

RecordTableModel::RecordTableModel(Document& document, const Artwork& artwork, QObject* parent)
    : QAbstractTableModel(parent), document_(document), artwork_(artwork) {
    connect(&document, &Document::changed, this, &RecordTableModel::follow);
}

void RecordTableModel::setBank(int bank) {
    beginResetModel();
    bank_ = bank;
    rows_ = recordCount();
    endResetModel();
}

bool RecordTableModel::setCells(const QString& label, std::span<const CellEdit> edits) {
    return document_.apply(label, [&](Project& project) { write(project, edits); });
}

bool RecordTableModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (!index.isValid() || role != Qt::EditRole) {
        return false;
    }
    const QString title = headerData(index.column(), Qt::Horizontal, Qt::DisplayRole).toString();
    return setCells(tr("Change %1").arg(title), std::array{CellEdit{index.row(), index.column(), value.toString()}});
}

Qt::ItemFlags RecordTableModel::flags(const QModelIndex& index) const {
    return index.isValid() ? Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable : Qt::NoItemFlags;
}

QVariant RecordTableModel::fieldData(const FieldInfo& field, int value, int role) {
    const bool isNumber = field.choices.empty() && field.unit != Unit::Flag;
    switch (role) {
    case Qt::EditRole: return value;
    case Qt::DisplayRole:
        if (field.unit == Unit::Flag) {
            return value != 0 ? tr("Yes") : tr("No");
        }
        return labelOf(field.choices, value).empty() ? QString::number(value) : coreText(labelOf(field.choices, value));
    case Qt::TextAlignmentRole: return static_cast<int>((isNumber ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
    default: return {};
    }
}

QVariant RecordTableModel::columnHead(std::string_view label, std::string_view help, std::string_view name, int role) {
    if (role == Qt::DisplayRole) {
        return coreText(label);
    }
    return role == Qt::ToolTipRole ? fieldToolTip(label, help, name) : QVariant();
}

int RecordTableModel::parseField(const FieldInfo& field, const QString& text, int current, const QString& record) {
    return within(tr("%1, %2").arg(record, coreText(field.label)).toStdString(), [&] {
        const std::optional<int> changed = applyRelativeEdit(text, current, field.storable);
        return changed ? *changed : parseFieldCell(text, field);
    });
}

void RecordTableModel::follow(const Change& change) {
    if (!isAffectedBy(change)) {
        return;
    }
    // A record is known by its number, so rows come and go at the end.
    if (const int count = recordCount(); count > rows_) {
        beginInsertRows({}, rows_, count - 1);
        rows_ = count;
        endInsertRows();
    } else if (count < rows_) {
        beginRemoveRows({}, count, rows_ - 1);
        rows_ = count;
        endRemoveRows();
    }
    if (rows_ > 0) {
        emit dataChanged(index(0, 0), index(rows_ - 1, columnCount() - 1));
        emit headerDataChanged(Qt::Vertical, 0, rows_ - 1);
    }
}

} // namespace raptor
