#include "core/pilot/WaveLoadout.h"
#include "tests/app/editor/PlayingTest.h"
#include "widgets/level/canvas/Minimap.h"
#include "widgets/level/pacing/PacingGraph.h"
#include "widgets/problems/CampaignChart.h"

#include <QHelpEvent>
#include <QToolTip>

namespace raptor::test {
namespace {

using enum Command;

class PacingView : public PlayingTest {
protected:
    /// Short levels: three gunners on row 135 of wave 1, and nine on rows 133 to 135 of wave 2.
    static Project gunners() {
        Project game = smallGame();
        editType(game, {0, 0}, [](EnemyType& type) {
            type.hits = 60;
            type.movespeed = 1;
            type.numguns = 1;
            type.shootcnt = 1;
            type.shootframe = 4;
            type.shootx[0] = 12;
            type.shooty[0] = 10;
        });
        for (const auto& [map, count] : {std::pair("MAP1G1_MAP", 3), std::pair("MAP2G1_MAP", 9)}) {
            std::vector<Actor> actors;
            actors.reserve(count);
            for (int index = 0; index < count; ++index) {
                actors.push_back({.column = 2 + index % 3 * 2, .row = 135 - index / 3});
            }
            editLevel(game, map, [&](Level& level) { level.setActors(actors); });
        }
        return game;
    }

    void openRated(const Project& game) {
        open(game);
        run(Pacing);
        choose("Difficulty", "Veteran");
    }

    RatingMonitor& ratings() {
        waitUntil([this] { return session().ratings.isIdle(); });
        return session().ratings;
    }

    const LevelRating& rated() { return *ratings().find({selection().map()}, selection().difficulty()); }

    QString headline() {
        ratings();
        return control("How hard the level is").findChild<ElidedLabel*>()->text();
    }

    PacingGraph& graph() { return control<PacingGraph>("Pacing"); }

    int worstStretch() {
        const std::array<double, stretchCount> curve = rated().shown.curve();
        return static_cast<int>(std::ranges::max_element(curve) - curve.begin());
    }

