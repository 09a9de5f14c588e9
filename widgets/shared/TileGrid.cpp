#include "widgets/shared/TileGrid.h"

#include "core/edit/CellSet.h"
#include "widgets/document/Wording.h"
#include "widgets/kit/Theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

#include <cmath>

namespace raptor {

TileGrid::TileGrid(const Document& document, const Artwork& artwork, QWidget* parent)
    : QAbstractScrollArea(parent), document_(document), artwork_(artwork) {
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (change.others || change.tileTables) {
            viewport()->update();
        }
    });
}

void TileGrid::setTiles(std::vector<Cell> tiles) {
    if (tiles != tiles_) {
        tiles_ = std::move(tiles);
        anchor_ = cursor_ = 0;
        isDragging_ = false;
        updateScrollRange();
    }
}

void TileGrid::setColumns(int columns) {
    columns_ = columns;
    updateScrollRange();
}

void TileGrid::showPicked(std::span<const Cell> tiles) {
    const std::set<Cell> wanted(tiles.begin(), tiles.end());
    if (wanted == picked_) {
        return;
    }
    picked_ = wanted;
    const auto first = std::ranges::find_if(tiles_, [this](Cell tile) { return picked_.contains(tile); });
    if (first != tiles_.end()) {
        anchor_ = cursor_ = static_cast<int>(first - tiles_.begin());
        scrollTo(cursor_);
    }
    viewport()->update();
}

QRect TileGrid::rectOf(Cell tile) const {
    const auto found = std::ranges::find(tiles_, tile);
    return found == tiles_.end() ? QRect() : rectAt(static_cast<int>(found - tiles_.begin())).toRect();
}

int TileGrid::columnCount() const {
    return columns_ > 0 ? columns_ : std::max(1, static_cast<int>(viewport()->width() / pitch()));
}

double TileGrid::pitch() const {
    const double ratio = devicePixelRatioF();
    if (columns_ == 0) {
        return (tileSize * std::round(ratio) + 1) / ratio;
    }
    const int room = std::max(4, static_cast<int>(viewport()->width() * ratio) / columns_ - 1);
    return ((room >= tileSize ? room / tileSize * tileSize : room) + 1) / ratio;
}

QRectF TileGrid::rectAt(int index) const {
    const double ratio = devicePixelRatioF();
    const int gridRow = index / columnCount();
    const double side = pitch() - 1 / ratio;
    const double margin = std::floor((viewport()->width() - columnCount() * pitch()) / 2 * ratio) / ratio;
    return {margin + index % columnCount() * pitch(),
            gridRow * pitch() - std::round(verticalScrollBar()->value() * ratio) / ratio, side, side};
}

int TileGrid::indexAt(QPointF point, bool exact) const {
    const QPointF place = (point - rectAt(0).topLeft()) / pitch();
    const int gridColumn = std::clamp(static_cast<int>(place.x()), 0, columnCount() - 1);
    const int index = std::max(0, static_cast<int>(place.y())) * columnCount() + gridColumn;
    return exact && index >= countOf(tiles_) ? -1 : std::min(index, countOf(tiles_) - 1);
}

