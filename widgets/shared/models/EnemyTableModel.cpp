#include "widgets/shared/models/EnemyTableModel.h"

#include "core/files/TableCells.h"
#include "core/project/Edits.h"
#include "core/project/Labels.h"
#include "widgets/document/Wording.h"
#include "widgets/kit/Strings.h"
#include "widgets/kit/Theme.h"

namespace raptor {

EnemyTableModel::EnemyTableModel(Document& document, const Selection& selection, const Artwork& artwork,
                                 QObject* parent)
    : RecordTableModel(document, artwork, parent), selection_(selection) {
    for (const auto member :
         {&EnemyType::hits, &EnemyType::money, &EnemyType::flighttype, &EnemyType::movespeed, &EnemyType::numguns}) {
        numbers_.push_back(&enemyField(member));
    }
    for (const Subject subject :
         {Subject::Toughness, Subject::Movement, Subject::Weapons, Subject::Appearance, Subject::Unused}) {
        for (const EnemyField& field : enemyFields()) {
            if (field.info.subject == subject && std::ranges::count(numbers_, &field) == 0) {
                numbers_.push_back(&field);
            }
        }
    }
    setBank(selection.type().bank);
}

const FieldInfo* EnemyTableModel::fieldAt(int column) const {
    return raptor::hasIndex(numbers_, column - FirstNumberColumn) ? &numbers_[column - FirstNumberColumn]->info
                                                                  : nullptr;
}

const EnemyArrayField& EnemyTableModel::arrayAt(int column) const {
    return enemyArrayFields()[column - FirstNumberColumn - countOf(numbers_)];
}

QString EnemyTableModel::cellText(const QModelIndex& index) const {
    const QString text = index.column() == LabelColumn ? index.data(Qt::EditRole).toString().simplified()
                                                       : RecordTableModel::cellText(index);
    return index.column() < FirstNumberColumn ? formatTextCell(text) : text;
}

int EnemyTableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : FirstNumberColumn + countOf(numbers_) + countOf(enemyArrayFields());
}

QVariant EnemyTableModel::data(const QModelIndex& index, int role) const {
    const EnemyType* type = document_.banks().type({bank(), index.row()});
    if (!type) {
        return {};
    }
    if (index.column() == LabelColumn) {
        return labelData({bank(), index.row()}, role);
    }
    if (const FieldInfo* field = fieldAt(index.column())) {
        return fieldData(*field, type->*numbers_[index.column() - FirstNumberColumn]->member, role);
    }
    if (role != Qt::DisplayRole && role != Qt::EditRole) {
        return {};
    }
    if (index.column() == GraphicColumn) {
        return toQString(type->iname.printable());
    }
    const EnemyArrayField& array = arrayAt(index.column());
    const std::span<const std::int16_t> values = array.values(*type);
    const int used = std::clamp(type->*array.used, 0, countOf(values));
    // Editing shows the leftovers past the count too, so that they are written back.
    return formatArrayCell(role == Qt::EditRole ? values : values.first(used), used);
}

QVariant EnemyTableModel::labelData(TypeRef type, int role) const {
    const QString name = toQString(document_.project().label(type).name);
    switch (role) {
    case Qt::EditRole: return name;
    case Qt::DisplayRole: return name.isEmpty() ? describeType(document_, type).section(u'\n', 0, 0) : name;
    case Qt::ForegroundRole: return name.isEmpty() ? themeColours().muted : QVariant();
    case Qt::ToolTipRole: return plainToolTip(describeType(document_, type));
    default: return {};
    }
}

QVariant EnemyTableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Vertical) {
        if (role == PictureRole) {
            return artwork_.enemy({bank(), section});
        }
        return role == Qt::DisplayRole ? section : QVariant();
    }
    if (section < 0 || section >= columnCount()) {
        return {};
    }
    if (section == LabelColumn) {
        return role == Qt::DisplayRole   ? tr("Name")
               : role == Qt::ToolTipRole ? tr("Your name for it, which the game never sees.")
                                         : QVariant();
    }
    if (section == GraphicColumn) {
        return columnHead(
            QT_TRANSLATE_NOOP("core", "Graphic"),
            QT_TRANSLATE_NOOP("core", "The name of its first picture. The others are the items after it."), "iname",
            role);
    }
    if (const FieldInfo* field = fieldAt(section)) {
        return columnHead(field->label, field->help, field->name, role);
    }
    return columnHead(arrayAt(section).label, arrayAt(section).help, arrayAt(section).name, role);
}

int EnemyTableModel::recordCount() const {
    const Bank* holder = document_.banks().at(bank());
    return holder ? holder->typeCount() : 0;
}

void EnemyTableModel::write(Project& project, std::span<const CellEdit> edits) const {
    for (const CellEdit& edit : edits) {
        if (const TypeRef type{bank(), edit.row}; edit.column == LabelColumn) {
            setTypeLabel(project, type, {parseTextCell(edit.text).trimmed().toStdString(), project.label(type).note});
        }
    }
    editLibrary(project, bank(), [&](SpriteLibrary& library) {
        for (const CellEdit& edit : edits) {
            EnemyType& type = library.types.at(edit.row);
            if (edit.column == LabelColumn) {
                continue;
            }
            const QString record = tr("Enemy type %1").arg(edit.row);
            if (const FieldInfo* field = fieldAt(edit.column)) {
                std::int32_t& value = type.*numbers_[edit.column - FirstNumberColumn]->member;
                value = parseField(*field, edit.text, value, record);
                continue;
            }
            within(record.toStdString(), [&] {
                if (edit.column != GraphicColumn) {
                    const std::span<std::int16_t> elements = arrayAt(edit.column).elements(type);
                    std::ranges::copy(parseArrayCell(edit.text, countOf(elements)), elements.begin());
                } else if (const std::string name = parseTextCell(edit.text).toStdString();
                           name != type.iname.printable()) {
                    type.iname = ItemName(name);
                }
            });
        }
    });
}

} // namespace raptor
