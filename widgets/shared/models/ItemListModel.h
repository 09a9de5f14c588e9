#pragma once

#include "core/catalogue/ItemCatalogue.h"
#include "core/project/ItemKind.h"
#include "widgets/document/Document.h"

#include <QAbstractTableModel>

namespace raptor {

/// Every item of every archive, in order.
class ItemListModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t {
        NameColumn,
        PlaceColumn,
        KindColumn,
        SizeColumn,
        ChangedColumn,
        UseColumn,
        ColumnCount
    };

    explicit ItemListModel(const Document& document, QObject* parent = nullptr);

    /// Catches up with the document. `originals` is what "changed" is measured from, beside the last save.
    void sync(const Project& originals);

    const Project& project() const { return project_; }
    ItemId idAt(int row) const { return ids_.at(row); }
    int rowOf(ItemId id) const;
    const ItemCatalogue& catalogue() const { return catalogue_; }
    bool isChanged(ItemId id) const { return changed_.contains(id); }

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : countOf(ids_); }
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    /// Qt::EditRole gives what a column sorts by.
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString text(int row, int column) const;
    QVariant thumbnail(ItemId id) const;

    const Document& document_;
    Project project_;
    std::vector<ItemId> ids_;
    QStringList names_;
    ItemCatalogue catalogue_;
    /// True where the change is not saved yet.
    std::map<ItemId, bool> changed_;
};

} // namespace raptor