void TileGrid::paintEvent(QPaintEvent*) {
    QPainter painter(viewport());
    const ThemeColours& colours = themeColours();
    if (tiles_.empty()) {
        painter.setPen(colours.muted);
        painter.drawText(viewport()->rect().adjusted(8, 0, -8, 0), Qt::AlignCenter | Qt::TextWordWrap, emptyText_);
        return;
    }
    painter.setRenderHint(QPainter::SmoothPixmapTransform, pitch() * devicePixelRatioF() < tileSize);
    const int last = indexAt(viewport()->rect().bottomRight(), false);
    for (int index = indexAt({}, false); index <= last; ++index) {
        const QRectF box = rectAt(index);
        painter.drawImage(box, artwork_.tile(tiles_[index]));
        if (document_.banks().isDestructible(tiles_[index])) {
            const QPointF corner = box.topRight();
            painter.setPen(Qt::NoPen);
            painter.setBrush(gateColour(gate::hard));
            painter.drawPolygon(QPolygonF({corner, corner - QPointF(7, 0), corner + QPointF(0, 7)}));
        }
        if (picked_.contains(tiles_[index])) {
            painter.setBrush(withAlpha(colours.accent, 50));
            painter.setPen(QPen(colours.accent, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
            painter.drawRect(box.adjusted(1, 1, -1, -1));
            painter.setBrush(Qt::NoBrush);
            painter.setPen(Qt::white);
            painter.drawRect(box.adjusted(2, 2, -3, -3));
        }
    }
}

void TileGrid::resizeEvent(QResizeEvent*) {
    updateScrollRange();
}

void TileGrid::mousePressEvent(QMouseEvent* event) {
    const int index = indexAt(event->position(), true);
    if (event->button() != Qt::LeftButton || index < 0) {
        return;
    }
    kept_ = event->modifiers().testFlag(Qt::ControlModifier) ? picked_ : std::set<Cell>();
    if (!event->modifiers().testFlag(Qt::ShiftModifier)) {
        anchor_ = index;
    }
    isDragging_ = true;
    if (kept_.size() > 1 && kept_.erase(tiles_[index]) > 0) {
        picked_ = kept_;
        cursor_ = index;
        viewport()->update();
    } else {
        extendTo(index);
    }
}

void TileGrid::mouseMoveEvent(QMouseEvent* event) {
    if (const int index = indexAt(event->position(), false); isDragging_ && index != cursor_) {
        extendTo(index);
        scrollTo(index);
    }
}

void TileGrid::mouseReleaseEvent(QMouseEvent*) {
    if (std::exchange(isDragging_, false)) {
        emit picked(pickedPattern());
    }
}

void TileGrid::mouseDoubleClickEvent(QMouseEvent* event) {
    mousePressEvent(event);
    if (const int index = indexAt(event->position(), true); index >= 0) {
        emit activated(tiles_[index]);
    }
}

void TileGrid::keyPressEvent(QKeyEvent* event) {
    const std::map<int, int> steps{
        {Qt::Key_Left, -1}, {Qt::Key_Right, 1}, {Qt::Key_Up, -columnCount()}, {Qt::Key_Down, columnCount()}};
    const auto step = steps.find(event->key());
    if (step == steps.end() || tiles_.empty()) {
        QAbstractScrollArea::keyPressEvent(event);
        return;
    }
    const int index = std::clamp(cursor_ + step->second, 0, countOf(tiles_) - 1);
    if (!event->modifiers().testFlag(Qt::ShiftModifier)) {
        anchor_ = index;
    }
    kept_.clear();
    extendTo(index);
    scrollTo(index);
    emit picked(pickedPattern());
}

bool TileGrid::event(QEvent* event) {
    if (event->type() == QEvent::Show && !picked_.empty()) {
        updateScrollRange();
        scrollTo(cursor_);
    }
    return QAbstractScrollArea::event(event);
}

bool TileGrid::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QAbstractScrollArea::viewportEvent(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    if (const int index = indexAt(help->pos(), true); index >= 0) {
        QToolTip::showText(help->globalPos(), describeTile(document_.banks(), tiles_[index]), viewport(),
                           rectAt(index).toRect());
    }
    return true;
}

void TileGrid::extendTo(int index) {
    cursor_ = index;
    picked_ = kept_;
    const int width = columnCount();
    const CellRect area = CellRect::spanning({anchor_ % width, anchor_ / width}, {index % width, index / width});
    for (int other = 0; other < countOf(tiles_); ++other) {
        if (area.contains({other % width, other / width})) {
            picked_.insert(tiles_[other]);
        }
    }
    viewport()->update();
}

void TileGrid::scrollTo(int index) {
    const QRectF box = rectAt(index);
    const double overhang = box.top() < 0 ? box.top() : std::max(0.0, box.bottom() - viewport()->height());
    verticalScrollBar()->setValue(verticalScrollBar()->value() + qRound(overhang));
}

void TileGrid::updateScrollRange() {
    const int rows = (countOf(tiles_) + columnCount() - 1) / columnCount();
    const bool scrolls = verticalScrollBarPolicy() != Qt::ScrollBarAlwaysOff;
    verticalScrollBar()->setRange(0, scrolls ? std::max(0, qRound(rows * pitch()) - viewport()->height()) : 0);
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setSingleStep(qRound(pitch()));
    viewport()->update();
}

TilePattern TileGrid::pickedPattern() const {
    std::map<CellPos, Cell> places;
    for (int index = 0; index < countOf(tiles_); ++index) {
        if (picked_.contains(tiles_[index])) {
            places[{index % columnCount(), index / columnCount()}] = tiles_[index];
        }
    }
    if (places.empty()) {
        return {};
    }
    CellRect bounds = CellRect::spanning(places.begin()->first, places.begin()->first);
    for (const auto& [place, tile] : places) {
        bounds = bounds.including(place);
    }
    TilePattern pattern = TilePattern::blank(bounds.width, bounds.height);
    for (const auto& [place, tile] : places) {
        pattern.at(place.column - bounds.column, place.row - bounds.row) = tile;
    }
    return pattern;
}

std::vector<Cell> tilesOfBank(const Banks& banks, int bank) {
    std::vector<Cell> tiles;
    for (int tile = 0; banks.at(bank) && tile < banks.at(bank)->tileCount(); ++tile) {
        tiles.push_back(Cell::of(tile, bank));
    }
    return tiles;
}

} // namespace raptor
