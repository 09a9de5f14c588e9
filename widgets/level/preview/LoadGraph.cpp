#include "widgets/level/preview/LoadGraph.h"

#include "widgets/document/Wording.h"
#include "widgets/kit/Pixels.h"
#include "widgets/kit/Theme.h"
#include "widgets/level/canvas/Minimap.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace raptor {
namespace {

/// Where the limits of both enemies and shots lie, as a part of the width.
constexpr double limitAt = 0.85;
constexpr int nearLimit = enemyLimit - 4;

QColor colourOf(int enemies) {
    const ThemeColours& colours = themeColours();
    return enemies > enemyLimit ? colours.error : enemies > nearLimit ? colours.warning : colours.accent;
}

int yIn(const QRect& plot, int frame) {
    const int middle = std::max(0, lastScrollFrame - frame + screenHeight / 2);
    return plot.top() + middle * plot.height() / mapPixelHeight;
}

} // namespace

LoadGraph::LoadGraph(LevelFlight& player, QWidget* parent) : QWidget(parent), player_(player) {
    setAccessibleName(tr("Load graph"));
    setFixedWidth(52);
    setCursor(Qt::PointingHandCursor);
    connect(&player, &FlightPlayer::frameChanged, this, qOverload<>(&QWidget::update));
}

QRect LoadGraph::plotRect() const {
    return rect().marginsRemoved(stripMargins).adjusted(0, 0, -4, 0);
}

int LoadGraph::yOf(int frame) const {
    return yIn(plotRect(), frame);
}

int LoadGraph::frameAt(double y) const {
    const double middle = (y - plotRect().top()) / plotRect().height() * mapPixelHeight;
    return std::clamp(lastScrollFrame + screenHeight / 2 - qRound(middle), 1,
                      std::max(1, player_.reference()->lastFrame()));
}

std::vector<FrameLoad> LoadGraph::loadByLine() const {
    std::vector<FrameLoad> lines(std::max(height(), yOf(0) + 1));
    const std::vector<FrameLoad>& load = player_.reference()->summary().load;
    const QRect plot = plotRect();
    for (int frame = 1; frame < countOf(load); ++frame) {
        FrameLoad& line = lines[std::max(0, yIn(plot, frame))];
        line = {std::max(line.enemies, load[frame].enemies), std::max(line.shots, load[frame].shots)};
    }
    return lines;
}

void LoadGraph::paintEvent(QPaintEvent*) {
    if (!player_.reference()) {
        return;
    }
    QPainter painter(this);
    clipForSpeed(painter, rect());
    const ThemeColours& colours = themeColours();
    const QRect plot = plotRect();
    const double limit = plot.width() * limitAt;
    painter.fillRect(plot, colours.base);
    const std::vector<FrameLoad> lines = loadByLine();
    QPolygonF shots;
    for (int top = plot.top(), y = top; y <= plot.bottom(); ++y) {
        if (const int enemies = lines[y].enemies; y == plot.bottom() || lines[y + 1].enemies != enemies) {
            const int width = std::min(plot.width(), qRound(limit * enemies / enemyLimit));
            painter.fillRect(0, top, width, y + 1 - top, overBase(colourOf(enemies), 200));
            top = y + 1;
        }
        if (y == plot.top() || y == plot.bottom() || lines[y].shots != lines[y - 1].shots ||
            lines[y].shots != lines[y + 1].shots) {
            shots.append({limit * lines[y].shots / shotLimit, y + 0.5});
        }
    }
    painter.setPen(overBase(colours.text, 170));
    painter.drawPolyline(shots);
    painter.setPen(QPen(colours.error, 1, Qt::DotLine));
    painter.drawLine(QLineF(limit, plot.top(), limit, plot.bottom()));

    if (const std::optional<FrameRange>& loop = player_.loop()) {
        painter.fillRect(QRect(QPoint(0, yOf(loop->last)), QPoint(plot.right(), yOf(loop->first))),
                         withAlpha(colours.text, 35));
    }
    painter.fillRect(0, yOf(player_.frame()) - 1, plot.width(), 2, gateColour(gate::medium));

    const int peak = player_.reference()->summary().peakEnemies;
    QFont small = font();
    small.setPixelSize(11);
    painter.setFont(small);
    painter.setPen(peak > nearLimit ? colourOf(peak) : colours.muted);
    texts_.draw(painter, QRect(0, 0, plot.width(), plot.top()), Qt::AlignHCenter,
                tr("%1/%2").arg(peak).arg(enemyLimit));
}

void LoadGraph::mouseMoveEvent(QMouseEvent* event) {
    if (player_.reference()) {
        emit scrubbed();
        const bool isOnPeak = event->position().y() < plotRect().top() && event->type() == QEvent::MouseButtonPress;
        player_.goTo(isOnPeak ? player_.reference()->summary().peakFrame : frameAt(event->position().y()));
    }
}

bool LoadGraph::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip || !player_.reference()) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const std::vector<FrameLoad> lines = loadByLine();
    const FrameLoad load = lines[std::clamp(help->y(), 0, countOf(lines) - 1)];
    const QString text =
        help->y() < plotRect().top()
            ? tr("The most enemies alive at once. The game quits above %1.\nClick to go there.").arg(enemyLimit)
            : tr("At %1\nEnemies (bars): %2 of %3\nShots (line): %4 of %5")
                  .arg(clockText(frameAt(help->y()) / framesPerSecond))
                  .arg(load.enemies)
                  .arg(enemyLimit)
                  .arg(load.shots)
                  .arg(shotLimit);
    QToolTip::showText(help->globalPos(), text, this);
    return true;
}

} // namespace raptor
