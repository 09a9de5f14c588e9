#pragma once

#include "widgets/enemies/HandleView.h"

namespace raptor {

/// The flight path over the game's screen. The scale depends on the widget and the wheel alone, never on the path.
class PathView : public HandleView {
    Q_OBJECT

public:
    PathView(Document& document, const Selection& selection, const Artwork& artwork, QWidget* parent = nullptr);

    void setColumn(int column);
    void setSnapping(bool on);

    /// Waypoints as the record holds them: from the spawn column and the middle of the screen.
    std::vector<QPoint> handles() const override;
    QTransform toWidget() const override;
    void removeSelected() override;
    /// Halfway along the leg after the selected waypoint, or past the last.
    void insertAfterSelected();

protected:
    void moveHandle(EnemyType& type, int handle, QPoint to) const override;
    void addAt(QPoint point) override;
    QPoint snapped(QPoint point) const override;
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    /// The screen pixel that waypoints count from.
    QPoint origin() const;
    QTransform screenToWidget() const;
    void insert(int index, QPoint point);
    void paintScreen(QPainter& painter) const;
    void paintLegs(QPainter& painter) const;

    int column_ = mapColumns / 2;
    bool isSnapping_ = false;
    double zoom_ = 1;
};

} // namespace raptor
