#include "core/demo/DemoGame.h"
#include "core/encounters/TypeProfile.h"
#include "core/project/Edits.h"
#include "tests/support/SmallGame.h"
#include "tests/support/TestData.h"

#include <set>

namespace raptor::test {
namespace {

/// The profile of the small game's one-way ship after an edit.
TypeProfile profileOfShip(const std::function<void(EnemyType&)>& edit) {
    Project game = smallGame();
    editLibrary(game, 0, [&](SpriteLibrary& library) { edit(library.types[0]); });
    return profileTypes(game, 0).at(0);
}

TEST(Profiles, SayHowATypeMovesFiresAndPays) {
    const TypeProfile profile = profileOfShip([](EnemyType& type) {
        type.flightx = {0, -80};
        type.numguns = 2;
        type.shoot_type = {0, 4};
        type.bonus = numberOf(Gear::Energy);
    });
    EXPECT_EQ(profile.description, "Swoops left, fires aimed shots and missiles, drops energy");
    EXPECT_EQ(profile.drop, Gear::Energy);
    EXPECT_EQ(profile.realm, Realm::Air);
    for (const std::string_view word : {"swoops", "missiles", "shield", "pickup", "ship_pic"}) {
        EXPECT_TRUE(contains(profile.searchWords, word));
    }
    EXPECT_LT(profile.path.back().x, profile.path.front().x - 60);
    EXPECT_GT(profile.path.back().y, screenHeight);
}

TEST(Profiles, TellVariantsApartByWhatDiffers) {
    Project game = smallGame();
    editLibrary(game, 0, [](SpriteLibrary& library) {
        library.types.assign(3, library.types[0]);
        library.types[0].hits = 25;
    });
    const std::vector<TypeProfile> profiles = profileTypes(game, 0);
    EXPECT_TRUE(profiles.at(0).description.ends_with("(25 HP)")) << profiles[0].description;
    EXPECT_NE(profiles.at(1).description, profiles.at(2).description);
}

TEST(Profiles, DescribeBrokenTypes) {
    EXPECT_TRUE(profileOfShip([](EnemyType& type) { type.iname = ItemName("GONE_PIC"); }).path.empty());
    EXPECT_TRUE(contains(profileOfShip([](EnemyType& type) { type.flighttype = 77; }).description, "Never comes"));
    for (const int odd : {std::numeric_limits<int>::min(), -1, 0, 31, std::numeric_limits<int>::max()}) {
        for (const auto field : {&EnemyType::numflight, &EnemyType::numguns, &EnemyType::movespeed}) {
            EXPECT_NE(profileOfShip([&](EnemyType& type) { type.*field = odd; }).description, "");
        }
    }
    EXPECT_TRUE(profileTypes(smallGame(), 2).empty());
    EXPECT_TRUE(pathOfType(smallGame(), {0, 99}, 4).onScreen.empty());
}

TEST(Profiles, APathFollowsItsColumnAndATurretKeepsToItsCell) {
    const Project game = smallGame();
    EXPECT_EQ(pathOfType(game, {0, 0}, 5).onScreen.front().x, pathOfType(game, {0, 0}, 3).onScreen.front().x + 64);
    const TypePath turret = pathOfType(game, {0, 2}, 3);
    EXPECT_EQ(turret.overGround.front(), turret.overGround.back());
    EXPECT_GT(turret.onScreen.back().y, screenHeight);
    EXPECT_EQ(pathOfType(game, {0, 1}, 3).frames, lastFlightFrame);
}

TEST(Profiles, KnowTheDemosBoatsFromItsTanks) {
    const Project game = makeDemoGame();
    for (const TypeProfile& profile : profileTypes(game, 0)) {
        const std::string_view picture = requireType(game, profile.type).iname.text();
        EXPECT_EQ(profile.realm == Realm::Water, picture.starts_with("GUNBOAT")) << picture;
        EXPECT_EQ(profile.isBoss, picture.starts_with("BOSS")) << picture;
    }
}

TEST(Profiles, EverySharewareVariantReadsDifferentlyAndShieldFindsACrate) {
    REQUIRE_REFERENCE_DATA("shareware");
    const Project game = readProject(referenceData("shareware"));
    std::set<std::pair<std::string_view, std::string>> seen;
    int shieldCrates = 0;
    for (const TypeProfile& profile : profileTypes(game, 0)) {
        EXPECT_TRUE(seen.emplace(requireType(game, profile.type).iname.text(), profile.description).second);
        EXPECT_FALSE(contains(profile.description, "type "));
        shieldCrates += contains(profile.searchWords, "shield") && contains(profile.searchWords, "crate") ? 1 : 0;
    }
    EXPECT_EQ(seen.size(), 131U);
    EXPECT_EQ(shieldCrates, 1);
}

} // namespace
} // namespace raptor::test
