#include "core/exchange/mods/ModSummary.h"
#include "core/mod/RapmodRules.h"
#include "core/modding/ExportPlan.h"
#include "core/modding/Installing.h"
#include "core/modding/sources/SourceWriter.h"
#include "tests/core/mod/RandomModder.h"

namespace raptor::test {
namespace {

void expectReproduced(const Project& base, Reach reach, std::uint32_t seeds) {
    for (std::uint32_t seed = 0; seed < seeds; ++seed) {
        SCOPED_TRACE(seed);
        const Project edited = RandomModder(base, seed).edited(reach);
        if (edited == base) {
            continue;
        }
        Mod mod;
        ASSERT_NO_THROW(mod = modBetween(base, edited));
        const ModDraft draft(base, edited, modFileFormat);
        EXPECT_EQ(mod.isExtended, draft.fittingRapmod() != draft.all());
        EXPECT_FALSE(reach == Reach::Rapmod && mod.isExtended);
        for (const Project* game : {&base, &edited}) {
            MergeResult result;
            ASSERT_NO_THROW(result = applyMod(base, *game, mod));
            EXPECT_TRUE(result.conflicts.empty());
            ASSERT_EQ(linesOf(describeDifferences(edited, result.project)), "");
            ASSERT_EQ(result.project, edited);
        }
    }
}

TEST(RandomMods, ReproduceTheirEditsAndChangeNothingTheSecondTime) {
    for (const Reach reach : {Reach::Rapmod, Reach::Editor, Reach::Anything}) {
        expectReproduced(smallGame(), reach, 50);
    }
}

TEST(RandomMods, ReproduceEditsOfAFullGame) {
    expectReproduced(readProject(ownData("rapmod/base")), Reach::Anything, 12);
}

TEST(RandomMods, StackIntoSoundGamesWhoeverWins) {
    const Project base = smallGame();
    for (std::uint32_t seed = 0; seed < 100; ++seed) {
        SCOPED_TRACE(seed);
        const Project ours = RandomModder(base, seed).edited(Reach::Editor);
        const ModDraft draft(base, RandomModder(base, seed + 1000).edited(Reach::Editor), modFileFormat);
        std::set<int> chosen = draft.all();
        std::erase_if(chosen, [&](int number) { return (number + seed) % 4 == 0; });
        if (chosen.empty()) {
            continue;
        }
        const Mod mod = draft.make(draft.completed(chosen));
        std::set<std::string> all;
        for (const MergeConflict& conflict : applyMod(base, ours, mod).conflicts) {
            all.insert(conflict.id);
        }
        for (const std::set<std::string>& modWins : {std::set<std::string>(), all}) {
            const Project game = applyMod(base, ours, mod, modWins).project;
            for (const MapEntry& map : listMaps(game)) {
                const Level& level = *game.level(map.name);
                EXPECT_EQ(shapeFault(level) + referenceFault(level, Banks(game)), "");
                EXPECT_TRUE(std::ranges::is_sorted(level.groups, std::greater{}, &SpawnGroup::headRow));
            }
            if (all.empty()) {
                EXPECT_EQ(linesOf(describeDifferences(game, applyMod(base, game, mod).project)), "");
            }
        }
    }
}

void expectSound(const Project& game) {
    for (const MapEntry& map : listMaps(game)) {
        EXPECT_EQ(referenceFault(*game.level(map.name), Banks(game)), "");
    }
    for (const EnemyType& type : requireLibrary(game, 0).types) {
        EXPECT_EQ(countOf(frameIdsOf(game, type)), type.num_frames) << type.iname.printable();
    }
}

TEST(RandomMods, UpgradeAndGoAgainWithoutATrace) {
    const Project base = smallGame();
    for (std::uint32_t seed = 0; seed < (isSanitized ? 10U : 100U); ++seed) {
        SCOPED_TRACE(seed);
        const Project first = RandomModder(base, seed).edited(Reach::Editor);
        const Project second = RandomModder(seed % 2 == 0 ? first : base, seed + 1000).edited(Reach::Editor);
        const auto install = [&](const Project& game, const Project& version, const ModWins& wins = {}) {
            return installMod(base, game, wholeMod(base, version, {.id = "m"}), wins);
        };
        // These additions displace the mod's, and conflict with nothing.
        Project own = base;
        const Picture frame = decodePicture(solidSprite(5, 5, 222));
        newTypeFromArt(own, 0, "OWN", std::array{frame});
        addTiles(own, 0, std::array{decodePicture(solidTile(223))});
        const MergeResult upgraded = install(install(own, first).project, second);
        EXPECT_TRUE(upgraded.conflicts.empty()) << upgraded.conflicts.front().text;
        expectSound(upgraded.project);
        const Project direct = install(own, second).project;
        EXPECT_EQ(Bank(upgraded.project, 0).typeCount(), Bank(direct, 0).typeCount());
        EXPECT_EQ(upgraded.project.archive(1)->size(), direct.archive(1)->size());
        const MergeResult removed = removeMod(base, upgraded.project, "m");
        EXPECT_TRUE(removed.conflicts.empty()) << removed.conflicts.front().text;
        EXPECT_EQ(linesOf(describeDifferences(own, removed.project)), "");

        const Project busy = RandomModder(install(own, first).project, seed + 2000).edited(Reach::Editor);
        for (const bool all : {false, true}) {
            expectSound(install(busy, second, {.all = all}).project);
            expectSound(removeMod(base, busy, "m", {.all = all}).project);
        }
        const ExportPlan plan = planExport(base, base, busy, "mine");
        expectSound(plan.edited);
    }
}

TEST(RandomMods, SurviveASourceFolderAndAreWrittenAlikeAgain) {
    const Project base = smallGame();
    const auto built = [&](const SourceFiles& files) { return buildSources(parseSources("", files, {}), base); };
    for (std::uint32_t seed = 0; seed < (isSanitized ? 20U : 150U); ++seed) {
        SCOPED_TRACE(seed);
        const Project edited = RandomModder(base, seed).edited(seed % 2 == 0 ? Reach::Editor : Reach::Anything);
        const Mod mod = wholeMod(base, edited);
        SourceFiles files;
        ASSERT_NO_THROW(files = writeSources(base, mod));
        EXPECT_EQ(built(files).finished(), edited);
        EXPECT_EQ(writeSources(base, mod, files, built(files)), files);
        if (seed % 2 == 0) {
            const Project later = RandomModder(edited, seed + 1000).edited(Reach::Editor);
            EXPECT_EQ(built(writeSources(base, wholeMod(base, later), files, built(files))).finished(), later);
        }
    }
}

} // namespace
} // namespace raptor::test
