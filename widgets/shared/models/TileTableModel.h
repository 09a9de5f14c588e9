#pragma once

#include "core/edit/Usage.h"
#include "widgets/shared/models/RecordTableModel.h"

namespace raptor {

/// A FLATS table. The columns after the three fields count the tile's uses.
class TileTableModel : public RecordTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t {
        DestroyedColumn,
        HitPointsColumn,
        BountyColumn,
        CellsColumn,
        LevelsColumn,
        ColumnCount
    };

    TileTableModel(Document& document, const Artwork& artwork, QObject* parent = nullptr);

    const FieldInfo* fieldAt(int column) const override;
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

    /// Counts the uses again, which takes too long to do for each dab of the brush.
    void recount();
    bool isUsed(int tile) const { return raptor::hasIndex(uses_, tile) && uses_[tile].isUsed(); }

private:
    int recordCount() const override;
    bool isAffectedBy(const Change& change) const override { return change.tileTables || change.others; }
    void write(Project& project, std::span<const CellEdit> edits) const override;

    std::vector<UseCount> uses_;
};

} // namespace raptor
