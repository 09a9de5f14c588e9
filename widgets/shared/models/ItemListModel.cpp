#include "widgets/shared/models/ItemListModel.h"

#include "core/format/Picture.h"
#include "core/project/ItemKind.h"
#include "widgets/document/Artwork.h"
#include "widgets/document/Wording.h"
#include "widgets/kit/Icons.h"

namespace raptor {
namespace {

const char* iconNameOf(ItemKind kind) {
    switch (kind) {
    case ItemKind::Marker: return "remove";
    case ItemKind::Map: return "level";
    case ItemKind::SpriteLibrary: return "enemy";
    case ItemKind::TileTable:
    case ItemKind::Palette: return "tiles";
    case ItemKind::Text:
    case ItemKind::Font: return "text";
    case ItemKind::Menu: return "grid";
    case ItemKind::TextScreen: return "command";
    case ItemKind::Song: return "music";
    case ItemKind::InstrumentBank: return "piano";
    case ItemKind::SpeakerSound:
    case ItemKind::SynthSound:
    case ItemKind::DigitalSound: return "wave";
    case ItemKind::CutsceneFrame: return "film";
    case ItemKind::Recording: return "path";
    default: return "archive";
    }
}

} // namespace

ItemListModel::ItemListModel(const Document& document, QObject* parent)
    : QAbstractTableModel(parent), document_(document) {}

void ItemListModel::sync(const Project& originals) {
    const Project& now = document_.committed();
    const bool isResized = Change(project_, now).layout;
    if (isResized) {
        beginResetModel();
    }
    project_ = now;
    catalogue_ = ItemCatalogue(now);
    ids_.clear();
    names_.clear();
    for (int number = 0; number < archiveCount; ++number) {
        QString anchor;
        for (int index = 0, distance = 0; now.archive(number) && index < now.archive(number)->size();
             ++index, ++distance) {
            const Item& item = *now.item({number, index});
            if (!item.name().empty()) {
                anchor = toQString(item.label().name.printable());
                distance = 0;
            }
            ids_.push_back({number, index});
            names_.append(distance == 0 ? anchor : QStringLiteral("%1+%2").arg(anchor).arg(distance));
        }
    }
    changed_.clear();
    for (const Project* base : {&originals, &document_.saved()}) {
        for (const ItemChange& change : diffProjects(*base, now)) {
            if (change.afterId) {
                changed_[*change.afterId] = base != &originals;
            }
        }
    }
    if (isResized) {
        endResetModel();
    } else if (!ids_.empty()) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
    }
}

int ItemListModel::rowOf(ItemId id) const {
    const auto found = std::ranges::lower_bound(ids_, id);
    return found != ids_.end() && *found == id ? static_cast<int>(found - ids_.begin()) : -1;
}

QVariant ItemListModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const ItemId id = ids_[index.row()];
    const int column = index.column();
    if (role == Qt::EditRole && (column == PlaceColumn || column == SizeColumn)) {
        return column == PlaceColumn ? index.row() : countOf(project_.item(id)->bytes());
    }
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole: return text(index.row(), column);
    case Qt::ToolTipRole: return column == UseColumn ? plainToolTip(text(index.row(), column)) : QVariant();
    case Qt::DecorationRole: return column == NameColumn ? thumbnail(id) : QVariant();
    case Qt::TextAlignmentRole:
        return static_cast<int>((column == SizeColumn ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
    case Qt::ForegroundRole:
        if (column == ChangedColumn) {
            return themeColours().warning;
        }
        return column != NameColumn || project_.item(id)->name().empty() ? themeColours().muted : QVariant();
    default: return {};
    }
}

QString ItemListModel::text(int row, int column) const {
    const ItemId id = ids_[row];
    switch (column) {
    case NameColumn: {
        const FrameRun frames = catalogue_.useOf(id).frames;
        return frames.count > 1 ? tr("%1 (%2/%3)").arg(names_[row]).arg(frames.frameOf(id) + 1).arg(frames.count)
                                : names_[row];
    }
    case PlaceColumn: return QStringLiteral("%1:%2").arg(id.archive).arg(id.index);
    case KindColumn: return coreText(kindLabel(kindOf(project_, id)));
    case SizeColumn: return QLocale().toString(countOf(project_.item(id)->bytes()));
    case ChangedColumn: return !isChanged(id) ? QString() : changed_.at(id) ? tr("Unsaved") : tr("Saved");
    default: return toQString(catalogue_.usedBy(id));
    }
}

QVariant ItemListModel::thumbnail(ItemId id) const {
    if (itemDamage(project_, id)) {
        return themedIcon("error", &ThemeColours::error);
    }
    const ItemKind kind = kindOf(project_, id);
    if (kind == ItemKind::Picture || kind == ItemKind::Tile) {
        return pictureIcon(imageOf(decodePicture(project_.item(id)->bytes()), paletteOf(project_, id)));
    }
    return themedIcon(iconNameOf(kind), &ThemeColours::faint);
}

QVariant ItemListModel::headerData(int section, Qt::Orientation orientation, int role) const {
    const QStringList titles{tr("Name"), tr("Place"), tr("Kind"), tr("Bytes"), tr("Changed"), tr("Used by")};
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? titles.value(section) : QVariant();
}

} // namespace raptor
