#include "widgets/problems/StatisticsDialog.h"

#include "core/project/Campaign.h"
#include "core/sim/Summary.h"
#include "widgets/document/Wording.h"
#include "widgets/kit/Layouts.h"
#include "widgets/kit/Progress.h"
#include "widgets/kit/Theme.h"
#include "widgets/problems/CampaignChart.h"

#include <QDialog>
#include <QHeaderView>
#include <QTableView>
#include <QTableWidget>

namespace raptor {
namespace {

using LevelFigures = std::array<LevelStats, difficulties.size()>;

struct Measure {
    QString title;
    std::int64_t (*of)(const LevelStats&);
    /// What the game allows, if it has a limit.
    std::optional<int> limit;
};

void fillMeasure(QTableWidget& table, int firstColumn, const Measure& measure, std::span<const MapEntry> maps,
                 std::span<const LevelFigures> figures) {
    std::int64_t most = 1;
    for (const LevelFigures& level : figures) {
        most = std::max(most, measure.of(std::ranges::max(level, {}, measure.of)));
    }
    for (int offset = 0; offset < countOf(difficulties); ++offset) {
        const QString difficulty = coreText(difficultyName(difficulties[offset]));
        table.setHorizontalHeaderItem(firstColumn + offset, new QTableWidgetItem(measure.title + u'\n' + difficulty));
        for (int row = 0; row < countOf(maps); ++row) {
            const std::int64_t value = measure.of(figures[row][offset]);
            const bool isPlayed =
                difficulties[offset] != Difficulty::Training || maps[row].slot.wave <= lastTrainingWave;
            auto* item = new QTableWidgetItem(isPlayed ? QLocale().toString(qint64{value}) : QStringLiteral("–"));
            item->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
            const ThemeColours& colours = themeColours();
            const bool isOver = measure.limit && value > *measure.limit;
            const double share = isPlayed ? std::max(0.0, static_cast<double>(value) / static_cast<double>(most)) : 0;
            item->setBackground(withAlpha(isOver                 ? colours.error
                                          : firstColumn % 8 == 0 ? colours.accent
                                                                 : colours.good,
                                          qRound(share * 120)));
            table.setItem(row, firstColumn + offset, item);
        }
    }
}

} // namespace

void showStatistics(const Document& document, Selection& selection, RatingMonitor& ratings, QWidget* parent) {
    const std::vector<MapEntry> maps = listMaps(document.project());
    std::vector<LevelFigures> figures;
    const auto fly = [&, project = document.project()](const ProgressReport& report) {
        while (figures.size() < maps.size() && report(static_cast<double>(countOf(figures)) / countOf(maps))) {
            figures.push_back(levelStats(project, maps[figures.size()].name));
        }
    };
    if (!runWithProgress(QObject::tr("Flying every level"), fly)) {
        return;
    }

    const std::array<Measure, 4> measures{{
        {QObject::tr("Enemies"), [](const LevelStats& stats) -> std::int64_t { return stats.enemies; }, {}},
        {QObject::tr("Peak"), [](const LevelStats& stats) -> std::int64_t { return stats.peakAlive; }, enemyLimit},
        {QObject::tr("Hit points"), [](const LevelStats& stats) { return stats.hitPoints; }, {}},
        {QObject::tr("Bounty"), [](const LevelStats& stats) { return stats.bounty; }, {}},
    }};
    auto* table =
        named(new QTableWidget(countOf(maps), countOf(measures) * countOf(difficulties)), QObject::tr("Statistics"));
    table->setToolTip({});
    table->setEditTriggers(QTableView::NoEditTriggers);
    table->setTabKeyNavigation(false);
    for (int index = 0; index < countOf(measures); ++index) {
        fillMeasure(*table, index * countOf(difficulties), measures[index], maps, figures);
    }
    for (int row = 0; row < countOf(maps); ++row) {
        table->setVerticalHeaderItem(row, new QTableWidgetItem(mapTitle(document.project(), maps[row].name)));
    }
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);

    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(QObject::tr("Statistics"));
    QLabel* note = noteLabel(
        QObject::tr(
            "The table is from a flight in which the player never fires. The peak is the most enemies alive at once; "
            "the game quits above %1. Double-click a cell to go there.")
            .arg(enemyLimit));
    dialog->setLayout(
        column({new CampaignChart(ratings, document.project()), table, row({{note, 1}, dialogButtons(dialog)})},
               dialogMargin));
    dialog->resize(std::min(1340, parent->window()->width() - 20), std::min(386 + 30 * countOf(maps), 700));
    QObject::connect(table, &QTableWidget::cellActivated, dialog, [&selection, dialog, maps](int row, int column) {
        dialog->accept();
        selection.setDifficulty(difficulties[column % countOf(difficulties)], false);
        selection.show({.map = maps[row].name});
    });
    openDialog(dialog);
}

} // namespace raptor
