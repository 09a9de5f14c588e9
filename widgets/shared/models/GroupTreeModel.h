#pragma once

#include "widgets/document/Artwork.h"
#include "widgets/document/Selection.h"

#include <QAbstractItemModel>
#include <QItemSelection>

namespace raptor {

/// The current level's spawn groups in spawn order, with their members. A lone actor is a row without children.
/// Dropping actors on a group moves them into it, and dropping them between groups sets them free.
class GroupTreeModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { NameColumn, RowColumn, TimeColumn, GateColumn, ColumnCount };

    GroupTreeModel(const Document& document, Selection& selection, const Artwork& artwork, QObject* parent = nullptr);

    /// Catches up with the document, in row and layout signals that keep a view's state.
    void sync();

    ActorIds actorsOf(const QModelIndexList& indexes) const;
    /// The rows that stand for these actors, in as few ranges as may be. A group that is all there has its own row, and
    /// those of its members if it `isOpen`.
    QItemSelection rowsOf(const ActorIds& actors, const std::function<bool(const QModelIndex&)>& isOpen) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& = {}) const override { return ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    QStringList mimeTypes() const override;
    QMimeData* mimeData(const QModelIndexList& indexes) const override;
    bool dropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                      const QModelIndex& parent) override;

private:
    struct Row {
        SpawnGroup group;
        /// 0 for a lone actor, and while the members are being exchanged.
        int children = 0;
    };

    static Row rowOf(const SpawnGroup& group);
    /// The row of the index's group.
    int groupRow(const QModelIndex& index) const;
    QVariant groupData(const SpawnGroup& group, int column, int role) const;
    QVariant actorData(const Actor& actor, int column, int role, bool isHead) const;

    void reset(const std::vector<SpawnGroup>& groups);
    void indexRows();
    void removeGone(const std::map<GroupId, int>& wanted);
    void update(int row, const SpawnGroup& group);
    void reorder(const std::map<GroupId, int>& wanted);

    const Document& document_;
    Selection& selection_;
    const Artwork& artwork_;
    std::string map_;
    std::vector<Row> rows_;
    std::map<GroupId, int> rowOfGroup_;
};

} // namespace raptor
