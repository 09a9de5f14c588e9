#include "widgets/shared/models/GroupTreeModel.h"

#include "core/base/Screen.h"
#include "core/edit/GroupEdits.h"
#include "widgets/document/Wording.h"
#include "widgets/kit/Icons.h"
#include "widgets/kit/Strings.h"

#include <QFont>
#include <QIODevice>
#include <QMimeData>
#include <QRegularExpression>
#include <QTime>

namespace raptor {
namespace {

const QString actorsMimeType = QStringLiteral("application/x-raptor-editor-actor-ids");

// A member's index carries its group's id, which stays the same through sorting. Ids start at 1.
bool isMember(const QModelIndex& index) {
    return index.internalId() != 0;
}

} // namespace

GroupTreeModel::GroupTreeModel(const Document& document, Selection& selection, const Artwork& artwork, QObject* parent)
    : QAbstractItemModel(parent), document_(document), selection_(selection), artwork_(artwork) {
    sync();
}

GroupTreeModel::Row GroupTreeModel::rowOf(const SpawnGroup& group) {
    return {group, group.actors.size() > 1 ? countOf(group.actors) : 0};
}

void GroupTreeModel::sync() {
    const Level* level = selection_.level();
    const std::vector<SpawnGroup> groups = level ? level->groups : std::vector<SpawnGroup>();
    std::map<GroupId, int> wanted;
    for (const SpawnGroup& group : groups) {
        wanted.emplace(group.id, countOf(wanted));
    }
    // Past this, a signal for each row costs more than a view's state is worth.
    constexpr int mostRemovals = 64;
    const auto removals = std::ranges::count_if(rows_, [&](const Row& row) { return !wanted.contains(row.group.id); });
    if (std::exchange(map_, selection_.map()) != selection_.map() || removals > mostRemovals) {
        reset(groups);
        return;
    }

    removeGone(wanted);
    std::vector<Row> added;
    for (const SpawnGroup& group : groups) {
        if (const auto found = rowOfGroup_.find(group.id); found != rowOfGroup_.end()) {
            update(found->second, group);
        } else {
            added.push_back(rowOf(group));
        }
    }
    if (!added.empty()) {
        beginInsertRows({}, countOf(rows_), countOf(rows_) + countOf(added) - 1);
        rows_.insert(rows_.end(), added.begin(), added.end());
        indexRows();
        endInsertRows();
    }
    reorder(wanted);
}

void GroupTreeModel::reset(const std::vector<SpawnGroup>& groups) {
    beginResetModel();
    rows_.clear();
    std::ranges::transform(groups, std::back_inserter(rows_), rowOf);
    indexRows();
    endResetModel();
}

void GroupTreeModel::indexRows() {
    rowOfGroup_.clear();
    for (int row = 0; row < countOf(rows_); ++row) {
        rowOfGroup_[rows_[row].group.id] = row;
    }
}

void GroupTreeModel::removeGone(const std::map<GroupId, int>& wanted) {
    for (int row = countOf(rows_) - 1; row >= 0; --row) {
        if (!wanted.contains(rows_[row].group.id)) {
            beginRemoveRows({}, row, row);
            rows_.erase(rows_.begin() + row);
            indexRows();
            endRemoveRows();
        }
    }
}

void GroupTreeModel::update(int row, const SpawnGroup& group) {
    Row& current = rows_[row];
    if (current.group == group) {
        return;
    }
    const QModelIndex top = index(row, 0);
    const Row next = rowOf(group);
    const bool hasSameMembers = std::ranges::equal(current.group.actors, group.actors, {}, &Actor::id, &Actor::id);
    if (!hasSameMembers && current.children > 0) {
        beginRemoveRows(top, 0, current.children - 1);
        current.children = 0;
        endRemoveRows();
    }
    if (!hasSameMembers && next.children > 0) {
        beginInsertRows(top, 0, next.children - 1);
        current = next;
        endInsertRows();
    } else {
        current = next;
        if (next.children > 0) {
            emit dataChanged(index(0, 0, top), index(next.children - 1, ColumnCount - 1, top));
        }
    }
    emit dataChanged(top, index(row, ColumnCount - 1));
}

void GroupTreeModel::reorder(const std::map<GroupId, int>& wanted) {
    const auto place = [&](const Row& row) { return wanted.at(row.group.id); };
    if (std::ranges::is_sorted(rows_, {}, place)) {
        return;
    }
    emit layoutAboutToBeChanged({}, VerticalSortHint);
    const QModelIndexList from = persistentIndexList();
    QModelIndexList to;
    for (const QModelIndex& old : from) {
        to.append(isMember(old) ? old : createIndex(place(rows_[old.row()]), old.column()));
    }
    std::ranges::sort(rows_, {}, place);
    indexRows();
    changePersistentIndexList(from, to);
    emit layoutChanged({}, VerticalSortHint);
}

int GroupTreeModel::groupRow(const QModelIndex& index) const {
    return isMember(index) ? rowOfGroup_.at(static_cast<GroupId>(index.internalId())) : index.row();
}

ActorIds GroupTreeModel::actorsOf(const QModelIndexList& indexes) const {
    ActorIds ids;
    for (const QModelIndex& index : indexes) {
        const std::vector<Actor>& actors = rows_[groupRow(index)].group.actors;
        for (int member = 0; member < countOf(actors); ++member) {
            if (!isMember(index) || member == index.row()) {
                ids.insert(actors[member].id);
            }
        }
    }
    return ids;
}

QItemSelection GroupTreeModel::rowsOf(const ActorIds& actors,
                                      const std::function<bool(const QModelIndex&)>& isOpen) const {
    QItemSelection ranges;
    const auto add = [&](const QModelIndex& first) {
        const bool continues =
            !ranges.isEmpty() && ranges.last().parent() == first.parent() && ranges.last().bottom() + 1 == first.row();
        const QModelIndex top = continues ? QModelIndex(ranges.takeLast().topLeft()) : first;
        ranges.select(top, first.siblingAtColumn(ColumnCount - 1));
    };
    for (int row = 0; row < countOf(rows_); ++row) {
        const std::vector<Actor>& members = rows_[row].group.actors;
        const bool isWhole =
            std::ranges::all_of(members, [&](const Actor& actor) { return actors.contains(actor.id); });
        if (isWhole) {
            add(index(row, 0));
        }
        for (int member = 0; member < rows_[row].children && (!isWhole || isOpen(index(row, 0))); ++member) {
            if (actors.contains(members[member].id)) {
                add(index(member, 0, index(row, 0)));
            }
        }
    }
    return ranges;
}

QModelIndex GroupTreeModel::index(int row, int column, const QModelIndex& parent) const {
    if (!hasIndex(row, column, parent)) {
        return {};
    }
    return createIndex(row, column, parent.isValid() ? static_cast<quintptr>(rows_[parent.row()].group.id) : 0);
}

QModelIndex GroupTreeModel::parent(const QModelIndex& child) const {
    const auto found = rowOfGroup_.find(static_cast<GroupId>(child.internalId()));
    return found == rowOfGroup_.end() ? QModelIndex() : createIndex(found->second, 0);
}

int GroupTreeModel::rowCount(const QModelIndex& parent) const {
    if (!parent.isValid()) {
        return countOf(rows_);
    }
    return isMember(parent) || parent.column() != 0 ? 0 : rows_[parent.row()].children;
}

QVariant GroupTreeModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const SpawnGroup& group = rows_[groupRow(index)].group;
    if (isMember(index)) {
        return actorData(group.actors[index.row()], index.column(), role, index.row() == 0);
    }
    if (index.column() == TimeColumn && role == Qt::DisplayRole) {
        const int seconds = qRound(frameOfTriggerRow(group.headRow()) / framesPerSecond);
        return group.headRow() > lastHeadRow ? tr("Never")
                                             : QTime(0, 0).addSecs(seconds).toString(QStringLiteral("m:ss"));
    }
    return group.actors.size() > 1 ? groupData(group, index.column(), role)
                                   : actorData(group.head(), index.column(), role, false);
}

