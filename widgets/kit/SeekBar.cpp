#include "widgets/kit/SeekBar.h"

#include "widgets/kit/Theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QStyle>

namespace raptor {
namespace {

constexpr int inset = 8;

} // namespace

SeekBar::SeekBar(QWidget* parent) : QSlider(Qt::Horizontal, parent) {
    connect(this, &QSlider::valueChanged, this, &SeekBar::sought);
}

void SeekBar::showPosition(int position) {
    const QSignalBlocker quiet(this);
    setValue(position);
}

void SeekBar::setSpan(std::optional<std::pair<int, int>> span) {
    span_ = span;
    update();
}

void SeekBar::setAlerts(std::vector<int> positions) {
    alerts_ = std::move(positions);
    update();
}

double SeekBar::xOf(int position) const {
    return inset + QStyle::sliderPositionFromValue(minimum(), maximum(), std::clamp(position, minimum(), maximum()),
                                                   width() - 2 * inset);
}

void SeekBar::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const ThemeColours& colours = themeColours();
    const double y = height() / 2.0;
    const auto bar = [&](int from, int to, const QColor& colour, double thickness) {
        painter.setPen(QPen(colour, thickness, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(QLineF(xOf(from), y, xOf(to) + 0.01, y));
    };
    if (span_) {
        bar(span_->first, span_->second, withAlpha(colours.warning, 110), 11);
    }
    bar(minimum(), maximum(), colours.border, 4);
    bar(minimum(), value(), isEnabled() ? colours.accent : colours.faint, 4);
    for (const int alert : alerts_) {
        painter.fillRect(QRectF(xOf(alert) - 1, y - 6, 2, 12), colours.error);
    }
    painter.setPen(QPen(hasFocus() ? colours.accent : colours.panel, 2));
    painter.setBrush(isEnabled() ? colours.text : colours.faint);
    painter.drawEllipse(QPointF(xOf(value()), y), 6.5, 6.5);
}

void SeekBar::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton)) {
        setValue(QStyle::sliderValueFromPosition(minimum(), maximum(), qRound(event->position().x()) - inset,
                                                 width() - 2 * inset));
    }
}

} // namespace raptor
