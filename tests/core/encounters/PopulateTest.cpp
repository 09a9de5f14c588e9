#include "core/encounters/Populate.h"

#include "core/check/Checker.h"
#include "core/check/Habitats.h"
#include "core/demo/DemoGame.h"
#include "core/edit/ActorEdits.h"
#include "core/pilot/Rating.h"
#include "core/project/Edits.h"
#include "core/sim/Gear.h"
#include "tests/support/SmallGame.h"
#include "tests/support/TestData.h"

namespace raptor::test {
namespace {

constexpr std::string_view target = "MAP1G1_MAP";
constexpr Effort twoCores{.threads = 2};

Project withoutActors(Project game) {
    editLevel(game, target, [](Level& level) { level.groups.clear(); });
    return game;
}

/// From the upper and the lower half of the level. Bosses are left out, since they come where the model has them.
std::array<int, 2> damageOfHalves(const Project& game, const Rating& rating) {
    const std::vector<Actor> actors = game.level(target)->actors();
    std::array<int, 2> damage{};
    for (const Sortie& flight : rating.flights) {
        for (const Wound& wound : flight.wounds) {
            if (hasIndex(actors, wound.actor) && requireType(game, typeOf(actors[wound.actor])).bossflag == 0) {
                damage[actors[wound.actor].row < lastHeadRow / 2 ? 0 : 1] += wound.damage;
            }
        }
    }
    return damage;
}

/// Populates the emptied first level, and holds the result to all that is promised of a whole level.
void expectALevelLike(const Project& original, const std::string& model) {
    Project game = withoutActors(original);
    const Population result = populate(game, target, {.like = model}, twoCores).value();
    editLevel(game, target, [&](Level& level) { level = result.level; });

    for (const Problem& problem : checkLevel(game, target)) {
        EXPECT_EQ(problem.severity, Severity::Note) << problem.message;
    }
    for (const DangerReached& reached : result.dangers) {
        const Rating rating = *rate(game, target, reached.difficulty, Skill::Regular, usualSeeds, twoCores);
        const double wanted = rate(game, model, reached.difficulty, Skill::Regular, usualSeeds, twoCores)->danger();
        EXPECT_NEAR(rating.danger(), wanted, wanted / 4);
        EXPECT_DOUBLE_EQ(rating.danger(), reached.danger);
        EXPECT_EQ(rating.unfinished(), 0);
        const auto [late, early] = damageOfHalves(game, rating);
        EXPECT_GT(late, early);
    }

    const auto isSeveral = [](const SpawnGroup& group) { return group.actors.size() > 1; };
    const auto isMixed = [](const SpawnGroup& group) {
        return std::ranges::count(group.actors, group.head().gate, &Actor::gate) < countOf(group.actors);
    };
    const std::vector<SpawnGroup>& groups = result.level.groups;
    EXPECT_GT(2 * std::ranges::count_if(groups, isMixed), std::ranges::count_if(groups, isSeveral));
    EXPECT_NE(requireType(game, typeOf(groups.back().head())).bossflag, 0);

    const Habitats habitats(original);
    const std::vector<Actor> modelActors = game.level(model)->actors();
    int copies = 0;
    int carriers = 0;
    int onGround = 0;
    for (const Actor& actor : result.level.actors()) {
        const auto isSame = [&](const Actor& it) { return it.type == actor.type && placeOf(it) == placeOf(actor); };
        copies += std::ranges::any_of(modelActors, isSame) ? 1 : 0;
        carriers += dropOf(requireType(game, typeOf(actor))) ? 1 : 0;
        if (const Realm realm = habitats.realmOf(typeOf(actor)); realm != Realm::Air) {
            ++onGround;
            EXPECT_EQ(habitats.footingOf(result.level.at(placeOf(actor)))->isSea(), realm == Realm::Water);
        }
    }
    EXPECT_LT(10 * copies, result.level.actorCount());
    EXPECT_GT(carriers, 1);
    EXPECT_GT(onGround, 2);
}

TEST(Populate, MakesADemoLevelLikeAnother) {
    if (isSanitized) {
        GTEST_SKIP() << "hundreds of whole flights";
    }
    expectALevelLike(makeDemoGame(), "MAP2G1_MAP");
}

TEST(Populate, MakesASharewareLevelLikeAnother) {
    REQUIRE_REFERENCE_DATA("shareware");
    if (isSanitized) {
        GTEST_SKIP() << "hundreds of whole flights";
    }
    expectALevelLike(readProject(referenceData("shareware")), "MAP6G1_MAP");
}

/// The demo with only the first rows of its levels, whose flights are soon over.
class PopulateRows : public testing::Test {
protected:
    PopulateRows() {
        editLevel(game, "MAP2G1_MAP", [](Level& level) { level.groups.clear(); });
        for (const std::string_view map : {target, std::string_view(options.like)}) {
            editLevel(game, map, [&](Level& level) {
                const int lastRow = map == target ? 134 : options.topRow;
                std::erase_if(level.groups, [&](const SpawnGroup& group) { return group.headRow() < lastRow; });
            });
        }
    }

