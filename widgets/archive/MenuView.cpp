#include "widgets/archive/MenuView.h"

#include "core/render/MenuPainter.h"
#include "widgets/document/Artwork.h"
#include "widgets/kit/Strings.h"
#include "widgets/kit/Theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace raptor {
namespace {

constexpr double gripReach = 4;

PixelBox draggedBox(PixelBox box, Qt::Edges edges, QPoint by) {
    QRect rect(box.x, box.y, box.width, box.height);
    if (!edges) {
        rect.translate(by);
    }
    rect.adjust(edges.testFlag(Qt::LeftEdge) ? std::min(by.x(), box.width - 1) : 0,
                edges.testFlag(Qt::TopEdge) ? std::min(by.y(), box.height - 1) : 0,
                edges.testFlag(Qt::RightEdge) ? std::max(by.x(), 1 - box.width) : 0,
                edges.testFlag(Qt::BottomEdge) ? std::max(by.y(), 1 - box.height) : 0);
    return {rect.x(), rect.y(), rect.width(), rect.height()};
}

Qt::CursorShape cursorFor(Qt::Edges edges) {
    const bool isAcross = edges.testAnyFlags(Qt::LeftEdge | Qt::RightEdge);
    if (isAcross && edges.testAnyFlags(Qt::TopEdge | Qt::BottomEdge)) {
        return edges.testFlag(Qt::LeftEdge) == edges.testFlag(Qt::TopEdge) ? Qt::SizeFDiagCursor : Qt::SizeBDiagCursor;
    }
    return !edges ? Qt::ArrowCursor : isAcross ? Qt::SizeHorCursor : Qt::SizeVerCursor;
}

} // namespace

MenuView::MenuView(Document& document, Actions& actions) : document_(document), actions_(actions) {
    setAccessibleName(tr("Menu window"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    connect(&document, &Document::interrupted, this, [this] { grip_.reset(); });
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (isVisible() && change.others && !change.layout && menuAt(change.after, window_)) {
            showWindow(window_);
        }
    });
}

void MenuView::showWindow(ItemId window) {
    const Project& project = document_.project();
    menu_ = requireMenu(project, window);
    if (std::exchange(window_, window) != window || !field()) {
        field_ = wholeWindow;
    }
    setImage(imageOf(drawMenu(project, menu_), gamePalette(project)));
    emit changed();
}

void MenuView::select(int field) {
    field_ = hasIndex(menu_.fields, field) ? field : wholeWindow;
    document_.endMerge();
    update();
    emit changed();
}

QRectF MenuView::rectOf(const MenuField& part) const {
    const PixelBox box = menu_.boxOf(part);
    return toWidget().mapRect(QRectF(box.x, box.y, box.width, box.height));
}

void MenuView::paintEvent(QPaintEvent* event) {
    PictureView::paintEvent(event);
    QPainter painter(this);
    for (const MenuField& part : menu_.fields) {
        // The others can be seen anyway.
        if (part.kind == field_kind::hotArea || part.kind == field_kind::objectArea ||
            (part.kind != field_kind::off && underMouse())) {
            painter.setPen(QPen(withAlpha(part.kind == field_kind::hotArea ? QColor(255, 200, 60) : Qt::white, 130), 0,
                                Qt::DotLine));
            painter.drawRect(rectOf(part));
        }
    }
    if (field()) {
        const QRectF box = rectOf(*field());
        painter.setPen(QPen(themeColours().accent, 2));
        painter.drawRect(box);
        for (const QPointF corner : {box.topLeft(), box.topRight(), box.bottomLeft(), box.bottomRight()}) {
            painter.fillRect(QRectF(corner, corner).adjusted(-3, -3, 3, 3), Qt::white);
        }
    }
}

Qt::Edges MenuView::edgesAt(QPointF point) const {
    Qt::Edges edges;
    const QRectF box = field() ? rectOf(*field()) : QRectF();
    if (field() && box.adjusted(-gripReach, -gripReach, gripReach, gripReach).contains(point)) {
        // A small field must leave room to be moved by.
        const double inside = std::min({gripReach, box.width() / 4, box.height() / 4});
        edges.setFlag(Qt::LeftEdge, point.x() < box.left() + inside);
        edges.setFlag(Qt::RightEdge, point.x() > box.right() - inside);
        edges.setFlag(Qt::TopEdge, point.y() < box.top() + inside);
        edges.setFlag(Qt::BottomEdge, point.y() > box.bottom() - inside);
    }
    return edges;
}

void MenuView::mousePressEvent(QMouseEvent* event) {
    if (std::exchange(grip_, std::nullopt) || event->button() != Qt::LeftButton) {
        document_.cancel();
        return;
    }
    const QPointF at = toWidget().inverted().map(event->position());
    const std::vector<int> under = fieldsAt(menu_, {qFloor(at.x()), qFloor(at.y())});
    const Qt::Edges edges = edgesAt(event->position());
    const auto held = std::ranges::find(under, field_);
    int next = field_;
    if (!edges && held == under.end()) {
        next = under.empty() ? wholeWindow : under.front();
        select(next);
    } else if (!edges) {
        next = held + 1 == under.end() ? under.front() : held[1];
    }
    if (field()) {
        grip_ = Grip{event->position(), menu_.boxOf(*field()), edges, next};
    }
}

void MenuView::mouseMoveEvent(QMouseEvent* event) {
    if (!grip_) {
        setCursor(cursorFor(edgesAt(event->position())));
        update();
        return;
    }
    const QPointF moved = event->position() - grip_->start;
    if (!document_.isPreviewing() && moved.manhattanLength() <= 2) {
        return;
    }
    grip_->next = field_;
    try {
        Project edited = document_.committed();
        placeField(edited, place(), draggedBox(grip_->box, grip_->edges, (moved / toWidget().m11()).toPoint()),
                   hotAreas_);
        document_.preview([&](Project& project) { project = edited; });
    } catch (const Error& error) {
        // The field waits at the last safe place.
        actions_.announce(asSentence(QString::fromUtf8(error.what())));
    }
}

void MenuView::mouseReleaseEvent(QMouseEvent*) {
    if (const std::optional<Grip> grip = std::exchange(grip_, std::nullopt)) {
        document_.commit(grip->edges ? tr("Resize Field") : tr("Move Field"));
        select(grip->next);
    }
}

void MenuView::keyPressEvent(QKeyEvent* event) {
    const std::map<int, QPoint> arrows{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    if (event->key() == Qt::Key_Escape && std::exchange(grip_, std::nullopt)) {
        document_.cancel();
    } else if (arrows.contains(event->key()) && field()) {
        const PixelBox box =
            draggedBox(menu_.boxOf(*field()), {},
                       arrows.at(event->key()) * (event->modifiers().testFlag(Qt::ShiftModifier) ? 8 : 1));
        document_.apply(
            tr("Move Field"), [&](Project& project) { placeField(project, place(), box, hotAreas_); }, "nudge field");
    } else {
        PictureView::keyPressEvent(event);
    }
}

} // namespace raptor
