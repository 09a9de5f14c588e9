#include "widgets/level/LevelList.h"

#include "widgets/kit/EmptyState.h"
#include "widgets/kit/Theme.h"

#include <QPainter>
#include <QPixmapCache>
#include <QStyledItemDelegate>

namespace raptor {
namespace {

/// With the level's start at the left.
QPixmap lyingOnItsSide(const QImage& overview, QSize size) {
    const QString key = QStringLiteral("level/%1/%2x%3").arg(overview.cacheKey()).arg(size.width()).arg(size.height());
    QPixmap strip;
    if (!QPixmapCache::find(key, &strip)) {
        strip = QPixmap::fromImage(overview.scaled(size.transposed(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                                       .transformed(QTransform().rotate(90)));
        QPixmapCache::insert(key, strip);
    }
    return strip;
}

class LevelDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override {
        return {100, option.fontMetrics.height() + stripHeight + 10};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const ThemeColours& colours = themeColours();
        painter->save();
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->fillRect(option.rect, colours.selection);
        }
        const QRect inner = option.rect.adjusted(8, 3, -8, -5);
        QRect line(inner.topLeft(), QSize(inner.width(), option.fontMetrics.height()));
        if (const auto icon = index.data(Qt::DecorationRole).value<QIcon>(); !icon.isNull()) {
            icon.paint(painter, QRect(line.topLeft(), QSize(line.height(), line.height())));
            line.setLeft(line.left() + line.height() + 4);
        }
        QRect title;
        painter->setPen(colours.text);
        painter->drawText(line, Qt::AlignVCenter, index.data().toString(), &title);
        line.setLeft(title.right() + 8);
        painter->setPen(colours.muted);
        painter->drawText(line, Qt::AlignRight | Qt::AlignVCenter,
                          option.fontMetrics.elidedText(index.data(LevelListModel::DetailRole).toString(),
                                                        Qt::ElideRight, line.width()));

        const QRect strip(inner.left(), inner.bottom() - stripHeight + 1, inner.width(), stripHeight);
        if (const auto picture = index.data(LevelListModel::StripRole).value<QImage>(); !picture.isNull()) {
            painter->drawPixmap(strip, lyingOnItsSide(picture, strip.size() * painter->device()->devicePixelRatioF()));
        }
        painter->restore();
    }

private:
    static constexpr int stripHeight = 15;
};

} // namespace

LevelList::LevelList(const Document& document, Selection& selection, const Artwork& artwork,
                     const ProblemMonitor& problems, QWidget* parent)
    : QListView(parent), selection_(selection), levels_(new LevelListModel(document, artwork, problems, this)) {
    setAccessibleName(tr("Levels"));
    setModel(levels_);
    setItemDelegate(new LevelDelegate(this));
    setUniformItemSizes(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    addEmptyState(this, tr("No levels"));
    showCurrent();
    connect(&selection, &Selection::mapChanged, this, &LevelList::showCurrent);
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
