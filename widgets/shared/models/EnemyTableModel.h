#pragma once

#include "core/format/EnemyFields.h"
#include "widgets/document/Selection.h"
#include "widgets/shared/models/RecordTableModel.h"

namespace raptor {

/// A sprite library: the user's name and the graphic's, then the numbers with the most used first, then the arrays.
class EnemyTableModel : public RecordTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { LabelColumn, GraphicColumn, FirstNumberColumn };

    EnemyTableModel(Document& document, const Selection& selection, const Artwork& artwork, QObject* parent = nullptr);

    const FieldInfo* fieldAt(int column) const override;
    QString cellText(const QModelIndex& index) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    const Selection& selection_;
    int recordCount() const override;
    bool isAffectedBy(const Change& change) const override {
        return change.types || change.others || !change.labels.empty();
    }
    void write(Project& project, std::span<const CellEdit> edits) const override;
    QVariant labelData(TypeRef type, int role) const;
    const EnemyArrayField& arrayAt(int column) const;

    std::vector<const EnemyField*> numbers_;
};

} // namespace raptor
