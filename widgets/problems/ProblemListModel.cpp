#include "widgets/problems/ProblemListModel.h"

#include "widgets/document/Wording.h"
#include "widgets/kit/Icons.h"
#include "widgets/kit/Strings.h"

namespace raptor {
namespace {

QIcon iconOf(Severity severity) {
    switch (severity) {
    case Severity::Error: return themedIcon("error", &ThemeColours::error);
    case Severity::Warning: return themedIcon("warning", &ThemeColours::warning);
    case Severity::DesignNote: return themedIcon("bulb", &ThemeColours::accent);
    default: return themedIcon("note", &ThemeColours::muted);
    }
}

bool readsAlike(const Problem& one, const Problem& other) {
    return one.severity == other.severity && one.item == other.item && one.message == other.message &&
           one.code == other.code && one.fix.has_value() == other.fix.has_value();
}

} // namespace

void ProblemListModel::show(std::vector<Problem> problems, Project checked) {
    const bool differs = !std::ranges::equal(problems, problems_, readsAlike) || checked.labels() != checked_.labels();
    if (differs) {
        beginResetModel();
    }
    problems_ = std::move(problems);
    checked_ = std::move(checked);
    if (differs) {
        endResetModel();
    }
}

QVariant ProblemListModel::data(const QModelIndex& index, int role) const {
    if (!hasIndex(index.row(), index.column())) {
        return {};
    }
    const Problem& problem = problems_[index.row()];
    const bool isFix = index.column() == FixColumn && problem.fix;
    if (role == Qt::DisplayRole) {
        return textOf(problem, index.column());
    }
    if (role == Qt::DecorationRole && (isFix || index.column() == WhereColumn)) {
        return isFix ? themedIcon("wrench", &ThemeColours::accent) : iconOf(problem.severity);
    }
    if (role == Qt::ToolTipRole && (isFix || index.column() == MessageColumn)) {
        return plainToolTip(toQString(isFix ? problem.fix->label : problem.message));
    }
    return {};
}

QString ProblemListModel::textOf(const Problem& problem, int column) const {
    switch (column) {
    case WhereColumn: return tr("%1: ").arg(mapTitle(checked_, problem.item));
    case MessageColumn: return toQString(problem.message);
    case FixColumn: return problem.fix ? tr("Fix") : QString();
    default: return toQString(problem.code);
    }
}

} // namespace raptor
