#pragma once

#include "widgets/shared/playback/FlightImager.h"
#include "widgets/shared/playback/FlightPlayer.h"

#include <QWidget>

#include <set>

namespace raptor {

/// The game's screen at a player's frame, enlarged by whole pixels.
class FlightView : public QWidget {
    Q_OBJECT

public:
    explicit FlightView(const FlightPlayer& player, QWidget* parent = nullptr);

    /// The screen as it is drawn, without the editor's marks. Null if there is nothing to fly.
    QImage screenImage() const;
    QPointF widgetPoint(Pixel onScreen) const;

    /// Frames the enemies of these actors.
    void setMarked(std::set<ActorId> actors);
    /// Takes all the room, at the price of pixels that differ a little in size.
    void setFilling(bool fills) { fills_ = fills; }
    void setEmptyText(const QString& text) { emptyText_ = text; }

    QSize sizeHint() const override { return {screenWidth, screenHeight}; }
    QSize minimumSizeHint() const override { return sizeHint() / 2; }

signals:
    void pressed(raptor::Pixel point, Qt::KeyboardModifiers modifiers);
    void dragged(raptor::Pixel point);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QRectF screenRect() const;
    Pixel screenPoint(QPointF point) const;

    const FlightPlayer& player_;
    std::set<ActorId> marked_;
    QString emptyText_;
    bool fills_ = false;
    FlightImager imager_;
};

} // namespace raptor
