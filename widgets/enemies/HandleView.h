#pragma once

#include "widgets/document/Artwork.h"
#include "widgets/document/Selection.h"

#include <QWidget>

namespace raptor {

/// Points of the current enemy type that are dragged, nudged, added and removed: waypoints, or guns and flames.
/// A drag is one undo step, and Esc cancels it.
class HandleView : public QWidget {
    Q_OBJECT

public:
    /// -1 if none is.
    int selected() const { return selected_ < countOf(handles()) ? selected_ : -1; }
    void select(int handle);

    /// In the view's own units, which are game pixels.
    virtual std::vector<QPoint> handles() const = 0;
    /// Where a handle is drawn. One that is out of sight is pinned to the edge, so that it can still be grabbed.
    QPointF widgetPoint(int handle) const;
    virtual QTransform toWidget() const = 0;

    /// Numeric entry: a run of these is one step.
    void moveSelected(QPoint to);
    virtual void removeSelected() = 0;

    const EnemyType* type() const { return document_.banks().type(selection_.type()); }
    bool edit(const QString& label, const std::function<void(EnemyType&)>& change, const QString& mergeKey = {});

signals:
    /// The selection, or the type's values.
    void changed();

protected:
    HandleView(Document& document, const Selection& selection, const Artwork& artwork, QString moveLabel,
               QWidget* parent);

    virtual void moveHandle(EnemyType& type, int handle, QPoint to) const = 0;
    virtual void addAt(QPoint point) = 0;
    virtual QPoint snapped(QPoint point) const { return point; }
    void paintHandle(QPainter& painter, int handle, const QString& text, const QColor& colour) const;
    int handleAt(QPointF point) const;

    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool event(QEvent* event) override;

    Document& document_;
    const Selection& selection_;
    const Artwork& artwork_;

private:
    QString moveLabel_;
    int selected_ = -1;
    /// From the pointer to the handle, while one is held.
    std::optional<QPointF> grip_;
    QPointF pressedAt_;
};

} // namespace raptor
