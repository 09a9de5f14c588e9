#include "widgets/kit/ShortTexts.h"

#include <QPainter>

namespace raptor {

QRectF ShortTexts::draw(QPainter& painter, const QRectF& box, Qt::AlignmentFlag side, const QString& text,
                        Qt::TextElideMode elision) const {
    const QStaticText* line = &laidOut(painter, text);
    if (elision != Qt::ElideNone && line->size().width() > box.width()) {
        line = &laidOut(painter, painter.fontMetrics().elidedText(text, elision, qFloor(box.width())));
    }
    const QSizeF spare = box.size() - line->size();
    const double indent = side == Qt::AlignLeft ? 0 : side == Qt::AlignRight ? spare.width() : spare.width() / 2;
    const QPoint corner = (box.topLeft() + QPointF(indent, spare.height() / 2)).toPoint();
    painter.drawStaticText(corner, *line);
    return {corner, line->size()};
}

const QStaticText& ShortTexts::laidOut(const QPainter& painter, const QString& text) const {
    if (painter.font() != font_) {
        font_ = painter.font();
        known_.clear();
    }
    if (!known_.contains(text)) {
        auto line = std::make_unique<QStaticText>(text);
        line->setTextFormat(Qt::PlainText);
        line->prepare(painter.deviceTransform(), font_);
        known_.insert(text, line.release());
    }
    return *known_[text];
}

} // namespace raptor
