#include "widgets/problems/CampaignChart.h"

#include "widgets/document/Wording.h"
#include "widgets/kit/Strings.h"
#include "widgets/kit/Theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace raptor {

CampaignChart::CampaignChart(RatingMonitor& ratings, Project project)
    : ratings_(ratings), project_(std::move(project)), maps_(listMaps(project_)) {
    setAccessibleName(tr("Danger of the campaign"));
    setFixedHeight(210);
    setMouseTracking(true);
    connect(&ratings, &RatingMonitor::changed, this, qOverload<>(&QWidget::update));
}

QRectF CampaignChart::plotRect() const {
    return QRectF(rect()).adjusted(48, 28, 0, -22);
}

double CampaignChart::xOf(int index) const {
    return plotRect().left() + (index + 0.5) * plotRect().width() / countOf(maps_);
}

std::optional<double> CampaignChart::dangerOf(int index, bool isOriginal, Difficulty difficulty) const {
    const LevelRating* entry = ratings_.find({maps_[index].name, isOriginal}, difficulty);
    return entry && !entry->isStale && entry->rating.loads() ? std::optional(entry->shown.danger()) : std::nullopt;
}

int CampaignChart::chooseScale() const {
    double most = 1;
    for (int index = 0; index < countOf(maps_); ++index) {
        for (const Difficulty difficulty : pacedDifficulties) {
            most = std::max(
                {most, dangerOf(index, false, difficulty).value_or(0), dangerOf(index, true, difficulty).value_or(0)});
        }
    }
    return 200 * qCeil(std::min(most, 1e6) / 200);
}

void CampaignChart::paintAxes(QPainter& painter, int scale) const {
    const QRectF plot = plotRect();
    const ThemeColours& colours = themeColours();
    painter.fillRect(plot, colours.base);
    for (int quarter = 0; quarter <= 4; ++quarter) {
        const double y = plot.bottom() - quarter * plot.height() / 4;
        painter.setPen(colours.line);
        painter.drawLine(QLineF(plot.left(), y, plot.right(), y));
        painter.setPen(colours.muted);
        painter.drawText(QRectF(0, y - 10, plot.left() - 6, 20), Qt::AlignRight | Qt::AlignVCenter,
                         QString::number(scale / 4 * quarter));
    }
    for (int index = 0; index < countOf(maps_); ++index) {
        const MapSlot slot = maps_[index].slot;
        const bool hasSectors = maps_.front().slot.sector != maps_.back().slot.sector;
        painter.drawText(QRectF(xOf(index) - 40, plot.bottom(), 80, 22), Qt::AlignCenter,
                         hasSectors ? toQString(sectorName(slot.sector)).left(1) + QString::number(slot.wave)
                                    : tr("Wave %1").arg(slot.wave));
    }
    QRectF legend(0, 0, width(), 22);
    const auto add = [&](const QString& text, const QColor& colour) {
        QRectF used;
        painter.setPen(colour);
        painter.drawText(legend, Qt::AlignVCenter, text, &used);
        legend.setLeft(used.right() + 16);
    };
    add(tr("Danger: the damage that a regular pilot takes"), colours.text);
    for (const Difficulty difficulty : pacedDifficulties) {
        add(u'●' + (u' ' + difficultyTitle(difficulty)),
            difficultyColour(difficulty).darker(colours.base.lightness() > 128 ? 170 : 100));
    }
    add(ratings_.isIdle() ? tr("Dashed: the originals") : tr("Dashed: the originals · The pilots are flying…"),
        colours.muted);
}

void CampaignChart::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    const int scale = chooseScale();
    paintAxes(painter, scale);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Difficulty difficulty : pacedDifficulties) {
        for (const bool isOriginal : {true, false}) {
            QPolygonF line;
            for (int index = 0; index < countOf(maps_); ++index) {
                if (const std::optional<double> danger = dangerOf(index, isOriginal, difficulty)) {
                    line.append({xOf(index), plotRect().bottom() - *danger / scale * plotRect().height()});
                }
            }
            painter.setPen(
                QPen(difficultyColour(difficulty), isOriginal ? 1.2 : 2, isOriginal ? Qt::DashLine : Qt::SolidLine));
            painter.drawPolyline(line);
            painter.setPen(QPen(difficultyColour(difficulty), isOriginal ? 3 : 7, Qt::SolidLine, Qt::RoundCap));
            painter.drawPoints(line);
        }
    }
}

QString CampaignChart::describe(int index) const {
    QStringList lines{mapTitle(project_, maps_[index].name)};
    const auto figure = [](std::optional<double> danger) {
        return danger ? QString::number(qRound(*danger)) : QStringLiteral("–");
    };
    for (const Difficulty difficulty : pacedDifficulties) {
        lines << tr("%1: %2, originally %3")
                     .arg(difficultyTitle(difficulty), figure(dangerOf(index, false, difficulty)),
                          figure(dangerOf(index, true, difficulty)));
    }
    return lines.join(u'\n');
}

void CampaignChart::mouseMoveEvent(QMouseEvent* event) {
    const int index = qFloor((event->position().x() - plotRect().left()) / plotRect().width() * countOf(maps_));
    QToolTip::showText(event->globalPosition().toPoint(),
                       hasIndex(maps_, index) ? plainToolTip(describe(index)) : QString(), this);
}

} // namespace raptor
