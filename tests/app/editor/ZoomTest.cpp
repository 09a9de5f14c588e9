#include "tests/window_support/WindowTest.h"

#include <QScrollBar>

namespace raptor::test {
namespace {

using enum Command;
using Zoom = WindowTest;

// The picture on the screen is the judge here, not the canvas's own arithmetic.
TEST_F(Zoom, AClickPaintsTheCellThatIsDrawnUnderIt) {
    openBlank();
    MapCanvas& canvas = editor->canvas();
    const auto colourAt = [&](QPoint point) {
        hover(control("Levels"));
        const QImage shot = editor->window.grab().toImage();
        return shot.pixel((QPointF(Spot(canvas, point).inWindow) * shot.devicePixelRatio()).toPoint());
    };
    pickTile(7);
    const QRgb painted = session().artwork.tile(Cell::of(7, 0)).pixel(0, 0);
    wheel(canvas, -20, Qt::ControlModifier);

    for (const double zoom : MapViewport::zoomSteps()) {
        ASSERT_EQ(canvas.zoom(), zoom);
        canvas.centreOn(70.5 * tileSize);
        const QRect box = canvas.transform().rectOf(CellPos{4, 70}).toRect();
        for (const QPoint inside : {box.topLeft() + QPoint(1, 1), box.bottomRight() - QPoint(1, 1)}) {
            EXPECT_NE(colourAt(inside), painted);
            click({canvas, inside});
            EXPECT_EQ(cellsOf(7).cells(), (std::vector<CellPos>{{4, 70}})) << "at zoom " << zoom;
            waitUntil([&] { return colourAt(inside) == painted; });
            session().document.history().clear();
            session().selection.editLevel("Wipe", [](Level& level) { level.at({4, 70}) = {}; });
        }
        run(ZoomIn);
    }
}

TEST_F(Zoom, KeepsThePointUnderThePointer) {
    openBlank();
    MapCanvas& canvas = editor->canvas();
    canvas.centreOn(2000);
    const QPoint pointer(250, 120);
    const QPointF before = canvas.transform().toMap(QPointF(pointer));
    wheel({canvas, pointer}, 2, Qt::ControlModifier);
    EXPECT_EQ(canvas.zoom(), 4);
    EXPECT_LT(QLineF(canvas.transform().toMap(QPointF(pointer)), before).length(), 1);
}

} // namespace
} // namespace raptor::test
