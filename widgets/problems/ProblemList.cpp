#include "widgets/problems/ProblemList.h"

#include <QHeaderView>

#include <set>

namespace raptor {

ProblemList::ProblemList(ProblemListModel& problems) : problems_(problems) {
    setAccessibleName(tr("Problems"));
    setModel(&problems);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setMinimumHeight(fontMetrics().height() * 2);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(ProblemListModel::MessageColumn, QHeaderView::Stretch);
    connect(&problems, &QAbstractItemModel::modelReset, this, &ProblemList::measure);
}

void ProblemList::resizeEvent(QResizeEvent* event) {
    QTreeView::resizeEvent(event);
    fitColumns();
}

int ProblemList::widthFor(ProblemListModel::Column column,
                          const std::function<std::string_view(const Problem&)>& key) const {
    std::set<std::string_view> measured;
    int widest = 0;
    for (int row = 0; row < problems_.rowCount(); ++row) {
        if (measured.insert(key(problems_.problems()[row])).second) {
            widest = std::max(widest, sizeHintForIndex(problems_.index(row, column)).width());
        }
    }
    return widest;
}

void ProblemList::measure() {
    using enum ProblemListModel::Column;
    placeWidth_ = widthFor(WhereColumn, &Problem::item);
    header()->showSection(CodeColumn);
    setColumnWidth(CodeColumn, widthFor(CodeColumn, &Problem::code));
    setColumnWidth(FixColumn, widthFor(FixColumn, [](const Problem& problem) { return problem.fix ? "fix" : ""; }));
    fitColumns();
}

void ProblemList::fitColumns() {
    setColumnWidth(ProblemListModel::WhereColumn, std::min(placeWidth_, width() * 2 / 5));
    setColumnHidden(ProblemListModel::CodeColumn, width() < 100 * fontMetrics().averageCharWidth());
}

} // namespace raptor
