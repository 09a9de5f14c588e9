#pragma once

#include "core/terrain/Seams.h"
#include "widgets/kit/Deferred.h"
#include "widgets/level/canvas/MapViewport.h"

namespace raptor {

/// Marks the edges where tiles do not fit, each with a dot that mends it when clicked.
class SeamLayer : public QObject {
    Q_OBJECT

public:
    SeamLayer(const MapContext& context, MapViewport& canvas);

    const std::vector<Seam>& seams() const { return seams_; }
    void refresh() { finding_.request(); }
    void paint(const CanvasFrame& frame) const;

    /// Both take a point of the canvas.
    std::optional<Seam> seamAt(QPointF point) const;
    /// False if there is no dot.
    bool mendAt(QPointF point);

private:
    void find();

    const MapContext& context_;
    MapViewport& canvas_;
    std::vector<Seam> seams_;
    Deferred finding_;
};

} // namespace raptor