QVariant GroupTreeModel::groupData(const SpawnGroup& group, int column, int role) const {
    if (column == NameColumn && role == Qt::DisplayRole) {
        return describeMembers(document_.banks(), group.actors);
    }
    if (role == Qt::ToolTipRole) {
        return plainToolTip(tr("%1\n%2\nAll spawn when the scroll reaches row %3")
                                .arg(describeMembers(document_.banks(), group.actors), describeGates(group.actors),
                                     QString::number(group.headRow())));
    }
    if (column != GateColumn ||
        std::ranges::count(group.actors, group.head().gate, &Actor::gate) == countOf(group.actors)) {
        return actorData(group.head(), column, role, false);
    }
    static const QRegularExpression allButInitials(QStringLiteral(" (\\D)[^,]*,?"));
    return role == Qt::DisplayRole ? describeGates(group.actors).replace(allButInitials, QStringLiteral("\\1"))
                                   : QVariant();
}

QVariant GroupTreeModel::actorData(const Actor& actor, int column, int role, bool isHead) const {
    if (column == TimeColumn) {
        return {};
    }
    if (role == Qt::DisplayRole && column == NameColumn) {
        return typeName(document_.banks(), typeOf(actor)).remove(QStringLiteral("_PIC"));
    }
    if (role == Qt::DisplayRole) {
        return column == RowColumn ? QString::number(actor.row) : gateName(actor.gate);
    }
    if (role == Qt::DecorationRole && column == NameColumn) {
        return pictureIcon(artwork_.enemy(typeOf(actor)));
    }
    if (role == Qt::DecorationRole && column == GateColumn) {
        return dotIcon(gateColour(actor.gate));
    }
    if (role == Qt::FontRole && isHead) {
        QFont font;
        font.setBold(true);
        return font;
    }
    if (role == Qt::ToolTipRole) {
        return plainToolTip(typeName(document_.banks(), typeOf(actor)) + u'\n' +
                            describeType(document_, typeOf(actor)) +
                            (isHead ? tr("\nThe head: its row sets off the group") : QString()));
    }
    return {};
}

