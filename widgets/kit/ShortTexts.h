#pragma once

#include <QCache>
#include <QStaticText>

class QPainter;

namespace raptor {

/// Lines of plain text that a view draws again and again, in one font. Laying one out costs far more than drawing it.
class ShortTexts {
public:
    /// Draws halfway up `box`, and gives the room that the text took.
    QRectF draw(QPainter& painter, const QRectF& box, Qt::AlignmentFlag side, const QString& text,
                Qt::TextElideMode elision = Qt::ElideNone) const;

private:
    const QStaticText& laidOut(const QPainter& painter, const QString& text) const;

    mutable QCache<QString, QStaticText> known_{200};
    mutable QFont font_;
};

} // namespace raptor
