#include "core/format/Picture.h"
#include "core/format/SoundEffect.h"
#include "tests/core/check/CheckedGame.h"

namespace raptor::test {
namespace {

/// A change to the small game that raises a code when `broken`, and stops just short of it when not.
struct CodeCase {
    std::string code;
    Severity severity;
    bool hasFix;
    std::function<void(Project&, bool broken)> change;
};

void PrintTo(const CodeCase& test, std::ostream* out) {
    *out << test.code;
}

using Change = decltype(CodeCase::change);

Change typeField(int type, std::int32_t EnemyType::* field, int good, int bad) {
    return [=](Project& game, bool broken) {
        editType(game, {0, type}, [&](EnemyType& it) { it.*field = broken ? bad : good; });
    };
}

Change firstActor(std::int32_t Actor::* field, int good, int bad) {
    return [=](Project& game, bool broken) {
        editLevel(game, firstMap, [&](Level& level) { level.groups[0].actors[0].*field = broken ? bad : good; });
    };
}

Change cell(Cell good, Cell bad) {
    return [=](Project& game, bool broken) {
        editLevel(game, firstMap, [&](Level& level) { level.at({3, 50}) = broken ? bad : good; });
    };
}

Change actors(std::vector<Actor> good, std::vector<Actor> bad) {
    return [=](Project& game, bool broken) { setActors(game, broken ? bad : good); };
}

Change bytesOf(const char* name, Bytes good, Bytes bad) {
    return [=](Project& game, bool broken) { game.replaceBytes(*game.find(name), broken ? bad : good); };
}

Change both(Change first, Change second) {
    return [=](Project& game, bool broken) {
        first(game, broken);
        second(game, broken);
    };
}

/// A song of these events, then a pause and the end.
Change song(Bytes good, Bytes bad) {
    return [=](Project& game, bool broken) {
        Bytes score = broken ? bad : good;
        score.insert(score.end(), {0x80, 60, 70, 0x60});
        Bytes file{'M', 'U', 'S', 0x1A, static_cast<std::uint8_t>(score.size()), 0, 16, 0, 1, 0, 0, 0, 0, 0, 0, 0};
        file.insert(file.end(), score.begin(), score.end());
        game.append(0, std::array{makeItem("TUNE_MUS", file)});
    };
}

void addLongEffect(Project& game, bool broken) {
    const SoundEffect effect{.samples = Bytes(safeEffectSamples + (broken ? 1 : 0))};
    game.append(0, std::array{makeItem("GUN_FX"), makeItem(""), makeItem(""), makeItem(""),
                              makeItem("", encodeSoundEffect(effect))});
}

void addSecondBank(Project& game, bool) {
    game.setArchive(2, Archive({Item::from({ItemName("SPRITE2_ITM")}, *game.item("SPRITE1_ITM")->library())}));
}

void addThirdOrFourthWave(Project& game, bool broken) {
    game.append(1, std::array{Item::from({ItemName(broken ? "MAP4G1_MAP" : "MAP3G1_MAP")}, *game.level(firstMap))});
}

void cutMap(Project& game, bool broken) {
    Bytes bytes = encodeLevel(*game.level(firstMap));
    bytes.insert(bytes.end(), 3, 0);
    bytes[8] = broken ? 6 : 5;
    game.replaceBytes(*game.find(firstMap), bytes);
}

void blowUpTileAsItLeaves(Project& game, bool broken) {
    // Each tile of the bottom row sets off the next 12 frames later.
    editTileTable(game, 0, [](TileTable& table) { table.tiles[3] = {5, -1, 0}; });
    editLevel(game, firstMap, [&](Level& level) {
        const int start = broken ? 4 : 3;
        for (int column = 0; column <= start; ++column) {
            level.at({column, 149}) = Cell::of(column == start ? 3 : 4, 0);
        }
    });
}

void armShip(Project& game, bool broken) {
    editType(game, {0, ship}, [&](EnemyType& type) {
        type.numguns = 1;
        type.shoot_type[0] = broken ? 5 : 1;
        type.flighty[1] = 20;
    });
}

void nameShip(Project& game, bool broken) {
    editType(game, {0, ship}, [&](EnemyType& type) { type.iname = ItemName(broken ? "ship_pic" : "TURRET_PIC"); });
}

void loadTurret(Project& game, bool broken) {
    editType(game, {0, turret}, [&](EnemyType& type) { type.shoot_type[0] = broken ? 9 : 8; });
}

void placeSongTable(Project& game, bool broken) {
    game.append(0, std::vector<ItemPtr>(broken ? 14 : 13, makeItem("")));
    game.append(0, std::array{makeItem("GENMIDI_OP2")});
}

std::vector<CodeCase> codeCases() {
    using enum Severity;
    const Bytes sprite = solidSprite(16, 16, 1);
    const Actor hardShip{.row = 10, .gate = gate::hard};
    const Bytes plainNote{0x40, 0, 1, 0x10, 0x80 | 60, 100};
    return {
        {"map-missing", Error, false, addThirdOrFourthWave},
        {"map-truncated", Error, true, cutMap},
        {"bad-actor-bank", Error, false, firstActor(&Actor::bank, 3, 4)},
        {"bank-mix", Error, false, both(addSecondBank, firstActor(&Actor::bank, 0, 1))},
        {"actor-bank-missing", Error, false, both(addSecondBank, firstActor(&Actor::bank, 1, 2))},
        {"bad-actor-type", Error, false, firstActor(&Actor::type, 2, 3)},
        {"tile-bank-missing", Error, false, cell({1, 0}, {1, 1})},
        {"bad-tile-index", Error, false, cell({7, 0}, {8, 0})},
        {"item-out-of-range", Error, false, typeField(turret, &EnemyType::num_frames, 1, 99)},
        {"no-actors", Error, false, actors(crowd(0, ship), {})},
        {"enemy-overflow", Error, false, actors(crowd(30, ship), crowd(31, ship))},
        {"bad-anim-type", Error, true, typeField(ship, &EnemyType::animtype, 2, 3)},
        {"bad-shot-type", Error, true, loadTurret},
        {"empty-item", Error, false, bytesOf("TURRET_PIC", sprite, {})},
        {"anim-runaway", Warning, true, typeField(ship, &EnemyType::rewind, 1, 0)},
        {"wrong-picture-format", Error, false, bytesOf("TURRET_PIC", sprite, solidTile(9))},
        {"zero-size-picture", Error, false, bytesOf("TURRET_PIC", solidSprite(1, 8, 1), solidSprite(0, 8, 1))},
        {"bad-bonus", Error, true, typeField(ship, &EnemyType::bonus, 24, -2)},
        {"negative-speed", Error, true,
         both(typeField(turret, &EnemyType::movespeed, -1, -1), typeField(ship, &EnemyType::movespeed, 1, -1))},
        {"wreck-overrun", Note, false, blowUpTileAsItLeaves},
        {"orphan-laser", Note, false, armShip},
        {"spawn-stall", Error, true, firstActor(&Actor::row, 100, 99)},
        {"never-ends", Error, true, actors({{.row = 130}, hardShip, {.row = 10}}, {{.row = 130}, hardShip})},
        {"end-needs-survivor", Warning, true, actors({{.row = 11}, {.row = 10}}, {{.row = 11}, hardShip})},
        {"enemy-out-of-reach", Warning, false, actors({{.type = turret, .row = 0}}, {{.type = turret, .row = -1}})},
        {"pickup-out-of-reach", Warning, false,
         both(typeField(ship, &EnemyType::bonus, 16, 16), firstActor(&Actor::column, 8, 12))},
        {"negative-reward", Warning, true, typeField(ship, &EnemyType::money, 0, -1)},
        {"picture-missing", Warning, true, nameShip},
        {"array-overrun", Warning, true, typeField(turret, &EnemyType::numguns, 24, 25)},
        {"shot-limit", Note, false, typeField(turret, &EnemyType::numguns, 1, 24)},
        {"shadow-limit", Note, false,
         both(typeField(turret, &EnemyType::shadow, 1, 1), actors(crowd(25, turret), crowd(26, turret)))},
        {"gate-never-opens", Warning, true, firstActor(&Actor::gate, 0, 6)},
        {"no-enemies", Warning, false, actors({{.row = 10}}, {hardShip})},
        {"ends-early", Warning, false, actors({{.row = 30}}, {{.row = 90}})},
        {"item-moved", Warning, false, placeSongTable},
        {"damaged-item", Warning, false, bytesOf("TURRET_PIC", sprite, Bytes(sprite.begin(), sprite.end() - 20))},
        {"long-effect", Error, false, addLongEffect},
        {"harmful-song", Error, true, song(plainNote, {0x10, 0x80 | 60, 100})},
        {"long-text-line", Warning, false, bytesOf("HELLO_TXT", Bytes(80, 'a'), Bytes(81, 'a'))},
        {"unsteady-song", Warning, false, song(plainNote, {0x40, 0, 1, 0x10, 60})},
    };
}

class ProblemCode : public testing::TestWithParam<CodeCase> {
protected:
    static Project changedGame(bool broken) {
        Project game = smallGame();
        // The small game has nothing at its built-in index, so put its sprite library there.
        game.insert({1, 1}, std::vector<ItemPtr>(251, makeItem("")));
        GetParam().change(game, broken);
        return game;
    }
    static std::vector<Problem> found(const Project& game) { return withCode(checkGame(game), GetParam().code); }
};

TEST_P(ProblemCode, IsRaisedAndCuredByItsFix) {
    Project game = changedGame(true);
    const std::vector<Problem> problems = found(game);
    ASSERT_FALSE(problems.empty()) << messagesOf(checkGame(game));
    EXPECT_EQ(problems[0].severity, GetParam().severity);
    ASSERT_EQ(problems[0].fix.has_value(), GetParam().hasFix);
    if (problems[0].fix) {
        problems[0].fix->apply(game);
        EXPECT_EQ(messagesOf(found(game)), "");
    }
}

TEST_P(ProblemCode, IsNotRaisedJustShortOfIt) {
    EXPECT_EQ(messagesOf(found(changedGame(false))), "");
}

INSTANTIATE_TEST_SUITE_P(Each, ProblemCode, testing::ValuesIn(codeCases()), [](const auto& test) {
    std::string name = test.param.code;
    std::ranges::replace(name, '-', '_');
    return name;
});

} // namespace
} // namespace raptor::test