    Spot onGraph(int stretch) { return {graph(), QPointF(20, graph().yOf((stretch + 0.5) * stretchRows))}; }
};

TEST_F(PacingView, TheHeadlineFollowsEditsAndComparesWithTheOriginals) {
    openRated(gunners());
    EXPECT_EQ(headline(), "Veteran: about as hard as the original wave 1. Can be won.");
    EXPECT_EQ(rated().rating.danger(), rate(project(), "MAP1G1_MAP", Difficulty::Veteran, Skill::Regular)->danger());
    for (const Difficulty difficulty : pacedDifficulties) {
        EXPECT_EQ(ratings().find({"MAP1G1_MAP"}, difficulty)->rating.seeds(), usualSeeds);
    }

    const double before = rated().shown.danger();
    placeAt({{2, 134}, {4, 134}, {6, 134}, {2, 133}, {4, 133}, {6, 133}});
    EXPECT_TRUE(mentions({headline()}, "about as hard as wave 2"));
    EXPECT_GT(rated().shown.danger(), 1.5 * before);
    EXPECT_TRUE(mentions({graph().describeAt(0)}, "was"));

    // The originals stay the yardstick after a save.
    run(Save);
    restart();
    run(OpenFolder, {gameFolder()});
    run(Pacing);
    EXPECT_TRUE(mentions({headline()}, "about as hard as wave 2"));
    EXPECT_EQ(ratings().find({"MAP1G1_MAP", true}, Difficulty::Veteran)->shown.danger(), before);
}

TEST_F(PacingView, AChangeInsideTheNoiseIsNotShown) {
    openRated(gunners());
    run(NextLevel);
    const LevelRating before = rated();
    const QString words = headline();
    session().document.apply("Edit",
                             [](Project& game) { editType(game, {0, 0}, [](EnemyType& type) { ++type.hits; }); });
    ASSERT_NE(rated().rating.danger(), before.rating.danger());
    EXPECT_EQ(rated().shown.danger(), before.shown.danger());
    EXPECT_EQ(rated().shown.curve(), before.shown.curve());
    EXPECT_EQ(rated().shown.earlierDanger(), std::nullopt);
    EXPECT_EQ(headline(), words);
}

TEST_F(PacingView, PointingAtTheHeadlineTellsOfTheCurrentLevel) {
    openRated(gunners());
    run(NextLevel);
    const QString damage = QStringLiteral("takes %1 ±").arg(qRound(rated().shown.danger()));
    QWidget& bar = control("How hard the level is");
    QHelpEvent pointing(QEvent::ToolTip, {}, bar.mapToGlobal(QPoint()));
    QCoreApplication::sendEvent(&bar, &pointing);
    EXPECT_TRUE(mentions({QToolTip::text()}, damage));
}

TEST_F(PacingView, APeakNamesItsActorsAndIsWatchedAndTakenOver) {
    openRated(gunners());
    const int stretch = worstStretch();
    const QWidget& minimap = control("Minimap");
    EXPECT_EQ(graph().mapTo(&editor->window, QPointF(0, graph().yOf(0))).y(),
              minimap.mapTo(&editor->window, QPoint(0, stripMargins.top())).y());
    EXPECT_EQ(graph().height(), minimap.height());
    EXPECT_TRUE(
        mentions({graph().describeAt(graph().yOf(stretch * stretchRows + 5))}, "% from #0 SHIP_PIC of row 135"));
    click(onGraph(stretch), {}, Qt::RightButton);
    EXPECT_FALSE(selection().actors().empty());

    click(onGraph(stretch));
    EXPECT_TRUE(live().isWatching());
    EXPECT_TRUE(flyFrames(3).fire) << "the pilot holds the fire key";
    key("Return");
    EXPECT_FALSE(live().isWatching());
    EXPECT_EQ(flyFrames(2), Input());
    key("Esc");
    EXPECT_NE(session().runs.of("MAP1G1_MAP"), nullptr);
}

TEST_F(PacingView, TheWinCanBeWatchedAndLeavesTheUsersRunAlone) {
    openRated(gunners());
    ratings();
    pushButton("Watch the ace");
    EXPECT_TRUE(live().isWatching());
    EXPECT_EQ(live().run().script().loadout, waveLoadout(project(), "MAP1G1_MAP", Difficulty::Veteran));
    flyFrames(2);
    key("Esc");
    EXPECT_EQ(session().runs.of("MAP1G1_MAP"), nullptr);
}

TEST_F(PacingView, WhenNoPilotWinsItShowsWhatStayedAlive) {
    Project game = gunners();
    editType(game, {0, 1}, [](EnemyType& type) { type.flighty = {-200, -220}; });
    editLevel(game, "MAP1G1_MAP",
              [](Level& level) { level.setActors(std::array{Actor{.type = 1, .column = 4, .row = 138}}); });
    openRated(game);
    EXPECT_TRUE(mentions({headline()}, "No pilot won: #1 SHIP_PIC of row 138 stayed alive."));
    pushButton("Show what stopped the pilots");
    EXPECT_EQ(selectedPlaces(), (std::vector<CellPos>{{4, 138}}));
}

TEST_F(PacingView, ALevelThatMakesTheGameQuitGetsNoVerdict) {
    Project game = gunners();
    editLevel(game, "MAP1G1_MAP",
              [](Level& level) { level.setActors(std::vector<Actor>(enemyLimit + 1, {.column = 4, .row = 135})); });
    openRated(game);
    EXPECT_EQ(headline(), "Veteran: the game would quit in most flights. Problems says why.");
}

TEST_F(PacingView, AnyLevelIsTheGhostAndStatisticsShowTheCampaign) {
    openRated(gunners());
    ratings();
    const QImage plain = graph().grab().toImage();
    choose("The level whose danger is shown dashed", "wave 2, original");
    EXPECT_EQ(ratings().ghost(), (LevelVersion{"MAP2G1_MAP", true}));
    EXPECT_NE(graph().grab().toImage(), plain);

    run(Statistics);
    const int danger = qRound(ratings().find({"MAP2G1_MAP"}, Difficulty::Rookie)->shown.danger());
    EXPECT_TRUE(mentions({control<CampaignChart>("Danger of the campaign").describe(1)},
                         QString("Rookie: %1, originally %1").arg(danger)));
}

TEST_F(PacingView, AProblemThatTakesAPlayerCanBeWatched) {
    openCopyOf(own("play/game"));
    waitUntil([this] { return session().problems.isCurrent(); });
    click(rowOf("Problems", "zero-size-picture"));
    pushButton("Watch It Happen");
    EXPECT_TRUE(live().isWatching());
    waitUntil([this] { return flown().isOver(); });
    EXPECT_TRUE(mentions({screen().message().title}, "zero-size-picture"));
}

} // namespace
} // namespace raptor::test
