#pragma once

#include "core/sound/opl/NoteSpans.h"

#include <QAbstractScrollArea>

namespace raptor {

QColor channelColour(int channel);

/// A song's notes over time, with the playhead and the stretches where the chip runs out of voices.
class PianoRoll : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit PianoRoll(QWidget* parent = nullptr);

    void setNotes(std::vector<Note> notes, Tick length);
    void setShortages(std::vector<VoiceShortage> shortages);
    void setMuted(ChannelSet muted);
    /// Turns the page when the playhead leaves it.
    void setPlayhead(Tick tick);

signals:
    void sought(raptor::Tick tick);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent*) override { updateRange(); }
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    double xOf(Tick tick) const;
    Tick tickAt(double x) const;
    QRectF laneOf(const Note& note) const;
    void paintTime(QPainter& painter) const;
    void updateRange();

    std::vector<Note> notes_;
    std::vector<VoiceShortage> shortages_;
    Tick length_ = 0;
    Tick playhead_ = 0;
    ChannelSet muted_;
    int lowestKey_ = 0;
    int highestKey_ = 0;
    double pixelsPerTick_ = 0.7;
};

} // namespace raptor
