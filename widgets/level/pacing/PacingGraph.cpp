#include "widgets/level/pacing/PacingGraph.h"

#include "core/edit/ActorEdits.h"
#include "core/pilot/Setbacks.h"
#include "core/sim/BuiltInPictures.h"
#include "widgets/document/Wording.h"
#include "widgets/kit/Pixels.h"
#include "widgets/kit/Theme.h"
#include "widgets/level/canvas/Minimap.h"
#include "widgets/level/pacing/PacingWords.h"

#include <QMouseEvent>
#include <QScreen>
#include <QToolTip>

namespace raptor {

namespace {

/// At the right, for the pickups.
constexpr int markColumn = 18;
constexpr int scaleHeight = 13;

/// The gates' colours are too pale for a light ground.
QColor inkOf(Difficulty difficulty, int darkening) {
    return difficultyColour(difficulty).darker(themeColours().base.lightness() > 128 ? darkening : 100);
}

} // namespace

PacingGraph::PacingGraph(const MapContext& context, const RatingMonitor& ratings, Runs& runs, MapViewport& canvas)
    : context_(context), ratings_(ratings), runs_(runs), canvas_(canvas) {
    setAccessibleName(tr("Pacing"));
    setFixedWidth(150);
    setMouseTracking(true);
    setCursor(Qt::PointingHandCursor);
    setContextMenuPolicy(Qt::PreventContextMenu);
    connect(&ratings, &RatingMonitor::changed, this, &PacingGraph::chooseScale);
    connect(&context.selection, &Selection::mapChanged, this, &PacingGraph::chooseScale);
    connect(&context.selection, &Selection::difficultyChanged, this, &PacingGraph::chooseScale);
    connect(&canvas, &MapViewport::viewChanged, this, qOverload<>(&QWidget::update));
}

const LevelRating* PacingGraph::current() const {
    return ratings_.find({context_.selection.map()}, context_.selection.difficulty());
}

QRect PacingGraph::plotRect() const {
    return rect().marginsRemoved(stripMargins).adjusted(0, 0, -4, 0);
}

double PacingGraph::yOf(double row) const {
    return plotRect().top() + row * plotRect().height() / mapRows;
}

int PacingGraph::rowAt(double y) const {
    return std::clamp(qFloor((y - plotRect().top()) * mapRows / plotRect().height()), 0, mapRows - 1);
}

/// By the root, or a boss would flatten all the rest.
double PacingGraph::xOf(double danger) const {
    return 1 + std::sqrt(std::min(1.0, danger / scale_)) * (plotRect().width() - markColumn - 2);
}

void PacingGraph::chooseScale() {
    // In few, large steps, so that the curves hold still.
    scale_ = 100;
    for (const LevelRating* entry : {current(), ratings_.find({context_.selection.map()}, Difficulty::Elite),
                                     ratings_.find(ratings_.ghost(), context_.selection.difficulty())}) {
        while (entry && scale_ < std::ranges::max(entry->shown.curve()) && scale_ < 800) {
            scale_ *= 2;
        }
    }
    update();
}

QPolygonF PacingGraph::curveOf(const LevelRating& entry) const {
    const std::array<double, stretchCount>& curve = entry.shown.curve();
    QPolygonF line{{xOf(curve.front()), yOf(0)}};
    for (int stretch = 0; stretch < stretchCount; ++stretch) {
        line.append({xOf(curve[stretch]), yOf((stretch + 0.5) * stretchRows)});
    }
    return line << QPointF(xOf(curve.back()), yOf(mapRows));
}

void PacingGraph::paintEvent(QPaintEvent*) {
    if (!context_.selection.level()) {
        return;
    }
    QPainter painter(this);
    QFont small = font();
    small.setPixelSize(10);
    painter.setFont(small);
    const QRectF plot = plotRect();
    painter.fillRect(plot, themeColours().base);
    // The scale's numbers cover the last few rows, where nothing spawns.
    const QRect aboveScale = plotRect().adjusted(0, 0, 0, -scaleHeight);
    clipForSpeed(painter, aboveScale);
    if (const LevelRating* entry = current()) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(overBase(difficultyColour(context_.selection.difficulty()), 60));
        painter.drawPolygon(curveOf(*entry) << QPointF(0, yOf(mapRows)) << QPointF(0, yOf(0)));
    }
    painter.setClipping(false);
    const QRectF visible = canvas_.visibleArea();
    painter.fillRect(
        QRectF(QPointF(0, yOf(visible.top() / tileSize)), QPointF(plot.right(), yOf(visible.bottom() / tileSize))) &
            plot,
        withAlpha(themeColours().accent, 45));
    if (pointedStretch_) {
        painter.fillRect(QRectF(0, yOf(*pointedStretch_ * stretchRows), plot.width(), plot.height() / stretchCount),
                         withAlpha(themeColours().text, 28));
    }
    paintScale(painter);
    clipForSpeed(painter, aboveScale);
    paintCurves(painter);
    painter.setClipping(false);
    if (const LevelRating* entry = current(); entry && entry->landmarks) {
        paintBands(painter, *entry->landmarks);
        paintMarks(painter, *entry);
    }
    paintFigures(painter);
}

