#include "widgets/shared/ReviewView.h"

#include "widgets/kit/EmptyState.h"
#include "widgets/kit/Icons.h"
#include "widgets/kit/Strings.h"

#include <QHeaderView>

namespace raptor {
namespace {

constexpr int entryRole = Qt::UserRole;
constexpr int fieldRole = Qt::UserRole + 1;

QTreeWidgetItem* reviewRow(ReviewPart part, const QString& what, const QString& how) {
    auto* item = new QTreeWidgetItem({what.simplified(), how.simplified()});
    item->setData(0, entryRole, part.entry);
    item->setData(0, fieldRole, part.field);
    item->setToolTip(0, plainToolTip(what));
    item->setToolTip(1, plainToolTip(how));
    return item;
}

std::optional<ReviewPart> partOf(const QTreeWidgetItem* item) {
    if (!item || !item->parent()) {
        return std::nullopt;
    }
    return ReviewPart{item->data(0, entryRole).toInt(), item->data(0, fieldRole).toInt()};
}

QString searchedText(const QTreeWidgetItem& entry) {
    QStringList texts{entry.parent()->text(0), entry.text(0), entry.text(1)};
    for (int field = 0; field < entry.childCount(); ++field) {
        texts << entry.child(field)->text(0);
    }
    return texts.join(u' ');
}

} // namespace

ReviewView::ReviewView(const QString& emptyText, QWidget* parent) : QTreeWidget(parent) {
    setAccessibleName(tr("Changes"));
    setColumnCount(2);
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIndentation(14);
    setMinimumHeight(fontMetrics().height() * 2);
    header()->setSectionResizeMode(QHeaderView::Stretch);
    addEmptyState(this, emptyText);
}

QTreeWidgetItem* ReviewView::makeEntry(int index) const {
    const ReviewEntry& entry = review_.entries()[index];
    QTreeWidgetItem* item = reviewRow({index}, toQString(entry.title), toQString(entry.summary));
    if (entry.state != ReviewState::Changed) {
        item->setIcon(0, entry.state == ReviewState::Added ? themedIcon("add", &ThemeColours::good)
                                                           : themedIcon("remove", &ThemeColours::error));
    }
    for (int number = 0; const ReviewField& field : entry.fields) {
        const QString before = toQString(field.before);
        const QString after = toQString(field.after);
        item->addChild(reviewRow({index, number++}, toQString(field.label),
                                 before == after ? after : tr("%1 → %2").arg(before, after).trimmed()));
    }
    return item;
}

void ReviewView::compare(const Project& base, const Project& edited) {
    if (base == review_.base() && edited == review_.edited()) {
        return;
    }
    const std::optional<ReviewPart> part = currentPart();
    const std::string currentId = part ? review_.entries()[part->entry].id : std::string();
    std::set<std::string> openIds;
    for (QTreeWidgetItemIterator item(this, QTreeWidgetItemIterator::HasChildren); *item; ++item) {
        if (partOf(*item) && (*item)->isExpanded()) {
            openIds.insert(review_.entries()[partOf(*item)->entry].id);
        }
    }
    clear();
    review_ = Review(base, edited);

    std::map<ReviewGroup, QList<QTreeWidgetItem*>> groups;
    for (int index = 0; index < countOf(review_.entries()); ++index) {
        groups[review_.entries()[index].group] << makeEntry(index);
    }
    QFont bold = font();
    bold.setBold(true);
    for (const auto& [group, entries] : groups) {
        auto* heading = new QTreeWidgetItem({tr("%1 (%2)").arg(coreText(groupTitle(group))).arg(entries.size())});
        heading->setFont(0, bold);
        heading->addChildren(entries);
        addTopLevelItem(heading);
        // A reskin must not bury the groups below it.
        constexpr int mostUnfolded = 24;
        heading->setExpanded(entries.size() <= mostUnfolded);
        for (QTreeWidgetItem* item : entries) {
            const std::string& id = review_.entries()[partOf(item)->entry].id;
            if (openIds.contains(id)) {
                item->setExpanded(true);
            }
            if (id == currentId) {
                // Revert must not take a whole entry where one field was selected.
                setCurrentItem(item, 0,
                               part->field == ReviewPart::whole
                                   ? QItemSelectionModel::Select | QItemSelectionModel::Rows
                                   : QItemSelectionModel::NoUpdate);
            }
        }
    }
    if (!words_.isEmpty()) {
        setFilter(words_);
    }
}

void ReviewView::setFilter(const QString& words) {
    words_ = words;
    const QStringList wanted = words.split(u' ', Qt::SkipEmptyParts);
    for (int group = 0; group < topLevelItemCount(); ++group) {
        QTreeWidgetItem* heading = topLevelItem(group);
        bool hasMatch = false;
        for (int row = 0; row < heading->childCount(); ++row) {
            const QString text = searchedText(*heading->child(row));
            const bool matches = std::ranges::all_of(
                wanted, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
            heading->child(row)->setHidden(!matches);
            hasMatch = hasMatch || matches;
        }
        heading->setHidden(!hasMatch);
        heading->setExpanded(heading->isExpanded() || !wanted.isEmpty());
    }
}

std::optional<ReviewPart> ReviewView::currentPart() const {
    return partOf(currentItem());
}

std::set<ReviewPart> ReviewView::selectedParts() const {
    std::set<ReviewPart> parts;
    for (const QTreeWidgetItem* item : selectedItems()) {
        if (item->parent() && !item->parent()->isHidden()) {
            parts.insert(*partOf(item));
        }
        for (int row = 0; !item->parent() && row < item->childCount(); ++row) {
            if (!item->child(row)->isHidden()) {
                parts.insert(*partOf(item->child(row)));
            }
        }
    }
    return parts;
}

void ReviewView::showFirstEntry() {
    if (topLevelItemCount() > 0) {
        setCurrentItem(topLevelItem(0)->child(0));
    }
}

std::pair<std::optional<ReviewSubject>, std::optional<ReviewSubject>> subjectsOf(const Review& review,
                                                                                 ReviewPart part) {
    const ReviewEntry& entry = review.entries().at(part.entry);
    if (part.field == ReviewPart::whole) {
        return {entry.shownBefore, entry.shownAfter};
    }
    return {entry.fields.at(part.field).shownBefore, entry.fields.at(part.field).shownAfter};
}

} // namespace raptor
