#include "widgets/kit/ElidedLabel.h"

#include "widgets/kit/Strings.h"
#include "widgets/kit/Theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace raptor {

ElidedLabel::ElidedLabel(Qt::Alignment alignment, QWidget* parent) : QWidget(parent), alignment_(alignment) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void ElidedLabel::setText(const QString& text, bool isMuted) {
    if (text != text_ || isMuted != isMuted_) {
        text_ = text;
        isMuted_ = isMuted;
        setAccessibleName(text);
        update();
    }
}

void ElidedLabel::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setPen(isMuted_ ? themeColours().muted : themeColours().text);
    painter.drawText(rect(), static_cast<int>(alignment_ | Qt::AlignVCenter) | Qt::TextSingleLine,
                     fontMetrics().elidedText(text_, Qt::ElideRight, width()));
}

bool ElidedLabel::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip && fontMetrics().horizontalAdvance(text_) > width()) {
        QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), plainToolTip(text_), this);
        return true;
    }
    return QWidget::event(event);
}

} // namespace raptor
