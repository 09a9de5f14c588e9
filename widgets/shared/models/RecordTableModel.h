#pragma once

#include "widgets/document/Artwork.h"

#include <QAbstractTableModel>

namespace raptor {

/// A bank's records as a table, a row each. Cells are written as text, so that typing and pasting share one path.
class RecordTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Role : std::uint16_t {
        /// A row header's QImage.
        PictureRole = Qt::UserRole,
    };

    struct CellEdit {
        int row = 0;
        int column = 0;
        QString text;
    };

    int bank() const { return bank_; }
    void setBank(int bank);

    /// Null for a column that does not hold one number.
    virtual const FieldInfo* fieldAt(int column) const = 0;
    /// The value as a spreadsheet should get it.
    virtual QString cellText(const QModelIndex& index) const { return data(index, Qt::EditRole).toString(); }
    /// One undo step. If any text is refused, nothing changes.
    bool setCells(const QString& label, std::span<const CellEdit> edits);

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : rows_; }
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

protected:
    RecordTableModel(Document& document, const Artwork& artwork, QObject* parent);

    virtual int recordCount() const = 0;
    virtual bool isAffectedBy(const Change& change) const = 0;
    virtual void write(Project& project, std::span<const CellEdit> edits) const = 0;

    /// A cell of a number field, and the head of its column.
    static QVariant fieldData(const FieldInfo& field, int value, int role);
    static QVariant columnHead(std::string_view label, std::string_view help, std::string_view name, int role);
    /// Takes a number, the name of a choice, or a change of `current`. Errors name the record and the field.
    static int parseField(const FieldInfo& field, const QString& text, int current, const QString& record);

    Document& document_;
    const Artwork& artwork_;

private:
    void follow(const Change& change);

    int bank_ = 0;
    int rows_ = 0;
};

} // namespace raptor
