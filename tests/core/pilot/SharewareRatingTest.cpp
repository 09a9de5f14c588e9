// What makes danger worth showing, measured on the real game's levels.

#include "core/pilot/Comparisons.h"
#include "core/pilot/WaveLoadout.h"
#include "core/project/Bank.h"
#include "core/project/Edits.h"
#include "core/sim/Recordings.h"
#include "tests/support/TestData.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace raptor::test {
namespace {

constexpr int waveCount = 9;
using ByWave = std::array<double, waveCount>;

ByWave dangersOf(const Project& game, Difficulty difficulty, Skill skill, int seeds) {
    ByWave dangers{};
    for (int wave = 0; wave < waveCount; ++wave) {
        dangers[wave] = rate(game, mapName({1, wave + 1}), difficulty, skill, seeds, {.threads = 2})->danger();
    }
    return dangers;
}

double rankCorrelationWithWave(const ByWave& dangers) {
    double squares = 0;
    for (int wave = 0; wave < waveCount; ++wave) {
        const auto rank = std::ranges::count_if(dangers, [&](double other) { return other < dangers[wave]; });
        squares += static_cast<double>((rank - wave) * (rank - wave));
    }
    return 1 - 6 * squares / (waveCount * (waveCount * waveCount - 1));
}

int countHarder(const ByWave& these, const ByWave& those) {
    int harder = 0;
    for (int wave = 0; wave < waveCount; ++wave) {
        harder += these[wave] > those[wave] ? 1 : 0;
    }
    return harder;
}

TEST(SharewareRating, RisesWithDifficultyAndWaveAndFallsWithSkill) {
    REQUIRE_REFERENCE_DATA("shareware");
    const Project game = readProject(referenceData("shareware"));
    std::array<std::array<ByWave, skills.size()>, difficulties.size()> table{};
    // Four seeds cannot rank neighbouring waves, but those of all the difficulties together can.
    std::array<ByWave, skills.size()> totals{};
    int rises = 0;
    int falls = 0;
    for (int level = 0; level < countOf(difficulties); ++level) {
        for (int skill = 0; skill < countOf(skills); ++skill) {
            table[level][skill] = dangersOf(game, difficulties[level], skills[skill], firstSeeds);
            rises += level > 0 ? countHarder(table[level][skill], table[level - 1][skill]) : 0;
            falls += skill > 0 ? countHarder(table[level][skill - 1], table[level][skill]) : 0;
            std::ranges::transform(totals[skill], table[level][skill], totals[skill].begin(), std::plus{});
        }
    }
    for (const ByWave& total : totals) {
        EXPECT_GE(rankCorrelationWithWave(total), 0.8);
    }
    EXPECT_GE(rises, 0.95 * 3 * 3 * waveCount);
    EXPECT_GE(falls, 0.95 * 4 * 2 * waveCount);
}

TEST(SharewareRating, FollowsEdits) {
    REQUIRE_REFERENCE_DATA("shareware");
    const Project game = readProject(referenceData("shareware"));
    const auto withTypes = [&](const std::function<void(EnemyType&)>& change) {
        Project edited = game;
        editLibrary(edited, 0, [&](SpriteLibrary& library) { std::ranges::for_each(library.types, change); });
        return edited;
    };
    Project thinned = game;
    for (int wave = 1; wave <= waveCount; ++wave) {
        editLevel(thinned, mapName({1, wave}), [banks = Banks(game)](Level& level) {
            constexpr int closedGate = 6;
            std::vector<Actor> actors = level.actors();
            for (bool goes = false; Actor & actor : actors) {
                if (banks.type(typeOf(actor))->bossflag == 0 && std::exchange(goes, !goes)) {
                    actor.gate = closedGate;
                }
            }
            level.setActors(actors);
        });
    }
    const auto dangersIn = [](const Project& edited) {
        return dangersOf(edited, Difficulty::Veteran, Skill::Regular, 8);
    };
    const ByWave usual = dangersIn(game);
    const ByWave tougher = dangersIn(withTypes([](EnemyType& type) { type.hits *= 2; }));
    const ByWave faster = dangersIn(withTypes([](EnemyType& type) {
        // Twice the volleys in the same time.
        const int period = std::max(type.shootcnt, 1) * (type.shotspace + 1) + type.shootframe;
        type.shootcnt = 2 * std::max(type.shootcnt, 1);
        type.shotspace = std::max((type.shotspace + 1) / 2 - 1, 0);
        type.shootframe = std::max(period - type.shootcnt * (type.shotspace + 1), 0);
    }));
    const ByWave fewer = dangersIn(thinned);
    for (int wave = 0; wave < waveCount; ++wave) {
        EXPECT_GE(tougher[wave] / usual[wave], 1.3) << wave + 1;
        EXPECT_GE(faster[wave] / usual[wave], 1.3) << wave + 1;
        EXPECT_LE(fewer[wave] / usual[wave], 0.8) << wave + 1;
    }
}

TEST(SharewareRating, EarningsAreAboutAsExpected) {
    REQUIRE_REFERENCE_DATA("shareware");
    const Project game = readProject(referenceData("shareware"));
    for (int wave = 1; wave <= waveCount; ++wave) {
        const std::string map = mapName({1, wave});
        Loadout loadout = waveLoadout(game, map, Difficulty::Veteran);
        loadout.invulnerable = true;
        const Flight loaded(game, map, {.difficulty = Difficulty::Veteran});
        Rating flown;
        for (int seed = 0; seed < firstSeeds; ++seed) {
            flown.flights.push_back(flySortie(loaded, loadout, Pilot(Skill::Regular, seed)));
        }
        const auto expected = static_cast<double>(expectedEarnings(game, *game.level(map), Difficulty::Veteran));
        EXPECT_NEAR(expected / flown.earnings(), 1, 0.2) << map;
    }
}

TEST(SharewareRating, TheRecordedHumansFallAmongThePilots) {
    REQUIRE_REFERENCE_DATA("shareware");
    Project game = readProject(referenceData("shareware"));
    // The recordings seem to have been made with two weapons that only a registered game gives.
    game.setArchive(2, Archive(std::vector<ItemPtr>{}));
    for (const char* name : {"DEMO1G1_REC", "DEMO2G1_REC", "DEMO3G1_REC"}) {
        const DemoRecording recording = decodeDemoRecording(game.item(name)->bytes());
        const Flight loaded = flightOf(game, recording);
        InputScript script = scriptOf(game, recording);
        script.loadout.invulnerable = true;
        const auto human = static_cast<double>(raptor::Run(loaded, script).report().damage);
        std::array<double, skills.size()> pilots{};
        std::ranges::transform(skills, pilots.begin(), [&](Skill skill) {
            int damage = 0;
            for (int seed = 0; seed < usualSeeds; ++seed) {
                Flight flight = startSortie(loaded, script.loadout);
                Pilot pilot(skill, seed);
                while (flight.frame() < script.frames.size() && flight.step(pilot.keysFor(flight))) {
                    std::ranges::for_each(flight.log().hits, [&](const PlayerHit& hit) { damage += hit.damage; });
                }
            }
            return static_cast<double>(damage) / usualSeeds;
        });
        fmt::print("{}: human {}, pilots {:.0f}\n", name, human, fmt::join(pilots, " "));
        EXPECT_LT(human, pilots.front()) << name;
        EXPECT_GT(human, pilots.back()) << name;
    }
}

} // namespace
} // namespace raptor::test
