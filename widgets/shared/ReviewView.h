#pragma once

#include "core/review/Review.h"

#include <QTreeWidget>

#include <set>

namespace raptor {

/// What differs between two games: groups, their entries, and the entries' fields.
class ReviewView : public QTreeWidget {
    Q_OBJECT

public:
    explicit ReviewView(const QString& emptyText, QWidget* parent = nullptr);

    /// Entries that are still there stay open and current.
    void compare(const Project& base, const Project& edited);
    const Review& review() const { return review_; }
    /// Leaves the entries that hold every one of the words.
    void setFilter(const QString& words);

    std::optional<ReviewPart> currentPart() const;
    /// A group stands for its entries. What the filter hides is left out.
    std::set<ReviewPart> selectedParts() const;
    void showFirstEntry();

private:
    QTreeWidgetItem* makeEntry(int index) const;

    Review review_;
    QString words_;
};

/// What a part is about in the base and in the edited game.
std::pair<std::optional<ReviewSubject>, std::optional<ReviewSubject>> subjectsOf(const Review& review, ReviewPart part);

} // namespace raptor
