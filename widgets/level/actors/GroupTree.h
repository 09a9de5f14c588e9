#pragma once

#include "widgets/commands/Actions.h"
#include "widgets/document/Artwork.h"
#include "widgets/document/Selection.h"
#include "widgets/kit/Deferred.h"
#include "widgets/shared/models/GroupTreeModel.h"

#include <QTreeView>

namespace raptor {

/// The spawn groups as a tree whose selection is the session's.
class GroupTree : public QTreeView {
    Q_OBJECT

public:
    GroupTree(const Document& document, Selection& selection, const Artwork& artwork, const Actions& actions,
              QWidget* parent = nullptr);

protected:
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;
    void keyboardSearch(const QString&) override {}

private:
    void sync();
    ActorIds selectedActors() const;

    Selection& selection_;
    GroupTreeModel* groups_;
    bool isSyncing_ = false;
    Deferred syncing_;
};

} // namespace raptor
