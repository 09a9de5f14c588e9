#include "core/demo/DemoGame.h"

#include "core/check/Checker.h"
#include "core/demo/Attract.h"
#include "core/format/InstrumentBank.h"
#include "core/format/MusFaults.h"
#include "core/format/Picture.h"
#include "core/format/SoundEffect.h"
#include "core/project/Bank.h"
#include "core/project/Campaign.h"
#include "core/sim/MissingForPlay.h"
#include "core/sim/Recordings.h"
#include "core/sim/Summary.h"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <set>

namespace raptor::test {
namespace {

const Project& demoGame() {
    static const Project project = makeDemoGame();
    return project;
}

TEST(DemoGame, IsTheSameEachTimeAndSurvivesSaving) {
    const Project again = makeDemoGame();
    for (const int number : {0, 1}) {
        EXPECT_TRUE(Archive::decode(again.archive(number)->encode()) == *demoGame().archive(number));
    }
}

TEST(DemoGame, BuiltInItemsSitAtTheirIndices) {
    const std::map<std::string, ItemId> places{
        {"GENMIDI_OP2", {0, 14}},  {"RAP1_MUS", {0, 89}},     {"RAP8_MUS", {0, 96}},       {"END_SFX", {0, 229}},
        {"PALETTE_DAT", {1, 0}},   {"HELP_SWD", {1, 56}},     {"SPRITE1_ITM", {1, 252}},   {"MINE_BLK", {1, 465}},
        {"EMISLE_BLK", {1, 468}},  {"ESHOT_BLK", {1, 470}},   {"ELASER_BLK", {1, 577}},    {"COCONUT_PIC", {1, 589}},
        {"EPLASMA_PIC", {1, 593}}, {"DEMO1G1_REC", {1, 263}}, {"SMSHIELD_PIC//", {1, 736}}};
    for (const auto& [name, id] : places) {
        EXPECT_EQ(demoGame().find(name), id) << name;
    }
    for (const int index : {285, 466, 469, 471, 497, 500, 580, 581, 584, 592}) {
        EXPECT_EQ(decodePicture(demoGame().item({1, index})->bytes()).kind, PictureKind::Sprite) << index;
    }
    EXPECT_GT(demoGame().find("STARTG1TILES").value().index, 736);
}

TEST(DemoGame, EnemiesCoverEveryFlightTypeAndHaveAllTheirFrames) {
    const Bank bank(demoGame(), 0);
    ASSERT_GE(bank.typeCount(), 12);
    std::set<int> flightTypes;
    for (const EnemyType& type : bank.library()->types) {
        flightTypes.insert(type.flighttype);
        const ItemId first = demoGame().find(type.iname.text()).value();
        for (int frame = 0; frame < type.num_frames; ++frame) {
            const Item& item = *demoGame().item(first + frame);
            EXPECT_EQ(item.name(), type.iname.text());
            EXPECT_EQ(decodePicture(item.bytes()).kind, PictureKind::Sprite);
        }
    }
    EXPECT_EQ(flightTypes, (std::set{0, 1, 2, 3, 4, 5}));
}

TEST(DemoGame, EveryTileIsABlockAndEveryWreckIsFinal) {
    const Bank bank(demoGame(), 0);
    const TileTable& table = *bank.tileTable();
    ASSERT_EQ(bank.tileCount(), countOf(table.tiles));
    int destructible = 0;
    for (int tile = 0; tile < bank.tileCount(); ++tile) {
        EXPECT_EQ(bank.tilePicture(tile)->bytes().size(), PictureHeader::size + 1024) << tile;
        if (table.isDestructible(tile)) {
            ++destructible;
            EXPECT_GT(table.tiles[tile].bonus, 0);
            EXPECT_FALSE(table.isDestructible(table.tiles[tile].linkflat));
        }
    }
    EXPECT_GT(destructible, 20);
}

TEST(DemoGame, PaletteHasNoColourTwice) {
    std::set<std::uint32_t> colours;
    for (const Colour& colour : gamePalette(demoGame())) {
        colours.insert(colour.argb());
    }
    EXPECT_EQ(colours.size(), 256U);
}

TEST(DemoGame, LevelsSpawnInOrderUseEveryGateAndEndWithABoss) {
    const std::vector<MapEntry> maps = listMaps(demoGame());
    ASSERT_EQ(maps.size(), 3U);
    for (const MapEntry& map : maps) {
        SCOPED_TRACE(map.name);
        const Level& level = *demoGame().level(map.name);
        EXPECT_LE(level.groups.front().headRow(), lastHeadRow);
        EXPECT_TRUE(std::ranges::is_sorted(level.groups, std::greater{}, &SpawnGroup::headRow));
        std::set<int> gates;
        for (const Actor& actor : level.actors()) {
            gates.insert(actor.gate);
            EXPECT_TRUE((CellPos{actor.column, actor.row}.isOnMap()));
        }
        EXPECT_EQ(gates, (std::set{gate::easy, gate::medium, gate::hard}));
        EXPECT_EQ(Bank(demoGame(), 0).type(level.groups.back().head().type)->bossflag, 1);
    }
}

TEST(DemoGame, LevelsFlyWithoutFaultsAndOnlyPatrolsRemain) {
    for (const MapEntry& map : listMaps(demoGame())) {
        SCOPED_TRACE(map.name);
        Flight flight(demoGame(), map.name, {.difficulty = Difficulty::Elite});
        const FlightSummary summary = flyToEnd(flight);
        EXPECT_TRUE(summary.faults.empty());
        EXPECT_LT(summary.peakEnemies, enemyLimit);
        EXPECT_EQ(summary.enemies, demoGame().level(map.name)->actorCount());
        EXPECT_EQ(flight.enemies().size(), 2U) << "the guard and the boss";
    }
}

TEST(DemoGame, LacksNothingThatPlayNeeds) {
    EXPECT_EQ(missingForPlay(demoGame()), Notes());
    for (const BuiltInPictures& effect : builtin::effects) {
        const auto frame = [&](int number) { return decodePicture(demoGame().item(effect.first + number)->bytes()); };
        EXPECT_NE(frame(0).opaque, frame(effect.count / 2).opaque) << effect.name;
    }
}

TEST(DemoGame, GaugesDarkenFromEntry64) {
    const Palette palette = gamePalette(demoGame());
    for (int entry = 65; entry <= 74; ++entry) {
        EXPECT_LT(palette[entry].green, palette[entry - 1].green);
        EXPECT_GT(palette[entry].red, 40);
    }
}

TEST(DemoGame, ANewPilotsScriptWinsTheFirstLevelOnVeteran) {
    const Flight loaded(demoGame(), "MAP1G1_MAP", {.difficulty = Difficulty::Veteran});
    raptor::Run run(loaded, {newPilot()}, {.needsPictures = true});
    while (run.flight().frame() < 7000 && run.step(demo::chase(run.flight()))) {
    }
    const Flight replayed = raptor::Run(loaded, parseInputScript(writeInputScript(run.script()))).flight();
    EXPECT_EQ(replayed.outcome(), Outcome::Complete);
    EXPECT_TRUE(replayed.state().hold.has(Gear::PlasmaCannon));
}

TEST(DemoGame, RecordedPilotsSurviveAndScore) {
    for (int wave = 1; wave <= 3; ++wave) {
        SCOPED_TRACE(wave);
        const DemoRecording recording = decodeDemoRecording(demoGame().item({1, 262 + wave})->bytes());
        EXPECT_EQ(recording.wave, wave);
        const Timeline timeline = timelineOf(demoGame(), recording, {.needsPictures = true});
        EXPECT_EQ(timeline.report().lastFrame, countOf(recording.frames));
        EXPECT_FALSE(timeline.at(timeline.report().lastFrame).isDying());
        EXPECT_GT(timeline.report().kills, 15);
    }
}

TEST(DemoGame, CheckerFindsNoErrorOrWarning) {
    for (const Problem& problem : checkGame(demoGame())) {
        EXPECT_EQ(problem.severity, Severity::Note) << problem.item << ": " << problem.code << ": " << problem.message;
    }
}

TEST(DemoGame, SongsAreFaultlessAndThoseOfTheLevelsAreLong) {
    for (int song = 1; song <= 8; ++song) {
        EXPECT_TRUE(findMusFaults(demoGame().item(fmt::format("RAP{}_MUS", song))->bytes()).empty()) << song;
    }
    for (const MapEntry& map : listMaps(demoGame())) {
        const Song song = decodeMus(demoGame().item(songOf(map.slot).value())->bytes());
        EXPECT_GT(song.length, 60 * ticksPerSecond);
        EXPECT_GT(std::ranges::count(song.events, drumChannel, &MusEvent::channel), 100);
    }
}

TEST(DemoGame, InstrumentsAreNamedAndEffectsAreAudible) {
    for (const Instrument& instrument : decodeInstrumentBank(demoGame().item("GENMIDI_OP2")->bytes()).instruments) {
        EXPECT_FALSE(instrument.name.empty());
    }
    const SoundEffect explosion = decodeSoundEffect(demoGame().item(demoGame().find("EXPLO_FX").value() + 4)->bytes());
    EXPECT_GT(std::ranges::max(explosion.samples) - std::ranges::min(explosion.samples), 100);
}

} // namespace
} // namespace raptor::test
