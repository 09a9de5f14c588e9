#pragma once

#include "widgets/kit/ChoiceBox.h"
#include "widgets/kit/Deferred.h"
#include "widgets/shared/RecordTableView.h"
#include "widgets/shared/TileGrid.h"
#include "widgets/shared/Workspace.h"
#include "widgets/shared/models/TileTableModel.h"
#include "widgets/tiles/TileDetails.h"

namespace raptor {

class TilesWorkspace : public Workspace {
    Q_OBJECT

public:
    explicit TilesWorkspace(Session& session);

    void reveal(const Place& place) override;
    bool takeDrop(const QMimeData& offered) override;

private:
    enum Filter : std::uint8_t { All, Destructible, Indestructible, Unused };

    void bindTileCommands();
    void bindFileCommands();
    /// Without tiles, all that nothing uses.
    void deleteAdded(std::optional<std::set<int>> tiles);
    Cell currentTile() const;
    /// In the shape that they have in the grid, if they were picked there.
    TilePattern selectedPattern() const;
    bool passes(int tile) const;
    void showBank(int bank);
    void list();
    void select(std::span<const Cell> tiles);
    void takeTableSelection();

    TileTableModel* model_;
    RecordTableView* table_;
    TileGrid* grid_;
    TileDetails* details_;
    TilePattern picked_;
    ChoiceBox* bank_;
    ChoiceBox* filter_;
    Deferred listing_;
};

} // namespace raptor
