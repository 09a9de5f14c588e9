#pragma once

#include "widgets/level/canvas/MapViewport.h"
#include "widgets/level/preview/LevelFlight.h"

namespace raptor {

/// The last run on the map: the ship's trail, where it was hit, what escaped and which pickups were missed.
class RunLayer : public QObject {
    Q_OBJECT

public:
    enum class Kind : std::uint8_t { Hit, Escape, MissedPickup };

    struct Mark {
        Kind kind = Kind::Hit;
        /// In map pixels.
        QPointF place;
        int frame = 0;
        Actor actor;
        int damage = 0;
        Gear gear = Gear::Energy;
    };

    RunLayer(const MapContext& context, LevelFlight& flight, MapViewport& canvas);

    const std::vector<Mark>& marks() const { return marks_; }
    /// Null if no mark is on show at this point of the canvas.
    const Mark* markAt(QPointF point) const;
    QString describe(const Mark& mark) const;
    /// Selects its actor, and shows its moment in the preview.
    void choose(const Mark& mark);

    void paint(const CanvasFrame& frame) const;

private:
    void collect();
    void paintMark(const CanvasFrame& frame, const Mark& mark) const;

    const MapContext& context_;
    LevelFlight& flight_;
    MapViewport& canvas_;
    QPolygonF trail_;
    std::vector<Mark> marks_;
};

} // namespace raptor