QVariant GroupTreeModel::headerData(int section, Qt::Orientation orientation, int role) const {
    const QStringList titles{tr("Actor"), tr("Row"), tr("Time"), tr("Gate")};
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? titles.value(section) : QVariant();
}

Qt::ItemFlags GroupTreeModel::flags(const QModelIndex& index) const {
    if (!index.isValid()) {
        return Qt::ItemIsDropEnabled;
    }
    return Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsDragEnabled | Qt::ItemIsDropEnabled;
}

QStringList GroupTreeModel::mimeTypes() const {
    return {actorsMimeType};
}

QMimeData* GroupTreeModel::mimeData(const QModelIndexList& indexes) const {
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    for (const ActorId id : actorsOf(indexes)) {
        stream << static_cast<quint32>(id);
    }
    auto* data = new QMimeData;
    data->setData(actorsMimeType, bytes);
    return data;
}

bool GroupTreeModel::dropMimeData(const QMimeData* data, Qt::DropAction, int row, int, const QModelIndex& parent) {
    ActorIds ids;
    QDataStream stream(data->data(actorsMimeType));
    for (quint32 id = 0; (stream >> id).status() == QDataStream::Ok;) {
        ids.insert(ActorId{id});
    }
    if (!parent.isValid()) {
        return selection_.editLevel(tr("Ungroup"), [&](Level& level) { ungroupActors(level, ids); });
    }
    const GroupId group = rows_[groupRow(parent)].group.id;
    const int position = isMember(parent) ? parent.row() + 1 : row;
    return selection_.editLevel(tr("Move into Group"),
                                [&](Level& level) { moveIntoGroup(level, ids, group, position); });
}

} // namespace raptor
