#include "core/project/Edits.h"
#include "core/sim/Recordings.h"
#include "tests/support/SmallGame.h"
#include "tests/support/TestData.h"

namespace raptor::test {
namespace {

/// Inside a test, `Run` is a member of GoogleTest's.
using PlayedRun = raptor::Run;

constexpr TypeRef gunTurret{0, 2};

const Project& playGame() {
    static const Project game = readProject(ownData("play/game"));
    return game;
}

Input weaving(int frame) {
    return {.left = frame % 50 < 20,
            .right = frame % 50 >= 25,
            .up = frame % 70 < 9,
            .fire = true,
            .cycle = frame % 90 == 0};
}

void weave(PlayedRun& run, int lastFrame) {
    while (run.flight().frame() < lastFrame && run.step(weaving(run.flight().frame()))) {
    }
}

Loadout armed() {
    return {.items = {Gear::MachineGuns, Gear::DumbfireMissiles, Gear::Minigun}, .invulnerable = true};
}

TEST(Play, ACopyCarriesOnByItself) {
    Flight flight = startPlay(Flight(playGame(), "MAP1G1_MAP"), {armed()});
    flight.step({.fire = true});
    Flight copy = flight;
    EXPECT_TRUE(copy == flight);
    copy.step({.left = true});
    EXPECT_EQ(flight.frame(), 1);
    Flight other = flight;
    other.step({.right = true});
    flight.step({.left = true});
    EXPECT_TRUE(copy == flight);
    EXPECT_FALSE(other.state() == flight.state());
}

TEST(Play, LooksNeverChangeTheGame) {
    const Flight loaded(playGame(), "MAP1G1_MAP");
    PlayedRun varied(loaded, {armed()}, {.looks = Looks::Varied});
    weave(varied, 400);
    const PlayedRun bare(loaded, varied.script(), {.looks = Looks::Off});
    EXPECT_GT(varied.report().kills, 0);
    EXPECT_EQ(bare.flight().enemies(), varied.flight().enemies());
    EXPECT_EQ(bare.flight().state().generator, varied.flight().state().generator);
    EXPECT_EQ(bare.flight().state().credits, varied.flight().state().credits);
    EXPECT_TRUE(bare.flight().scenery().effects().empty());
    EXPECT_FALSE(varied.flight().scenery().effects().empty());
}

TEST(PlayedRun, RewindsToTheVeryStateThatItHad) {
    PlayedRun run(Flight(playGame(), "MAP1G1_MAP"), {armed()});
    std::map<int, Flight> earlier{{0, run.flight()}};
    for (const int frame : {127, 128, 129, 300}) {
        weave(run, frame);
        earlier.emplace(frame, run.flight());
    }
    run.step({.down = true});
    for (const int frame : {300, 129, 128, 127}) {
        run.rewind(run.flight().frame() - frame);
        EXPECT_TRUE(run.flight() == earlier.at(frame)) << frame;
        EXPECT_EQ(run.script().frames.size(), frame);
    }
    weave(run, 300);
    EXPECT_TRUE(run.flight() == earlier.at(300));
    run.rewind(9999);
    EXPECT_TRUE(run.flight() == earlier.at(0));
}

TEST(PlayedRun, FromARowItMeetsWhatThePreviewShows) {
    const int start = startFrameForRow(97);
    const Flight loaded(smallGame(), "MAP1G1_MAP");
    const Flight preview = Timeline(smallGame(), "MAP1G1_MAP").at(start);
    PlayedRun run(loaded, {newPilot(), start});
    ASSERT_FALSE(preview.enemies().empty());
    EXPECT_TRUE(std::ranges::equal(run.flight().enemies(), preview.enemies(), {}, &Enemy::position, &Enemy::position));
    EXPECT_EQ(rowReached(run.flight()), 106);

    weave(run, start + 200);
    const Timeline replay(loaded, parseInputScript(writeInputScript(run.script())));
    EXPECT_TRUE(replay.at(replay.lastFrame()) == run.flight());
    EXPECT_TRUE(replay.at(start) == run.beginning());
    EXPECT_FALSE(replay.at(start - 1).isPlayed());
    EXPECT_EQ(replay.report().trail, run.report().trail);
    EXPECT_EQ(countOf(replay.summary().load), start + 201);
}

TEST(PlayedRun, ALateStartIsSafeForASecond) {
    Project game = smallGame();
    editType(game, gunTurret, [](EnemyType& type) { type.shoot_type[0] = static_cast<int>(ShotKind::Laser); });
    Level level;
    level.setActors(std::array{Actor{.type = gunTurret.type, .column = 4, .row = 138}});
    PlayedRun run(Flight(game, level), {newPilot(), 220});
    while (run.flight().state().energy == newPilot().energy && run.step({})) {
    }
    const RunReport report = run.report();
    ASSERT_FALSE(report.hits.empty());
    EXPECT_GT(report.hits[0].frame, 220 + safeStartFrames);
    EXPECT_LE(report.hits[0].frame, 220 + safeStartFrames + 2);
    EXPECT_EQ(report.hits[0].cause, HitCause::Laser);
}

TEST(PlayedRun, ARowAboveTheEndStartsAtTheLastEnemies) {
    Level level;
    level.setActors(std::array{Actor{.row = 130}, Actor{.row = 120}});
    const PlayedRun run(Flight(smallGame(), level), {newPilot(), startFrameForRow(10)});
    EXPECT_EQ(run.script().start, startFrameForRow(120));
    EXPECT_FALSE(run.flight().isOver());
}

TEST(PlayedRun, AFaultEndsItButOneBeforeItsStartDoesNot) {
    Level level;
    std::vector<Actor> actors(35, {.row = 130});
    actors.push_back({.type = 1, .row = 20});
    level.setActors(actors);
    const Flight loaded(smallGame(), level);
    PlayedRun run(loaded);
    weave(run, 1000);
    const Fault failure = run.report().failure.value_or(Fault{});
    EXPECT_EQ(failure.code, FaultCode::EnemyOverflow);
    EXPECT_EQ(failure.frame, frameOfTriggerRow(130));
    run.rewind(1);
    EXPECT_FALSE(run.flight().isOver());
    EXPECT_FALSE(PlayedRun(loaded, {newPilot(), 1000}).flight().isOver());

    level.setActors(std::array{Actor{.type = 99}});
    EXPECT_EQ(PlayedRun(Flight(smallGame(), level), {newPilot(), 1000}).flight().outcome(), Outcome::Failed);
    EXPECT_EQ(Timeline(Flight(smallGame(), "MAP9G1_MAP"), {newPilot(), 1000}).at(5).outcome(), Outcome::Failed);
}

TEST(PlayedRun, GoesOnPastTheEndOfTheReferenceFlight) {
    PlayedRun run(Flight(smallGame(), "MAP2G1_MAP"), {{.items = {}}, lastScrollFrame});
    weave(run, lastFlightFrame + 10);
    EXPECT_EQ(run.flight().frame(), lastFlightFrame + 10);
    EXPECT_FALSE(run.flight().isOver());
}

TEST(RunReport, TellsOfHitsKillsAndPickups) {
    Project game = smallGame();
    editType(game, gunTurret, [](EnemyType& type) {
        type.bonus = numberOf(Gear::Credits35200);
        type.money = 7;
    });
    const auto fight = [&](int column, bool fire) {
        PlayedRun run = testRun(game, gunTurret, column, {.invulnerable = true});
        EXPECT_EQ(run.flight().frame() + 1, testFlight(game, gunTurret, column).summary().actors[0].spawnFrame);
        while (run.step({.fire = fire})) {
        }
        return run.report();
    };
    const RunReport idle = fight(2, false);
    EXPECT_EQ(idle.outcome, Outcome::Complete);
    EXPECT_EQ(idle.kills, 0);
    ASSERT_EQ(idle.escapes.size(), 1U);
    EXPECT_EQ(idle.escapes[0].place, (Pixel{2 * 32 + 16, 138 * 32 + 16}));
    ASSERT_FALSE(idle.hits.empty());
    EXPECT_EQ(idle.damage, std::ssize(idle.hits));
    EXPECT_EQ(idle.hits[0].place, screenToMap(playerStart, idle.hits[0].frame));
    EXPECT_EQ(countOf(idle.trail), idle.lastFrame - idle.startFrame + 1);

    const RunReport won = fight(4, true);
    EXPECT_EQ(won.kills, 1);
    EXPECT_EQ(won.enemies, 1);
    ASSERT_EQ(won.collected.size(), 1U);
    EXPECT_EQ(won.collected[0].gear, Gear::Credits35200);
    EXPECT_EQ(won.creditsEarned, 35'207);
    EXPECT_TRUE(won.missed.empty());
}

TEST(RunReport, APickupThatFallsPastIsMissed) {
    Project game = smallGame();
    editType(game, gunTurret, [](EnemyType& type) {
        type.bonus = numberOf(Gear::Energy);
        type.hits = 0;
    });
    Level level;
    level.setActors(std::array{Actor{.type = 2, .row = 138}, Actor{.type = 2, .row = 120}});
    PlayedRun run{Flight(game, level)};
    while (run.step({})) {
    }
    const RunReport report = run.report();
    ASSERT_EQ(report.missed.size(), 2U);
    EXPECT_LT(report.missed[0].frame, report.lastFrame);
    EXPECT_EQ(report.missed[1].actor, 1);
    EXPECT_EQ(report.missed[1].frame, report.lastFrame);
}

TEST(Recordings, ARunWithThePilotsLoadoutPlaysBackAsItWent) {
    PlayedRun run(Flight(playGame(), "MAP1G1_MAP"), {recordingLoadout(playGame(), 1)});
    weave(run, 2000);
    ASSERT_TRUE(run.flight().isOver());
    const MadeRecording made = makeRecording(run);
    EXPECT_EQ(made.notes, Notes());
    const DemoRecording stored = decodeDemoRecording(encodeDemoRecording(made.recording));
    EXPECT_EQ(stored, made.recording);

    const RunReport original = run.report();
    const RunReport playback = timelineOf(playGame(), stored).report();
    EXPECT_EQ(playback.trail, original.trail);
    EXPECT_EQ(playback.damage, original.damage);
    EXPECT_EQ(playback.creditsEarned, original.creditsEarned);
    EXPECT_EQ(playback.outcome, original.outcome);
    EXPECT_TRUE(contains(describePlayback(playGame(), stored),
                         original.outcome == Outcome::Died ? "The pilot dies after" : "The pilot wins"));
    EXPECT_TRUE(contains(errorOf([&] { writeInputScript(scriptOf(playGame(), stored)); }), "not its keys"));
}

TEST(Recordings, SayWhatTheyCannotHold) {
    const Flight rookie(smallGame(), "MAP2G1_MAP", {Difficulty::Rookie});
    InputScript script;
    script.frames.append({.select = Gear::Bombs}, longestRecording + 70);
    const MadeRecording made = makeRecording(PlayedRun(rookie, script));
    EXPECT_EQ(countOf(made.recording.frames), longestRecording);
    ASSERT_EQ(made.notes.size(), 4U);
    EXPECT_TRUE(contains(made.notes[0], "at most 2:00, so the last 0:03"));

    EXPECT_TRUE(contains(errorOf([&] { makeRecording(PlayedRun(rookie)); }), "no frames"));
    EXPECT_TRUE(contains(errorOf([&] { makeRecording(PlayedRun(rookie, {newPilot(), 9})); }), "starts further up"));
    EXPECT_TRUE(
        contains(errorOf([&] { makeRecording(PlayedRun(Flight(smallGame(), "MAP1G4_MAP"))); }), "three sectors"));
}

TEST(Recordings, OnesThatTheGameCannotPlayAreRefused) {
    const auto refusal = [](const DemoRecording& recording) {
        return errorOf([&] { scriptOf(playGame(), recording); });
    };
    EXPECT_TRUE(contains(refusal({4, 1}), "sector 4, wave 1"));
    EXPECT_TRUE(contains(refusal({1, 10}), "sector 1, wave 10"));
    EXPECT_TRUE(contains(refusal({1, 1, {{}, {.bankPicture = 7}}}), "record 2: the ship's tilt is 7"));
    EXPECT_TRUE(contains(refusal({1, 1, std::vector<RecordedFrame>(longestRecording + 1)}), "2801 frames"));
}

} // namespace
} // namespace raptor::test
