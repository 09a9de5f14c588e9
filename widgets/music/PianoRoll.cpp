#include "widgets/music/PianoRoll.h"

#include "widgets/document/Wording.h"
#include "widgets/kit/Theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace raptor {
namespace {

constexpr int rulerHeight = 20;
constexpr int drumsHeight = 56;
constexpr int octave = 12;

} // namespace

QColor channelColour(int channel) {
    const bool isDark = themeColours().base.lightness() < 128;
    return channel == drumChannel
               ? themeColours().muted
               : QColor::fromHsv((205 + channel * 137) % 360, isDark ? 150 : 200, isDark ? 245 : 200);
}

PianoRoll::PianoRoll(QWidget* parent) : QAbstractScrollArea(parent) {
    setAccessibleName(tr("Piano roll"));
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
}

void PianoRoll::setNotes(std::vector<Note> notes, Tick length) {
    notes_ = std::move(notes);
    length_ = length;
    lowestKey_ = 4 * octave;
    highestKey_ = 6 * octave;
    for (const Note& note : notes_) {
        if (note.channel != drumChannel) {
            lowestKey_ = std::min(lowestKey_, note.key - 1);
            highestKey_ = std::max(highestKey_, note.key + 1);
        }
    }
    updateRange();
}

void PianoRoll::setShortages(std::vector<VoiceShortage> shortages) {
    shortages_ = std::move(shortages);
    viewport()->update();
}

void PianoRoll::setMuted(ChannelSet muted) {
    muted_ = muted;
    viewport()->update();
}

void PianoRoll::setPlayhead(Tick tick) {
    if (std::exchange(playhead_, tick) == tick) {
        return;
    }
    if (xOf(tick) < 0 || xOf(tick) > viewport()->width()) {
        horizontalScrollBar()->setValue(static_cast<int>(std::clamp<Tick>(tick - 10, 0, INT_MAX)));
    }
    viewport()->update();
}

double PianoRoll::xOf(Tick tick) const {
    return static_cast<double>(tick - horizontalScrollBar()->value()) * pixelsPerTick_;
}

Tick PianoRoll::tickAt(double x) const {
    return horizontalScrollBar()->value() + static_cast<Tick>(x / pixelsPerTick_);
}

QRectF PianoRoll::laneOf(const Note& note) const {
    const double left = xOf(note.start);
    if (note.channel == drumChannel) {
        const double step = (drumsHeight - 6.0) / (lastDrumKey - firstDrumKey);
        return {left,
                viewport()->height() - 4 - std::clamp(note.key - firstDrumKey, 0, lastDrumKey - firstDrumKey) * step, 3,
                3};
    }
    const double step =
        static_cast<double>(viewport()->height() - rulerHeight - drumsHeight) / (highestKey_ - lowestKey_ + 1);
    const double from = std::max(left, -2.0);
    const double to = std::min(xOf(note.end), viewport()->width() + 2.0);
    return {from, rulerHeight + (highestKey_ - note.key) * step, std::max(2.0, to - from - 1), std::max(1.5, step - 1)};
}

void PianoRoll::paintEvent(QPaintEvent*) {
    QPainter painter(viewport());
    const ThemeColours& colours = themeColours();
    const QRect all = viewport()->rect();
    painter.fillRect(all, colours.canvas);
    painter.fillRect(0, all.height() - drumsHeight, all.width(), drumsHeight, colours.base);
    for (int key = (lowestKey_ / octave + 1) * octave; key <= highestKey_; key += octave) {
        const double y = laneOf({.key = key}).bottom();
        painter.fillRect(QRectF(0, y, all.width(), 1), colours.panel);
        painter.setPen(colours.faint);
        painter.drawText(QPointF(3, y - 2), tr("C%1").arg(key / octave - 1));
    }
    paintTime(painter);

    const Tick first = tickAt(-4);
    const Tick last = tickAt(all.width());
    for (const VoiceShortage& shortage : shortages_) {
        if (shortage.end >= first && shortage.start <= last) {
            const double left = xOf(std::max(first, shortage.start));
            const double width = std::max(2.0, xOf(std::min(last, shortage.end)) - left);
            painter.fillRect(QRectF(left, 0, width, all.height()), withAlpha(colours.error, 40));
            painter.fillRect(QRectF(left, rulerHeight - 3, width, 3), colours.error);
        }
    }
    for (const Note& note : notes_) {
        if (note.end >= first && note.start <= last) {
            const bool isSounding = note.start <= playhead_ && playhead_ < note.end && playhead_ > 0;
            const QColor colour = channelColour(note.channel);
            painter.fillRect(laneOf(note), muted_[note.channel] ? withAlpha(colour, 35)
                                           : isSounding         ? colours.text
                                                                : colour);
        }
    }
    painter.fillRect(QRectF(xOf(playhead_), 0, 2, all.height()), gateColour(gate::medium));
}

void PianoRoll::paintTime(QPainter& painter) const {
    const ThemeColours& colours = themeColours();
    painter.fillRect(0, 0, viewport()->width(), rulerHeight, colours.panel);
    Tick step = ticksPerSecond;
    while (static_cast<double>(step) * pixelsPerTick_ < 60) {
        step *= step == ticksPerSecond * 2 ? 5 : 2;
    }
    for (Tick tick = tickAt(0) / step * step; tick <= std::min(length_, tickAt(viewport()->width())); tick += step) {
        painter.fillRect(QRectF(xOf(tick), 0, 1, viewport()->height()), colours.line);
        painter.setPen(colours.muted);
        painter.drawText(QPointF(xOf(tick) + 4, rulerHeight - 6),
                         clockText(static_cast<double>(tick) / ticksPerSecond).chopped(2));
    }
}

void PianoRoll::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton)) {
        emit sought(
            std::clamp<Tick>(tickAt(std::clamp<double>(event->position().x(), 0, viewport()->width())), 0, length_));
    }
}

void PianoRoll::wheelEvent(QWheelEvent* event) {
    const double notches = (event->angleDelta().y() + event->angleDelta().x()) / 120.0;
    if (!event->modifiers().testFlag(Qt::ControlModifier)) {
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() - qRound(notches * 80 / pixelsPerTick_));
        return;
    }
    const Tick fixed = tickAt(event->position().x());
    pixelsPerTick_ = std::clamp(pixelsPerTick_ * std::pow(1.25, notches), 0.03, 8.0);
    updateRange();
    horizontalScrollBar()->setValue(static_cast<int>(std::min<Tick>(fixed, INT_MAX)) -
                                    qRound(event->position().x() / pixelsPerTick_));
}

void PianoRoll::updateRange() {
    const int page = qRound(viewport()->width() / pixelsPerTick_);
    horizontalScrollBar()->setRange(0, static_cast<int>(std::clamp<Tick>(length_ - page + 20, 0, INT_MAX / 2)));
    horizontalScrollBar()->setPageStep(page);
    horizontalScrollBar()->setSingleStep(ticksPerSecond);
    viewport()->update();
}

} // namespace raptor