void PacingGraph::paintScale(QPainter& painter) const {
    const QRect plot = plotRect();
    painter.setPen(themeColours().muted);
    for (const int danger : {10, 50, 100, 400}) {
        if (const int x = qRound(xOf(danger)); danger <= scale_ && (danger != 50 || scale_ <= 200)) {
            painter.fillRect(x, plot.top(), 1, plot.height() - scaleHeight, overBase(themeColours().text, 35));
            texts_.draw(painter, QRect(x - 15, plot.bottom() + 1 - scaleHeight, 31, scaleHeight), Qt::AlignHCenter,
                        QString::number(danger));
        }
    }
}

void PacingGraph::paintCurves(QPainter& painter) const {
    const Difficulty chosen = context_.selection.difficulty();
    painter.setRenderHint(QPainter::Antialiasing);
    // Qt strokes a hairline many times faster than any wider line, so a bold curve is made of several.
    const auto paintCurve = [&](const LevelRating& entry, const QColor& colour, double width, Qt::PenStyle style) {
        const double pixel = 1 / devicePixelRatioF();
        const int strands = qRound(width / pixel);
        const QPolygonF curve = curveOf(entry).translated(QPointF(pixel, pixel) * (1 - strands) / 2);
        painter.setPen(QPen(colour, 0, style));
        for (int strand = 0; strand < strands * strands; ++strand) {
            painter.drawPolyline(curve.translated(QPointF(QPoint(strand % strands, strand / strands)) * pixel));
        }
    };
    if (const LevelRating* ghost = ratings_.find(ratings_.ghost(), chosen)) {
        paintCurve(*ghost, overBase(themeColours().text, 210), 1, Qt::DashLine);
    }
    for (const Difficulty difficulty : difficulties) {
        const LevelRating* entry = ratings_.find({context_.selection.map()}, difficulty);
        if (entry && (difficulty != Difficulty::Training || difficulty == chosen)) {
            paintCurve(*entry, inkOf(difficulty, 125), difficulty == chosen ? 2 : 1, Qt::SolidLine);
        }
    }
}

void PacingGraph::paintBands(QPainter& painter, const Landmarks& landmarks) const {
    const auto paintBand = [&](Landmarks::Rows rows, const QString& text, const QColor& colour) {
        const QRectF band(QPointF(0, yOf(rows.top)), QPointF(plotRect().width(), yOf(rows.bottom + 1)));
        painter.fillRect(QRectF(band.right() - 3, band.top(), 3, band.height()), colour);
        // On a plate, since a boss's curves reach this far.
        QRectF plate(QPointF(), painter.fontMetrics().size(0, text));
        plate.moveCenter(band.center());
        plate.moveRight(band.right() - markColumn - 2);
        painter.fillRect(plate.toRect(), themeColours().base);
        painter.setPen(colour);
        texts_.draw(painter, plate, Qt::AlignRight, text);
    };
    for (const Landmarks::Rows rows : landmarks.quiet) {
        paintBand(rows, tr("quiet"), themeColours().accent);
    }
    std::optional<int> lastTop;
    for (const Landmarks::Boss& boss : landmarks.bosses) {
        // Those that fight together share a label.
        paintBand(boss.rows, lastTop && *lastTop <= boss.rows.bottom ? QString() : tr("Boss"), themeColours().text);
        lastTop = boss.rows.top;
    }
}

void PacingGraph::paintMarks(QPainter& painter, const LevelRating& entry) const {
    for (const Landmarks::Drop& drop : entry.landmarks->drops) {
        const QRectF box(plotRect().width() - markColumn, yOf(drop.row + 0.5) - 7, 14, 14);
        if (drawFitted(painter, context_.artwork.picture(builtin::pickups[numberOf(drop.gear)].first), box).isEmpty()) {
            painter.fillRect(box.adjusted(4, 4, -4, -4), themeColours().good);
        }
    }
    painter.setPen(QPen(themeColours().text, 2));
    const Setbacks setbacks(entry.win ? std::span(entry.win->losses) : std::span<const Sortie>());
    for (const Setbacks::Death& death : setbacks.deaths) {
        const QRectF cross(4, yOf(death.row + 0.5) - 4, 8, 8);
        painter.drawLines({QLineF(cross.topLeft(), cross.bottomRight()), QLineF(cross.topRight(), cross.bottomLeft())});
    }
}

