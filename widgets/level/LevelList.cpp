#include "widgets/level/LevelList.h"

#include "widgets/document/Wording.h"
#include "widgets/kit/EmptyState.h"
#include "widgets/kit/ShortTexts.h"
#include "widgets/kit/Strings.h"
#include "widgets/kit/Theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QToolTip>

namespace raptor {
namespace {

class LevelDelegate : public QStyledItemDelegate {
public:
    LevelDelegate(const LevelListModel& levels, const Selection& selection, const RatingMonitor& ratings,
                  QObject* parent)
        : QStyledItemDelegate(parent), levels_(levels), selection_(selection), ratings_(ratings) {
        connect(&ratings, &RatingMonitor::changed, this, &LevelDelegate::chooseScale);
        connect(&selection, &Selection::difficultyChanged, this, &LevelDelegate::chooseScale);
        chooseScale();
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override {
        return {100, option.fontMetrics.height() + stripHeight + 14};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const ThemeColours& colours = themeColours();
        painter->save();
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->fillRect(option.rect, colours.selection);
        }
        const QRect inner = option.rect.adjusted(8, 3, -8, -9);
        QRect line(inner.topLeft(), QSize(inner.width(), option.fontMetrics.height()));
        if (const auto icon = index.data(Qt::DecorationRole).value<QIcon>(); !icon.isNull()) {
            icon.paint(painter, QRect(line.topLeft(), QSize(line.height(), line.height())));
            line.setLeft(line.left() + line.height() + 4);
        }
        painter->setPen(colours.text);
        // However long the name, the wave's number stays in sight.
        const QRect forTitle = line.adjusted(0, 0, -9 * option.fontMetrics.averageCharWidth(), 0);
        const QRectF title = texts_.draw(*painter, forTitle, Qt::AlignLeft, index.data().toString(), Qt::ElideRight);
        line.setLeft(qCeil(title.right()) + 8);
        painter->setPen(colours.muted);
        texts_.draw(*painter, line, Qt::AlignRight, index.data(LevelListModel::DetailRole).toString(), Qt::ElideLeft);

        const QRect strip(inner.left(), inner.bottom() - stripHeight + 1, inner.width(), stripHeight);
        painter->drawPixmap(strip, levels_.strip(index.row(), strip.size() * painter->device()->devicePixelRatioF()));
        paintDanger(*painter, QRect(inner.left(), inner.bottom() + 3, inner.width(), 3),
                    levels_.maps()[index.row()].name);
        painter->restore();
    }

private:
    std::optional<double> dangerOf(const LevelVersion& level) const {
        const LevelRating* entry = ratings_.find(level, selection_.difficulty());
        return entry && !entry->isStale ? std::optional(entry->shown.danger()) : std::nullopt;
    }

    void chooseScale() {
        mostDanger_ = 1;
        for (const MapEntry& map : levels_.maps()) {
            mostDanger_ =
                std::max({mostDanger_, dangerOf({map.name}).value_or(0), dangerOf({map.name, true}).value_or(0)});
        }
    }

    /// Down the list, the bars are the campaign's curve. The tick is the original's.
    void paintDanger(QPainter& painter, const QRect& box, const std::string& map) const {
        const auto widthOf = [&](double danger) { return qRound(danger / mostDanger_ * box.width()); };
        if (const std::optional<double> danger = dangerOf({map})) {
            painter.fillRect(QRect(box.topLeft(), QSize(widthOf(*danger), box.height())),
                             difficultyColour(selection_.difficulty()));
        }
        if (const std::optional<double> danger = dangerOf({map, true})) {
            painter.fillRect(QRect(box.left() + widthOf(*danger) - 1, box.top() - 1, 2, box.height() + 2),
                             themeColours().text);
        }
    }

    bool helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem&,
                   const QModelIndex& index) override {
        if (!index.isValid()) {
            return false;
        }
        QString text = index.data(Qt::ToolTipRole).toString();
        const std::string& map = levels_.maps()[index.row()].name;
        if (const std::optional<double> danger = dangerOf({map})) {
            text += LevelList::tr("\nDanger on %1 (bar): %2")
                        .arg(difficultyTitle(selection_.difficulty()))
                        .arg(qRound(*danger));
        }
        if (const std::optional<double> danger = dangerOf({map, true})) {
            text += LevelList::tr("\nThe original's (tick): %1").arg(qRound(*danger));
        }
        QToolTip::showText(event->globalPos(), plainToolTip(text), view);
        return true;
    }

    const LevelListModel& levels_;
    const Selection& selection_;
    const RatingMonitor& ratings_;
    ShortTexts texts_;
    double mostDanger_ = 1;
    static constexpr int stripHeight = 15;
};

} // namespace

LevelList::LevelList(const Document& document, Selection& selection, const Artwork& artwork,
                     const ProblemMonitor& problems, const RatingMonitor& ratings, QWidget* parent)
    : QListView(parent), selection_(selection), levels_(new LevelListModel(document, artwork, problems, this)) {
    setAccessibleName(tr("Levels"));
    setModel(levels_);
    setItemDelegate(new LevelDelegate(*levels_, selection, ratings, this));
    setUniformItemSizes(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    addEmptyState(this, tr("No levels"));
    showCurrent();
    connect(&selection, &Selection::mapChanged, this, &LevelList::showCurrent);
    connect(&ratings, &RatingMonitor::changed, viewport(), qOverload<>(&QWidget::update));
    connect(&selection, &Selection::difficultyChanged, viewport(), qOverload<>(&QWidget::update));
    connect(levels_, &QAbstractItemModel::modelReset, this, &LevelList::showCurrent);
}

void LevelList::step(int levels) {
    if (const QModelIndex next = levels_->index(currentIndex().row() + levels); next.isValid()) {
        setCurrentIndex(next);
    }
}

void LevelList::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QListView::currentChanged(current, previous);
    if (current.isValid()) {
        selection_.setMap(levels_->maps()[current.row()].name);
    }
}

void LevelList::showCurrent() {
    setCurrentIndex(levels_->indexOf(selection_.map()));
}

} // namespace raptor
