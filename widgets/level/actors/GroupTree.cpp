#include "widgets/level/actors/GroupTree.h"

#include "core/edit/ActorEdits.h"
#include "widgets/commands/CommandControls.h"
#include "widgets/kit/EmptyState.h"

#include <QHeaderView>
#include <QScopedValueRollback>

namespace raptor {

GroupTree::GroupTree(const Document& document, Selection& selection, const Artwork& artwork, const Actions& actions,
                     QWidget* parent)
    : QTreeView(parent), selection_(selection), groups_(new GroupTreeModel(document, selection, artwork, this)),
      syncing_(this, [this] { sync(); }) {
    setAccessibleName(tr("Spawn groups"));
    setModel(groups_);
    setUniformRowHeights(true);
    setIconSize({22, 22});
    setIndentation(14);
    setSelectionMode(ExtendedSelection);
    setDragDropMode(InternalMove);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(GroupTreeModel::NameColumn, QHeaderView::Stretch);
    setColumnWidth(GroupTreeModel::RowColumn, fontMetrics().horizontalAdvance(u'0') * 4 + 6);
    setColumnWidth(GroupTreeModel::TimeColumn, fontMetrics().horizontalAdvance(u'0') * 4 + 12);
    setColumnWidth(GroupTreeModel::GateColumn, fontMetrics().horizontalAdvance(u'0') * 7 + 32);
    addEmptyState(this, tr("This level has no actors. Press A and click on the map to place one."));
    setContextMenu(this, actions,
                   {Command::Group, Command::Ungroup, Command::MakeHead, separator, Command::GateEasy,
                    Command::GateMedium, Command::GateHard, Command::GradeGates, separator, Command::EditType,
                    Command::Duplicate, Command::Delete});

    connect(&document, &Document::changed, &syncing_, &Deferred::request);
    connect(&selection, &Selection::mapChanged, &syncing_, &Deferred::request);
    connect(&selection, &Selection::actorsChanged, &syncing_, &Deferred::request);
}

void GroupTree::sync() {
    const QScopedValueRollback syncing(isSyncing_, true);
    groups_->sync();
    viewport()->update();
    const ActorIds& actors = selection_.actors();
    if (selectedActors() == actors) {
        return;
    }
    const auto isOpen = [this](const QModelIndex& group) { return isExpanded(group); };
    if (const QItemSelection rows = groups_->rowsOf(actors, isOpen); !rows.isEmpty()) {
        const QModelIndex first = rows.front().topLeft();
        expand(first.parent().isValid() ? first.parent() : first);
        selectionModel()->setCurrentIndex(first, QItemSelectionModel::NoUpdate);
        scrollTo(first);
    }
    // In one call, Qt would compare each old range with each new one.
    selectionModel()->clearSelection();
    selectionModel()->select(groups_->rowsOf(actors, isOpen), QItemSelectionModel::Select);
}

ActorIds GroupTree::selectedActors() const {
    // selectedRows() takes time in step with the square of the ranges.
    QModelIndexList rows;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); range.isValid() && row <= range.bottom(); ++row) {
            rows << groups_->index(row, 0, range.parent());
        }
    }
    return groups_->actorsOf(rows);
}

void GroupTree::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    QTreeView::selectionChanged(selected, deselected);
    // Qt also calls this, with nothing in it, when the model is set.
    if (!isSyncing_ && selection_.level() && !(selected.isEmpty() && deselected.isEmpty())) {
        const ActorIds actors = existingActors(*selection_.level(), selectedActors());
        selection_.setCells({});
        selection_.setActors(actors);
        selection_.show({.actors = actors});
    }
}

} // namespace raptor
