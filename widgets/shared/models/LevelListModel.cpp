#include "widgets/shared/models/LevelListModel.h"

#include "widgets/kit/Icons.h"

#include <QTransform>

namespace raptor {

LevelListModel::LevelListModel(const Document& document, const Artwork& artwork, const ProblemMonitor& problems,
                               QObject* parent)
    : QAbstractListModel(parent), document_(document), artwork_(artwork), problems_(problems),
      maps_(listMaps(document.project())), shown_(document.project()) {
    connect(&document, &Document::settled, this, &LevelListModel::follow);
    connect(&problems, &ProblemMonitor::changed, this, [this] {
        if (!maps_.empty()) {
            emit dataChanged(index(0), index(rowCount() - 1), {Qt::DecorationRole, Qt::ToolTipRole});
        }
    });
}

QModelIndex LevelListModel::indexOf(std::string_view map) const {
    const auto found = std::ranges::find(maps_, map, &MapEntry::name);
    return found == maps_.end() ? QModelIndex() : index(static_cast<int>(found - maps_.begin()));
}

QVariant LevelListModel::data(const QModelIndex& index, int role) const {
    if (!hasIndex(index.row(), index.column())) {
        return {};
    }
    const MapEntry& map = maps_[index.row()];
    const Label& label = shown_.label(map.slot);
    switch (role) {
    case Qt::DisplayRole: return toQString(label.name.empty() ? levelTitle(map.slot) : label.name).simplified();
    case Qt::DecorationRole: return problemIcon(map);
    case Qt::ToolTipRole:
        return toQString(label.note.empty() ? map.name : map.name + '\n' + label.note) +
               tr("\nErrors: %1, warnings: %2")
                   .arg(problems_.count(Severity::Error, map.name))
                   .arg(problems_.count(Severity::Warning, map.name));
    case DetailRole:
        if (!shown_.level(map.name)) {
            return tr("Damaged");
        }
        return toQString(label.name.empty() ? std::string(songOf(map.slot).value_or("")) : levelTitle(map.slot));
    default: return {};
    }
}

void LevelListModel::follow() {
    const Project before = std::exchange(shown_, document_.committed());
    const Change change(before, shown_);
    if (change.layout && !std::ranges::equal(maps_, listMaps(shown_), {}, &MapEntry::name, &MapEntry::name)) {
        beginResetModel();
        maps_ = listMaps(shown_);
        strips_.clear();
        endResetModel();
        return;
    }
    for (int row = 0; row < rowCount(); ++row) {
        if (change.others || !change.labels.empty() || change.touchesMap(maps_[row].name)) {
            strips_.erase(maps_[row].name);
            emit dataChanged(index(row), index(row));
        }
    }
}

QPixmap LevelListModel::strip(int row, QSize size) const {
    const std::string& map = maps_.at(row).name;
    QPixmap& known = strips_[map];
    if (const Level* level = shown_.level(map); level && known.size() != size) {
        known = QPixmap::fromImage(artwork_.overview(*level)
                                       .scaled(size.transposed(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                                       .transformed(QTransform().rotate(90)));
    }
    return known;
}

QVariant LevelListModel::problemIcon(const MapEntry& map) const {
    if (problems_.count(Severity::Error, map.name) > 0) {
        return themedIcon("error", &ThemeColours::error);
    }
    if (problems_.count(Severity::Warning, map.name) > 0) {
        return themedIcon("warning", &ThemeColours::warning);
    }
    return {};
}

} // namespace raptor
