#include "core/catalogue/ItemCatalogue.h"

#include "core/project/ItemReference.h"
#include "tests/support/MenuGame.h"
#include "tests/support/TestData.h"

namespace raptor::test {
namespace {

using FoundNames = std::vector<std::string>;

FoundNames found(const Project& game, std::string_view query) {
    const ItemCatalogue catalogue(game);
    FoundNames names;
    for (const ItemId id : game.ids()) {
        if (catalogue.matches(id, query)) {
            names.push_back(referenceTo(game, id));
        }
    }
    return names;
}

TEST(ItemCatalogue, NamesTheScreenOrTheRole) {
    const Project game = menuGame();
    const ItemCatalogue catalogue(game);
    const auto usedBy = [&](std::string_view name) { return catalogue.usedBy(game.find(name).value()); };
    EXPECT_EQ(usedBy("HELP_SWD"), "Menu window: Help");
    EXPECT_EQ(usedBy("HELP1_TXT"), "Help: a page");
    EXPECT_EQ(usedBy("TURRET_PIC"), "enemy type 2 of bank 1; Help");
    EXPECT_EQ(usedBy("N0_PIC"), "Display: Digits");
    EXPECT_EQ(usedBy("WALL_PIC"), "the game, by index");
}

TEST(ItemCatalogue, FindsEveryWordInNamesRolesAndContents) {
    const Project game = menuGame();
    EXPECT_EQ(found(game, " PLASMA  page"), FoundNames{"HELP1_TXT"});
    EXPECT_EQ(found(game, "manual"), FoundNames{"HELP_SWD"});
    EXPECT_EQ(found(game, "tiles+3"), FoundNames{"STARTG1TILES+3"});
    EXPECT_EQ(found(game, "bravo wave 2 map2"), FoundNames{"MAP2G1_MAP"});
    EXPECT_EQ(found(game, "manual nonsense"), FoundNames());
}

TEST(ItemCatalogue, FindsTheSharewaresTitleAndPlasmaCannon) {
    REQUIRE_REFERENCE_DATA("shareware");
    const Project game = readProject(referenceData("shareware"));
    for (const auto& [query, name] : {std::pair("title", "BACKGRND_PIC"),
                                      {"title", "RAPLOG_PIC"},
                                      {"title", "MAIN_SWD"},
                                      {"plasma", "ITEM01_TXT"},
                                      {"plasma pickup", "BONUS01_PIC"}}) {
        EXPECT_EQ(std::ranges::count(found(game, query), name), 1) << name;
    }
}

} // namespace
} // namespace raptor::test
