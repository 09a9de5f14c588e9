#include "widgets/shared/RecordTableView.h"

#include "core/files/Table.h"
#include "widgets/document/Wording.h"
#include "widgets/kit/RowFilter.h"
#include "widgets/shared/RecordTableParts.h"

#include <QApplication>
#include <QClipboard>

#include <set>

namespace raptor {

RecordTableView::RecordTableView(RecordTableModel& records, QWidget* parent)
    : QTableView(parent), records_(records), proxy_(new RowFilter(records, this)) {
    setVerticalHeader(makeRowHeader(this));
    setItemDelegate(makeFieldDelegate(*this, records));
    setModel(proxy_);
    setIconSize({tileSize, tileSize});
    setWordWrap(false);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    setEditTriggers(DoubleClicked | EditKeyPressed | AnyKeyPressed);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSortIndicatorClearable(true);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    setSortingEnabled(true);
    fitColumns();
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &RecordTableView::recordsSelected);
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this, &RecordTableView::recordsSelected);
}

void RecordTableView::fitColumns() {
    for (int column = 0; column < records_.columnCount(); ++column) {
        const FieldInfo* field = records_.fieldAt(column);
        int width = fontMetrics().horizontalAdvance(records_.headerData(column, Qt::Horizontal).toString()) + 12;
        for (const Choice& choice : field ? field->choices : std::span<const Choice>()) {
            width = std::max(width, fontMetrics().horizontalAdvance(coreText(choice.label)));
        }
        setColumnWidth(column,
                       std::max(width, field || records_.index(0, column).data(Qt::EditRole).typeId() == QMetaType::Int
                                           ? 44
                                           : 112) +
                           14);
    }
}

void RecordTableView::setFilter(Filter filter) {
    proxy_->setFilter(std::move(filter));
}

bool RecordTableView::matches(int record, const QString& words) const {
    const auto isFound = [&](const QString& word) {
        for (int column = 0; column < records_.columnCount(); ++column) {
            const FieldInfo* field = records_.fieldAt(column);
            const QVariant value = records_.index(record, column).data(Qt::EditRole);
            // A flag is found by its name: "boss".
            const bool isSetFlag = field && field->unit == Unit::Flag && value.toInt() != 0;
            const bool holdsWords =
                field ? !field->choices.empty() : value.typeId() == QMetaType::QString && column <= 1;
            const QString text = isSetFlag ? coreText(field->label) : records_.index(record, column).data().toString();
            if ((isSetFlag || holdsWords) && text.contains(word, Qt::CaseInsensitive)) {
                return true;
            }
        }
        return word == QString::number(record);
    };
    return std::ranges::all_of(words.split(u' ', Qt::SkipEmptyParts), isFound);
}

std::vector<int> RecordTableView::selectedRecords() const {
    std::set<int> found;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); range.isValid() && row <= range.bottom(); ++row) {
            found.insert(recordAt(proxy_->index(row, 0)));
        }
    }
    std::vector<int> records(found.begin(), found.end());
    std::ranges::stable_partition(records,
                                  [current = recordAt(currentIndex())](int record) { return record == current; });
    return records;
}

bool RecordTableView::selectRecords(std::span<const int> records) {
    const int column = std::max(0, currentIndex().column());
    QItemSelection wanted;
    bool showsAll = true;
    for (const int record : records) {
        const QModelIndex index = indexOf(record, column);
        if (!index.isValid()) {
            showsAll = false;
        } else if (!wanted.isEmpty() && wanted.back().bottom() + 1 == index.row()) {
            // Qt takes time in step with the square of the ranges.
            wanted.back() = {wanted.back().topLeft(), index};
        } else {
            wanted.select(index, index);
        }
    }
    if (!wanted.isEmpty()) {
        selectionModel()->select(wanted, QItemSelectionModel::ClearAndSelect);
        selectionModel()->setCurrentIndex(wanted.front().topLeft(), QItemSelectionModel::NoUpdate);
        scrollTo(currentIndex());
    }
    return showsAll;
}

QModelIndex RecordTableView::indexOf(int record, int column) const {
    return proxy_->mapFromSource(records_.index(record, column));
}

int RecordTableView::recordAt(const QModelIndex& index) const {
    return proxy_->mapToSource(index).row();
}

void RecordTableView::copy() const {
    std::set<int> rows;
    std::set<int> columns;
    for (const QModelIndex& index : selectedIndexes()) {
        rows.insert(index.row());
        columns.insert(index.column());
    }
    TableRows table;
    for (const int row : rows) {
        QStringList& cells = table.emplace_back();
        for (const int column : columns) {
            cells.append(records_.cellText(proxy_->mapToSource(proxy_->index(row, column))));
        }
    }
    QApplication::clipboard()->setText(writeTable(table, u'\t'));
}

void RecordTableView::paste() {
    const TableRows table = readTable(QApplication::clipboard()->text(), u'\t');
    const QModelIndexList selected = selectedIndexes();
    if (table.empty() || selected.isEmpty()) {
        return;
    }
    std::vector<RecordTableModel::CellEdit> edits;
    const auto put = [&](int row, int column, const QString& text) {
        const QModelIndex index = proxy_->index(row, column);
        if (!index.isValid()) {
            throw Error(
                tr("The cells reach past the edge of the table. Paste further up or to the left.").toStdString());
        }
        if (index.flags().testFlag(Qt::ItemIsEditable) && !text.trimmed().isEmpty()) {
            edits.push_back({recordAt(index), column, text});
        }
    };
    const int top = std::ranges::min(selected, {}, &QModelIndex::row).row();
    const int left = std::ranges::min(selected, {}, &QModelIndex::column).column();
    // As in a spreadsheet, one cell fills the whole selection.
    if (table.size() == 1 && table[0].size() == 1) {
        for (const QModelIndex& index : selected) {
            put(index.row(), index.column(), table[0][0]);
        }
    } else {
        for (int row = 0; row < countOf(table); ++row) {
            for (int column = 0; column < table[row].size() && !table[row].join(QString()).isEmpty(); ++column) {
                put(top + row, left + column, table[row][column]);
            }
        }
    }
    records_.setCells(tr("Paste Cells"), edits);
}

void RecordTableView::writeColumn(const QModelIndex& edited, const QString& text) {
    std::vector<int> records = selectedRecords();
    if (std::ranges::count(records, recordAt(edited)) == 0) {
        records = {recordAt(edited)};
    }
    std::vector<RecordTableModel::CellEdit> edits;
    for (const int record : records) {
        edits.push_back({record, edited.column(), text});
    }
    records_.setCells(tr("Change %1").arg(records_.headerData(edited.column(), Qt::Horizontal).toString()), edits);
}

} // namespace raptor
