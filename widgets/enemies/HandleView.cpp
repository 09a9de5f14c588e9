#include "widgets/enemies/HandleView.h"

#include "core/project/Edits.h"
#include "widgets/kit/Theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace raptor {
namespace {

constexpr double radius = 8;

} // namespace

HandleView::HandleView(Document& document, const Selection& selection, const Artwork& artwork, QString moveLabel,
                       QWidget* parent)
    : QWidget(parent), document_(document), selection_(selection), artwork_(artwork), moveLabel_(std::move(moveLabel)) {
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMinimumSize(200, 120);
    connect(this, &HandleView::changed, this, qOverload<>(&QWidget::update));
    connect(&selection, &Selection::typeChanged, this, [this] { select(-1); });
    connect(&document, &Document::interrupted, this, [this] { grip_.reset(); });
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (change.types || change.others) {
            emit changed();
        }
    });
}

void HandleView::select(int handle) {
    selected_ = handle;
    document_.endMerge();
    emit changed();
}

QPointF HandleView::widgetPoint(int handle) const {
    const QPointF point = toWidget().map(QPointF(handles().at(handle)));
    return {std::clamp(point.x(), radius, width() - radius), std::clamp(point.y(), radius, height() - radius)};
}

bool HandleView::edit(const QString& label, const std::function<void(EnemyType&)>& change, const QString& mergeKey) {
    return document_.apply(label, [&](Project& project) { editType(project, selection_.type(), change); }, mergeKey);
}

void HandleView::moveSelected(QPoint to) {
    if (selected() >= 0) {
        edit(moveLabel_, [&](EnemyType& type) { moveHandle(type, selected_, to); }, moveLabel_);
    }
}

void HandleView::paintHandle(QPainter& painter, int handle, const QString& text, const QColor& colour) const {
    const bool isSelected = handle == selected_;
    const QPointF centre = widgetPoint(handle);
    QFont font = painter.font();
    font.setPixelSize(10);
    font.setBold(true);
    painter.setFont(font);
    painter.setPen(isSelected ? QPen(themeColours().text, 2) : QPen(QColor(0, 0, 0, 160), 1));
    painter.setBrush(colour);
    painter.drawEllipse(centre, radius, radius);
    painter.setPen(QColor(16, 18, 22));
    painter.drawText(QRectF(centre, centre), Qt::AlignCenter | Qt::TextDontClip, text);
}

int HandleView::handleAt(QPointF point) const {
    const auto isHit = [&](int handle) { return QLineF(widgetPoint(handle), point).length() <= radius + 2; };
    if (selected() >= 0 && isHit(selected_)) {
        return selected_;
    }
    for (int handle = countOf(handles()) - 1; handle >= 0; --handle) {
        if (isHit(handle)) {
            return handle;
        }
    }
    return -1;
}

void HandleView::mousePressEvent(QMouseEvent* event) {
    if (std::exchange(grip_, std::nullopt)) {
        document_.cancel();
        return;
    }
    select(handleAt(event->position()));
    if (selected_ >= 0 && event->button() == Qt::RightButton) {
        removeSelected();
    } else if (selected_ >= 0 && event->button() == Qt::LeftButton) {
        grip_ = widgetPoint(selected_) - event->position();
        pressedAt_ = event->position();
    }
}

void HandleView::mouseMoveEvent(QMouseEvent* event) {
    if (!grip_) {
        setCursor(handleAt(event->position()) >= 0 ? Qt::PointingHandCursor : Qt::ArrowCursor);
        return;
    }
    // A click must not move the handle, even with snapping on.
    if (document_.isPreviewing() || (event->position() - pressedAt_).manhattanLength() > 2) {
        const QPoint to = snapped(toWidget().inverted().map(event->position() + *grip_).toPoint());
        document_.preview([&](Project& project) {
            editType(project, selection_.type(), [&](EnemyType& type) { moveHandle(type, selected_, to); });
        });
    }
}

void HandleView::mouseReleaseEvent(QMouseEvent*) {
    if (std::exchange(grip_, std::nullopt)) {
        document_.commit(moveLabel_);
    }
}

void HandleView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && type() && handleAt(event->position()) < 0) {
        addAt(snapped(toWidget().inverted().map(event->position()).toPoint()));
    } else if (!grip_) {
        mousePressEvent(event);
    }
}

void HandleView::keyPressEvent(QKeyEvent* event) {
    const std::map<int, QPoint> arrows{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    const int count = countOf(handles());
    if (event->key() == Qt::Key_Escape && std::exchange(grip_, std::nullopt)) {
        document_.cancel();
    } else if ((event->key() == Qt::Key_PageDown || event->key() == Qt::Key_PageUp) && count > 0) {
        select((selected() + (event->key() == Qt::Key_PageDown ? 1 : count - 1) + count) % count);
    } else if (arrows.contains(event->key()) && selected() >= 0) {
        moveSelected(handles()[selected_] +
                     arrows.at(event->key()) * (event->modifiers().testFlag(Qt::ShiftModifier) ? 8 : 1));
    } else if ((event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace) && selected() >= 0) {
        removeSelected();
    } else {
        QWidget::keyPressEvent(event);
    }
}

bool HandleView::event(QEvent* event) {
    // Here Delete means the handle, never the whole enemy type.
    if (event->type() == QEvent::ShortcutOverride) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        event->setAccepted(key == Qt::Key_Delete || key == Qt::Key_Backspace);
        return event->isAccepted();
    }
    return QWidget::event(event);
}

} // namespace raptor
