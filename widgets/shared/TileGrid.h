#pragma once

#include "core/edit/TilePattern.h"
#include "widgets/document/Artwork.h"

#include <QAbstractScrollArea>

#include <set>

namespace raptor {

/// Tiles to choose from. A click picks one, a drag a rectangle, and Ctrl adds to the pick.
class TileGrid : public QAbstractScrollArea {
    Q_OBJECT

public:
    TileGrid(const Document& document, const Artwork& artwork, QWidget* parent = nullptr);

    const std::vector<Cell>& tiles() const { return tiles_; }
    void setTiles(std::vector<Cell> tiles);
    /// 0 fits as many as there is room for.
    void setColumns(int columns);
    void setEmptyText(const QString& text) { emptyText_ = text; }

    /// Marks these tiles and brings the first into view, without a signal.
    void showPicked(std::span<const Cell> tiles);
    /// Where a tile is in the viewport; null if it is not listed.
    QRect rectOf(Cell tile) const;

    QSize sizeHint() const override { return {290, 300}; }
    QSize minimumSizeHint() const override { return {80, tileSize}; }

signals:
    void picked(const raptor::TilePattern& pattern);
    void activated(raptor::Cell tile);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    int columnCount() const;
    /// In whole device pixels, with a gap of one.
    double pitch() const;
    QRectF rectAt(int index) const;
    /// The nearest tile's index, or -1 if `exact` and there is none under the point.
    int indexAt(QPointF point, bool exact) const;
    void extendTo(int index);
    void scrollTo(int index);
    void updateScrollRange();
    TilePattern pickedPattern() const;

    const Document& document_;
    const Artwork& artwork_;
    std::vector<Cell> tiles_;
    int columns_ = 0;
    QString emptyText_;
    std::set<Cell> picked_;
    /// What Ctrl keeps while a drag adds to it.
    std::set<Cell> kept_;
    int anchor_ = 0;
    int cursor_ = 0;
    bool isDragging_ = false;
};

/// Tiles 0 to the last of a bank.
std::vector<Cell> tilesOfBank(const Banks& banks, int bank);

} // namespace raptor