void PacingGraph::paintFigures(QPainter& painter) const {
    QRectF box(0, 0, plotRect().width() / static_cast<double>(pacedDifficulties.size()), plotRect().top());
    for (const Difficulty difficulty : pacedDifficulties) {
        if (const LevelRating* entry = ratings_.find({context_.selection.map()}, difficulty)) {
            const std::optional<double> earlier = entry->shown.earlierDanger();
            const QString trend = !earlier ? QString() : QString(entry->shown.danger() > *earlier ? u'▲' : u'▼');
            painter.setPen(inkOf(difficulty, 170));
            texts_.draw(
                painter, box, Qt::AlignHCenter,
                tr("%1 %2%3").arg(difficultyTitle(difficulty).left(1)).arg(qRound(entry->shown.danger())).arg(trend));
        }
        box.translate(box.width(), 0);
    }
}

QString PacingGraph::describeAt(double y) const {
    QStringList lines;
    if (y < plotRect().top()) {
        lines << tr("Danger: the damage that a regular pilot takes in the whole level");
        for (const Difficulty difficulty : pacedDifficulties) {
            if (const LevelRating* entry = ratings_.find({context_.selection.map()}, difficulty)) {
                const QString now = tr("%1: %2").arg(difficultyTitle(difficulty)).arg(qRound(entry->shown.danger()));
                const std::optional<double> earlier = entry->shown.earlierDanger();
                lines << (earlier ? tr("%1, was %2").arg(now).arg(qRound(*earlier)) : now);
            }
        }
        lines << tr("A figure moves only when an edit changes it by more than chance would.");
    } else if (const LevelRating* entry = current(); entry && entry->rating.loads()) {
        const int stretch = rowAt(y) / stretchRows;
        lines << describeStretch(*entry, context_.selection.difficulty(), stretch);
        const Landmarks landmarks = entry->landmarks.value_or(Landmarks());
        for (const Landmarks::Drop& drop : landmarks.drops) {
            if (drop.row / stretchRows == stretch) {
                lines << tr("Pickup on row %1: %2").arg(drop.row).arg(coreText(factsOf(drop.gear).name));
            }
        }
        lines << tr("Click: watch a pilot fly it · Right-click: select those actors");
    }
    return lines.join(u'\n');
}

void PacingGraph::mouseMoveEvent(QMouseEvent* event) {
    const double y = event->position().y();
    pointedStretch_ = y < plotRect().top() ? std::nullopt : std::optional(rowAt(y) / stretchRows);
    // Beside the graph, so that it does not hide what it is about.
    const QString text = describeAt(y);
    // Where it would leave the screen, Qt would put it under the pointer, which closes it.
    const int tipWidth = QFontMetrics(QToolTip::font()).size(0, text).width() + 32;
    const bool fitsRight = mapToGlobal(QPoint(width() + tipWidth, 0)).x() < screen()->geometry().right();
    QToolTip::showText(mapToGlobal(QPoint(fitsRight ? width() : -tipWidth, qRound(y) - 24)),
                       text.isEmpty() ? text
                                      : QStringLiteral("<p style='white-space:pre'>%1</p>").arg(text.toHtmlEscaped()),
                       this, rect(), 60'000);
    update();
}

void PacingGraph::leaveEvent(QEvent*) {
    pointedStretch_.reset();
    update();
}

void PacingGraph::wheelEvent(QWheelEvent* event) {
    canvas_.scrollBy({0, -event->angleDelta().y() * 2});
}

void PacingGraph::mousePressEvent(QMouseEvent* event) {
    const LevelRating* entry = current();
    Selection& selection = context_.selection;
    if (!entry || !selection.level() || event->position().y() < plotRect().top()) {
        return;
    }
    const int stretch = rowAt(event->position().y()) / stretchRows;
    const FlightOptions options{selection.difficulty()};
    if (event->button() == Qt::RightButton) {
        canvas_.centreOn((stretch + 0.5) * stretchRows * tileSize);
        const ActorIds culprits = actorsNumbered(*entry, numbersOf(entry->rating.culprits(stretch)));
        selection.show({.actors = existingActors(*selection.level(), culprits)});
    } else if (const auto flight = typicalFlight(Flight(context_.document.committed(), selection.map(), options),
                                                 entry->rating, stretch)) {
        QToolTip::hideText();
        runs_.play({.frame = flight->firstFrame,
                    .earlier = FlownRun{flight->script, options},
                    .pilot = tr("the regular pilot")});
    }
}

} // namespace raptor
