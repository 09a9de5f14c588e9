#pragma once

#include "core/check/Problem.h"
#include "core/project/Project.h"

#include <QAbstractTableModel>

namespace raptor {

/// A row for each problem. The words are made only for the rows in sight.
class ProblemListModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { WhereColumn, MessageColumn, FixColumn, CodeColumn };

    using QAbstractTableModel::QAbstractTableModel;

    /// The views are left alone if the rows read as before, as they do after most edits.
    void show(std::vector<Problem> problems, Project checked);
    const std::vector<Problem>& problems() const { return problems_; }
    /// The snapshot that the problems were found in.
    const Project& checked() const { return checked_; }

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : countOf(problems_); }
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : CodeColumn + 1; }
    QVariant data(const QModelIndex& index, int role) const override;

private:
    QString textOf(const Problem& problem, int column) const;

    std::vector<Problem> problems_;
    Project checked_;
};

} // namespace raptor
