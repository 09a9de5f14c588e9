#include "widgets/level/canvas/SeamLayer.h"

#include <QPainter>

namespace raptor {
namespace {

constexpr double dotRadius = 5;

QLineF edgeOf(const Seam& seam, const MapTransform& transform) {
    const QRectF box = transform.rectOf(seam.cell);
    return {seam.edge == Seam::Edge::Right ? box.topRight() : box.bottomLeft(), box.bottomRight()};
}

} // namespace

SeamLayer::SeamLayer(const MapContext& context, MapViewport& canvas)
    : context_(context), canvas_(canvas), finding_(&canvas, [this] { find(); }, 30) {
    connect(&context.document, &Document::changed, &finding_, &Deferred::request);
    connect(&context.terrain, &TerrainLearner::learned, &finding_, &Deferred::request);
    connect(&context.selection, &Selection::mapChanged, this, &SeamLayer::find);
}

void SeamLayer::find() {
    const TerrainModel* model = context_.terrain.model();
    const Level* level = context_.selection.level();
    std::vector<Seam> found;
    if (model && level && context_.actions.isOn(Command::OverlaySeams)) {
        found = findSeams(*model, {context_.selection.map(), *level});
    }
    if (found != seams_) {
        seams_ = std::move(found);
        canvas_.viewport()->update();
    }
}

void SeamLayer::paint(const CanvasFrame& frame) const {
    const QColor colour(255, 60, 200);
    QPainter& painter = frame.painter;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(colour);
    for (const Seam& seam : seams_) {
        if (seam.cell.row >= frame.firstRow() - 1 && seam.cell.row <= frame.lastRow() + 1) {
            const QLineF edge = edgeOf(seam, frame.transform);
            painter.setPen(QPen(colour, 3, Qt::SolidLine, Qt::FlatCap));
            painter.drawLine(edge);
            if (edge.length() >= tileSize) {
                painter.setPen(QPen(Qt::white, 1.5));
                painter.drawEllipse(edge.center(), dotRadius, dotRadius);
            }
        }
    }
    painter.restore();
}

std::optional<Seam> SeamLayer::seamAt(QPointF point) const {
    const MapTransform transform = canvas_.transform();
    const auto found = std::ranges::find_if(seams_, [&](const Seam& seam) {
        const QLineF edge = edgeOf(seam, transform);
        return edge.length() >= tileSize && QLineF(edge.center(), point).length() <= dotRadius + 2;
    });
    return found == seams_.end() ? std::nullopt : std::optional(*found);
}

bool SeamLayer::mendAt(QPointF point) {
    const std::optional<Seam> seam = seamAt(point);
    const auto mend = [&](Level& level) {
        paintPattern(level, mendSeam(*context_.terrain.model(), {context_.selection.map(), level}, *seam), {});
    };
    if (seam && !context_.selection.editLevel(tr("Mend Seam"), mend)) {
        context_.actions.announce(tr("No tiles that the game has would fit better there."));
    }
    return seam.has_value();
}

} // namespace raptor
