#pragma once

#include "core/project/Campaign.h"
#include "widgets/document/RatingMonitor.h"

#include <QWidget>

namespace raptor {

/// The danger of every wave on each difficulty, with the originals' dashed. It fills in as the pilots fly.
class CampaignChart : public QWidget {
    Q_OBJECT

public:
    CampaignChart(RatingMonitor& ratings, Project project);

    /// What pointing at a wave tells.
    QString describe(int index) const;

protected:
    void showEvent(QShowEvent*) override { ratings_.setCampaignShown(true); }
    void hideEvent(QHideEvent*) override { ratings_.setCampaignShown(false); }
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QRectF plotRect() const;
    double xOf(int index) const;
    std::optional<double> dangerOf(int index, bool isOriginal, Difficulty difficulty) const;
    /// The danger at the top, a multiple of four round steps.
    int chooseScale() const;
    void paintAxes(QPainter& painter, int scale) const;

    RatingMonitor& ratings_;
    Project project_;
    std::vector<MapEntry> maps_;
};

} // namespace raptor
