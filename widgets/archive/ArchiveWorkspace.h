#pragma once

#include "widgets/archive/ItemViewer.h"
#include "widgets/kit/ChoiceBox.h"
#include "widgets/kit/Deferred.h"
#include "widgets/kit/RowFilter.h"
#include "widgets/shared/Workspace.h"
#include "widgets/shared/models/ItemListModel.h"

#include <QLineEdit>
#include <QTreeView>

namespace raptor {

class ArchiveWorkspace : public Workspace {
    Q_OBJECT

public:
    ArchiveWorkspace(Session& session, AudioPlayer& audio);

    void reveal(const Place& place) override;
    bool takeDrop(const QMimeData& offered) override;

private:
    QWidget* makeListPane();
    std::vector<ItemId> selectedItems() const;
    std::optional<ItemId> currentItem() const;
    bool passes(int row) const;
    void filter();
    void sync();
    void select(ItemId id);
    void showCurrent();
    void openInWorkspace();

    ItemListModel* model_;
    RowFilter* filtered_;
    QTreeView* list_ = new QTreeView;
    QLineEdit* search_;
    ChoiceBox* kind_;
    ItemViewer* viewer_;
    std::optional<Project> originals_;
    Deferred syncing_;
};

} // namespace raptor
