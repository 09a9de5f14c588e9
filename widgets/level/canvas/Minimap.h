#pragma once

#include "widgets/document/Artwork.h"
#include "widgets/document/Selection.h"
#include "widgets/kit/Deferred.h"
#include "widgets/level/canvas/MapViewport.h"

namespace raptor {

/// The strips beside the canvas leave this much above and below the level, so that their rows line up.
inline constexpr QMargins stripMargins(0, 18, 0, 6);

/// The whole level, with the part that the canvas shows. A click or drag scrolls the canvas.
class Minimap : public QWidget {
    Q_OBJECT

public:
    Minimap(const Document& document, const Selection& selection, const Artwork& artwork, MapViewport& canvas,
            QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    QRect mapRect() const;
    void redraw();

    const Selection& selection_;
    const Artwork& artwork_;
    MapViewport& canvas_;
    QImage overview_;
    Deferred redrawing_;
};

} // namespace raptor
