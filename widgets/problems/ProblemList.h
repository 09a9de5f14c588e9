#pragma once

#include "widgets/problems/ProblemListModel.h"

#include <QTreeView>

namespace raptor {

/// Its columns fit all the rows, so they hold still as it scrolls. The codes go when the messages lack room.
class ProblemList : public QTreeView {
    Q_OBJECT

public:
    explicit ProblemList(ProblemListModel& problems);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Of the widest cell among those whose `key` differs.
    int widthFor(ProblemListModel::Column column, const std::function<std::string_view(const Problem&)>& key) const;
    void measure();
    void fitColumns();

    const ProblemListModel& problems_;
    int placeWidth_ = 0;
};

} // namespace raptor
