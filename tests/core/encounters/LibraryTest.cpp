#include "core/edit/MirroredType.h"
#include "core/encounters/EncounterLibrary.h"
#include "core/project/Edits.h"
#include "tests/support/SmallGame.h"
#include "tests/support/TestData.h"

namespace raptor::test {
namespace {

/// A staggered stream of three lone ships in both maps, a row of turrets, and a ship by itself.
Project gameWithStreams() {
    Project game = smallGame();
    const auto stream = [](int column, int row) {
        return std::vector<Actor>{{.column = column, .row = row},
                                  {.column = column + 1, .row = row - 1, .gate = gate::medium},
                                  {.column = column + 3, .row = row - 2, .gate = gate::hard}};
    };
    std::vector<Actor> first = stream(1, 130);
    for (const int column : {1, 3, 5, 7}) {
        first.push_back({.link = column == 7 ? 1 : 0, .type = 2, .column = column, .row = 100});
    }
    first.push_back({.column = 4, .row = 50});
    editLevel(game, "MAP1G1_MAP", [&](Level& level) { level.setActors(first); });
    editLevel(game, "MAP2G1_MAP", [&](Level& level) { level.setActors(stream(4, 60)); });
    return game;
}

TEST(Library, JoinsStreamsCountsRepeatsAndSortsByDanger) {
    const std::vector<Encounter> library = learnEncounters(gameWithStreams()).value();
    ASSERT_EQ(library.size(), 2U);
    const Encounter& stream = library[0];
    EXPECT_EQ(stream.uses, 2);
    EXPECT_EQ(stream.clip.groups.size(), 3U);
    EXPECT_EQ(stream.origin, (CellPos{1, 128}));
    EXPECT_EQ(stream.gates, (std::array{1, 1, 1}));
    EXPECT_EQ(stream.paths.size(), 3U);
    EXPECT_GT(stream.seconds, 3);
    EXPECT_EQ(library[1].clip.actorCount(), 4);
    EXPECT_GT(library[1].danger, stream.danger);
}

TEST(Library, MirrorsPlacesAndTypes) {
    Project game = gameWithStreams();
    editLibrary(game, 0, [](SpriteLibrary& library) { library.types.push_back(mirroredType(library.types[0], 24)); });
    const Clip clip = learnEncounters(game).value().at(0).clip;
    const Clip image = mirroredEncounter(game, clip);
    for (std::size_t group = 0; group < clip.groups.size(); ++group) {
        EXPECT_EQ(image.groups[group].head().column, 3 - clip.groups[group].head().column);
        EXPECT_EQ(image.groups[group].head().type, 3);
    }
    EXPECT_EQ(mirroredEncounter(game, image), clip);
}

TEST(Library, SkipsWhatCannotBePlayedAndCanBeCancelled) {
    Project game = gameWithStreams();
    editLevel(game, "MAP2G1_MAP", [](Level& level) {
        level.setActors(std::vector<Actor>{{.link = 0, .type = 99, .row = 90},
                                           {.link = 1, .row = 90, .bank = 9},
                                           {.link = 0, .row = 80, .gate = 17},
                                           {.link = 1, .row = 80, .gate = gate::secret1},
                                           {.link = 0, .row = 900},
                                           {.link = 1, .row = 900}});
    });
    EXPECT_EQ(learnEncounters(game).value().size(), 2U);
    const std::atomic<bool> cancelled = true;
    EXPECT_FALSE(learnEncounters(game, {.cancelled = &cancelled}));
}

} // namespace
} // namespace raptor::test
