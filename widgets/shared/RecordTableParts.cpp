#include "widgets/shared/RecordTableParts.h"

#include "widgets/kit/ChoiceBox.h"
#include "widgets/kit/Pixels.h"
#include "widgets/kit/Theme.h"

#include <QLineEdit>
#include <QPainter>
#include <QSpinBox>
#include <QStyledItemDelegate>

namespace raptor {
namespace {

class RowHeader : public QHeaderView {
public:
    explicit RowHeader(QWidget* parent) : QHeaderView(Qt::Vertical, parent) {
        setSectionsClickable(true);
        setSectionResizeMode(Fixed);
        setDefaultSectionSize(rowHeight);
    }

private:
    static constexpr int rowHeight = tileSize + 4;

    int numberWidth() const { return fontMetrics().horizontalAdvance(u'0') * 4 + 4; }
    QSize sectionSizeFromContents(int) const override { return {numberWidth() + rowHeight + 10, rowHeight}; }

    void paintSection(QPainter* painter, const QRect& rect, int section) const override {
        const ThemeColours& colours = themeColours();
        painter->fillRect(rect, selectionModel()->rowIntersectsSelection(section) ? colours.selection : colours.panel);
        painter->setPen(colours.line);
        painter->drawLine(rect.bottomLeft(), rect.bottomRight());
        painter->setPen(colours.muted);
        painter->drawText(QRect(rect.topLeft(), QSize(numberWidth(), rect.height())), Qt::AlignRight | Qt::AlignVCenter,
                          model()->headerData(section, Qt::Vertical).toString());
        drawFitted(*painter, model()->headerData(section, Qt::Vertical, RecordTableModel::PictureRole).value<QImage>(),
                   rect.adjusted(numberWidth() + 4, 1, -2, -2));
    }
};

constexpr auto yesOrNo =
    std::to_array<Choice>({{0, QT_TRANSLATE_NOOP("core", "No")}, {1, QT_TRANSLATE_NOOP("core", "Yes")}});

class FieldDelegate : public QStyledItemDelegate {
public:
    FieldDelegate(RecordTableView& view, const RecordTableModel& records)
        : QStyledItemDelegate(&view), view_(view), records_(records) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem&, const QModelIndex& index) const override {
        const FieldInfo* field = records_.fieldAt(index.column());
        if (!field || (field->choices.empty() && field->unit != Unit::Flag)) {
            auto* line = new QLineEdit(parent);
            line->setAlignment(field ? Qt::AlignRight : Qt::AlignLeft);
            line->setToolTip(field ? RecordTableView::tr("A number, or a change such as *1.5, +10% or +=5")
                                   : QString());
            return line;
        }
        auto* box = new ChoiceBox(field->choices.empty() ? yesOrNo : field->choices, parent);
        auto* self = const_cast<FieldDelegate*>(this);
        connect(box, &ChoiceBox::edited, self, [self, box] {
            markTouched(box);
            emit self->commitData(box);
            emit self->closeEditor(box);
        });
        return box;
    }

    void setEditorData(QWidget* editor, const QModelIndex& index) const override {
        const QVariant value = index.data(Qt::EditRole);
        if (auto* choice = qobject_cast<ChoiceBox*>(editor)) {
            choice->showValue(value.toInt());
        } else {
            static_cast<QLineEdit*>(editor)->setText(value.toString());
        }
        markTouched(editor, false);
    }

    /// An editor that was only opened writes nothing, or it would copy its value to the other selected rows.
    void setModelData(QWidget* editor, QAbstractItemModel*, const QModelIndex& index) const override {
        std::optional<QString> text;
        if (auto* choice = qobject_cast<ChoiceBox*>(editor)) {
            text = QString::number(choice->value());
        } else if (auto* line = static_cast<QLineEdit*>(editor); line->isModified()) {
            line->setModified(false);
            markTouched(line);
            const FieldInfo* field = records_.fieldAt(index.column());
            bool isNumber = false;
            const int number = line->text().toInt(&isNumber);
            // Unlike pasting, typing keeps to what the form offers.
            text = field && isNumber ? QString::number(std::clamp(number, field->range.min, field->range.max))
                                     : line->text();
        }
        if (text && editor->property(touched).toBool()) {
            markTouched(editor, false);
            view_.writeColumn(index, *text);
        }
    }

private:
    static constexpr const char* touched = "touched";
    static void markTouched(QWidget* editor, bool isTouched = true) { editor->setProperty(touched, isTouched); }

    RecordTableView& view_;
    const RecordTableModel& records_;
};

} // namespace

QHeaderView* makeRowHeader(QWidget* parent) {
    return new RowHeader(parent);
}

QAbstractItemDelegate* makeFieldDelegate(RecordTableView& view, const RecordTableModel& records) {
    return new FieldDelegate(view, records);
}

} // namespace raptor
