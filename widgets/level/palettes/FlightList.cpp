#include "widgets/level/palettes/FlightList.h"

#include "core/base/Bytes.h"
#include "core/base/Screen.h"
#include "widgets/kit/Pixels.h"
#include "widgets/kit/Strings.h"
#include "widgets/kit/Theme.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace raptor {
namespace {

void drawThumbnail(QPainter& painter, const QRectF& box, const FlightList::Entry& entry) {
    const ThemeColours& colours = themeColours();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(colours.line);
    painter.setBrush(colours.canvas);
    painter.drawRoundedRect(box, 3, 3);
    painter.setClipRect(box.adjusted(1, 1, -1, -1), Qt::IntersectClip);
    const QTransform toBox = QTransform::fromScale(box.width() / screenWidth, box.height() / screenHeight) *
                             QTransform::fromTranslate(box.left(), box.top());
    painter.setPen(QPen(colours.accent, entry.paths.size() > 3 ? 1 : 1.5));
    for (const QPolygonF& path : entry.paths) {
        painter.drawPolyline(toBox.map(path));
    }
    painter.restore();
    drawFitted(painter, entry.drop, QRectF(box.bottomRight() - QPointF(19, 19), QSizeF(18, 18)));
}

class FlightDelegate : public QStyledItemDelegate {
public:
    explicit FlightDelegate(FlightList& list) : QStyledItemDelegate(&list), list_(list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override {
        return {100, option.fontMetrics.height() + 3 * QFontMetrics(smaller(option.font)).height() + 6};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const ThemeColours& colours = themeColours();
        const FlightList::Entry& entry = list_.entry(index.row());
        painter->save();
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->fillRect(option.rect, colours.selection);
        }
        painter->setPen(colours.line);
        painter->drawLine(option.rect.bottomLeft(), option.rect.bottomRight());
        const QRect inner = option.rect.adjusted(4, 2, -2, -3);
        drawFitted(*painter, entry.picture, QRect(inner.topLeft(), QSize(40, inner.height())));
        drawThumbnail(*painter, QRectF(inner.left() + 43.5, inner.center().y() - 17.5, 52, 36), entry);

        const QRect words = inner.adjusted(102, 0, 0, 0);
        painter->setPen(colours.text);
        painter->drawText(words, Qt::AlignTop,
                          option.fontMetrics.elidedText(entry.title, Qt::ElideRight, words.width()));
        painter->setPen(colours.muted);
        painter->setFont(smaller(option.font));
        painter->drawText(words.adjusted(0, option.fontMetrics.height(), 0, 0), Qt::AlignTop | Qt::TextWordWrap,
                          entry.detail);
        painter->restore();
    }

private:
    static QFont smaller(QFont font) {
        font.setPixelSize(QFontInfo(font).pixelSize() * 7 / 8);
        return font;
    }

    const FlightList& list_;
};

} // namespace

FlightList::FlightList(const QString& name, QWidget* parent) : QListWidget(parent) {
    setAccessibleName(name);
    setItemDelegate(new FlightDelegate(*this));
    setUniformItemSizes(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void FlightList::setEntries(std::vector<Entry> entries) {
    const QSignalBlocker quiet(this);
    entries_ = std::move(entries);
    resizeList(*this, countOf(entries_));
    for (int row = 0; row < count(); ++row) {
        item(row)->setText(entries_[row].title + u'\n' + entries_[row].detail);
        item(row)->setToolTip(plainToolTip(entries_[row].toolTip));
    }
    viewport()->update();
}

void resizeList(QListWidget& list, int count) {
    while (list.count() > count) {
        delete list.takeItem(list.count() - 1);
    }
    while (list.count() < count) {
        list.addItem(QString());
    }
}

} // namespace raptor
