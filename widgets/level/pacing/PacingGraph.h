#pragma once

#include "widgets/document/RatingMonitor.h"
#include "widgets/document/Runs.h"
#include "widgets/kit/ShortTexts.h"
#include "widgets/level/canvas/MapViewport.h"

namespace raptor {

/// Danger over the rows of the whole level, level with the minimap.
class PacingGraph : public QWidget {
    Q_OBJECT

public:
    PacingGraph(const MapContext& context, const RatingMonitor& ratings, Runs& runs, MapViewport& canvas);

    /// The top of a map row.
    double yOf(double row) const;
    /// What pointing at this height tells.
    QString describeAt(double y) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    const LevelRating* current() const;
    QRect plotRect() const;
    double xOf(double danger) const;
    int rowAt(double y) const;
    void chooseScale();
    QPolygonF curveOf(const LevelRating& entry) const;
    void paintScale(QPainter& painter) const;
    void paintCurves(QPainter& painter) const;
    void paintBands(QPainter& painter, const Landmarks& landmarks) const;
    void paintMarks(QPainter& painter, const LevelRating& entry) const;
    void paintFigures(QPainter& painter) const;

    const MapContext& context_;
    const RatingMonitor& ratings_;
    Runs& runs_;
    MapViewport& canvas_;
    /// The danger at the right edge.
    double scale_ = 100;
    std::optional<int> pointedStretch_;
    ShortTexts texts_;
};

} // namespace raptor