    Population run() const { return populate(game, target, options, twoCores).value(); }

    Project game = makeDemoGame();
    PopulateOptions options{.like = "MAP3G1_MAP", .topRow = 115, .bottomRow = 133};
};

TEST_F(PopulateRows, KeepsWhatIsThereAndStaysInItsRows) {
    std::vector<int> progress;
    options.progress = [&](int percent) { progress.push_back(percent); };
    Population result = run();
    ASSERT_FALSE(result.added.empty());
    const CellRect box = actorBounds(result.level, result.added);
    EXPECT_GE(box.row, options.topRow);
    EXPECT_LE(box.row + box.height - 1, options.bottomRow);
    deleteActors(result.level, result.added);
    EXPECT_EQ(result.level.groups, game.level(target)->groups);
    EXPECT_EQ(result.level.cells, game.level(target)->cells);
    EXPECT_TRUE(std::ranges::is_sorted(progress));
    EXPECT_EQ(progress.back(), 100);
}

TEST_F(PopulateRows, TheSeedAloneDecidesTheResult) {
    const Level first = run().level;
    EXPECT_EQ(populate(game, target, options)->level, first);
    ++options.seed;
    EXPECT_NE(run().level, first);
}

TEST_F(PopulateRows, HarderIsHarderThanEasier) {
    options.challenge = Challenge::Easier;
    const double easier = run().dangers[2].danger;
    options.challenge = Challenge::Harder;
    EXPECT_GT(run().dangers[2].danger, 1.4 * easier);
}

TEST_F(PopulateRows, StopsWhenCancelledMidway) {
    std::atomic<bool> cancelled = false;
    options.progress = [&](int percent) { cancelled = percent > 30; };
    EXPECT_FALSE(populate(game, target, options, {.cancelled = &cancelled}));
}

TEST_F(PopulateRows, AddsNothingWhereNothingCanSpawn) {
    options.topRow = lastHeadRow + 1;
    options.bottomRow = mapRows - 1;
    EXPECT_EQ(run().level, *game.level(target));
}

TEST(Populate, SaysWhatItCannotWorkWith) {
    Project game = smallGame();
    const auto failure = [&](const PopulateOptions& options) {
        return errorOf([&] { populate(game, "MAP2G1_MAP", options); });
    };
    EXPECT_TRUE(contains(failure({.like = "MAP7G1_MAP"}), "MAP7G1_MAP"));
    EXPECT_TRUE(contains(failure({.like = "MAP1G1_MAP", .bottomRow = mapRows}), "not on the map"));
    editLevel(game, target, [](Level& level) { level.groups[0].actors[0].type = 99; });
    EXPECT_TRUE(contains(failure({.like = "MAP1G1_MAP"}), "cannot load"));
    game = withoutActors(game);
    EXPECT_TRUE(contains(failure({.like = "MAP1G1_MAP"}), "no enemies"));
}

} // namespace
} // namespace raptor::test
