// What the checksums of the recorded traces leave out.

#include "core/project/Bank.h"
#include "core/render/FlightRenderer.h"
#include "core/render/PaletteCycle.h"
#include "core/sim/Run.h"
#include "tests/support/SmallGame.h"
#include "tests/support/TestData.h"

namespace raptor::test {
namespace {

int colourAt(const Picture& screen, Pixel at) {
    return screen.pixels[screen.indexOf(at.x, at.y)];
}

Flight overPlainGround(const Loadout& loadout) {
    return startPlay(Flight(smallGame(), "MAP2G1_MAP"), {loadout}, {.looks = Looks::Fixed});
}

TEST(PlayScreen, TheGaugesShowShieldAndEnergy) {
    const Flight flight = overPlainGround({.items = {Gear::PhaseShield}, .energy = 100, .shield = 12});
    const Picture screen = FlightRenderer(gamePalette(smallGame())).render(flight);
    EXPECT_EQ(colourAt(screen, {8, 199}), 74);
    EXPECT_EQ(colourAt(screen, {8, 198}), 0);
    EXPECT_EQ(colourAt(screen, {11, 177}), 74);
    EXPECT_EQ(colourAt(screen, {11, 175}), 0);
    EXPECT_EQ(colourAt(screen, {308, 175}), 73);
    EXPECT_EQ(colourAt(screen, {311, 1}), 66);
    EXPECT_EQ(colourAt(screen, {312, 1}), 0);
}

TEST(PlayScreen, TheFlashFadesShakesAndHoldsTheColourAnimation) {
    const Palette stored = gamePalette(smallGame());
    const FlightRenderer renderer(stored);
    Flight flight = overPlainGround({.items = {Gear::Megabomb}});
    while (!flight.state().detonated && flight.step({.megabomb = true})) {
    }
    const int detonation = flight.frame();
    const auto leftEdge = [&] {
        const Picture screen = renderer.render(flight);
        const auto row = std::span(screen.pixels).first(screenWidth);
        return std::ranges::find(row, 10) - row.begin();
    };
    const auto stepTo = [&](int frame) {
        while (flight.frame() < frame && flight.step({})) {
        }
    };
    EXPECT_EQ(leftEdge(), mapLeft);
    stepTo(detonation + 1);
    EXPECT_EQ(renderer.colours(flight)[0], (Colour{63, 60, 60}));
    EXPECT_EQ(leftEdge(), mapLeft - 4);
    stepTo(detonation + 2);
    EXPECT_EQ(leftEdge(), mapLeft + 4);
    stepTo(detonation + 11);
    EXPECT_EQ(renderer.colours(flight)[0], (Colour{32, 30, 30}));
    stepTo(detonation + 20);
    EXPECT_EQ(leftEdge(), mapLeft);
    EXPECT_EQ(renderer.colours(flight), cycledPalette(stored, detonation));
    stepTo(detonation + 26);
    EXPECT_EQ(renderer.colours(flight), cycledPalette(stored, detonation + 6));
}

TEST(PlayScreen, TheThirdSectorHasANightWaveToo) {
    Project game = readProject(ownData("play/game"));
    game.replaceBytes(builtin::nightShip.first + levelTilt, solidSprite(32, 32, 201));
    game.replaceBytes(builtin::nightShip.first + tiltCount + levelTilt, solidSprite(32, 32, 202));
    const FlightRenderer renderer(gamePalette(game));
    const auto shipColour = [&](std::string_view map, bool fire) {
        Flight flight = startPlay(Flight(game, map), {});
        flight.step({.fire = fire});
        return colourAt(renderer.render(flight), flight.player());
    };
    EXPECT_EQ(shipColour("MAP3G3_MAP", false), 201);
    EXPECT_EQ(shipColour("MAP3G3_MAP", true), 202);
    EXPECT_NE(shipColour("MAP2G3_MAP", false), 201);
}

TEST(PlayScreen, AGameWithoutTheBuiltInPicturesCanStillBeWon) {
    Loadout everything{.items = {}, .invulnerable = true};
    for (int number = 0; number < wareCount; ++number) {
        everything.items.push_back(static_cast<Gear>(number));
    }
    const FlightRenderer renderer(gamePalette(smallGame()));
    Flight flight = startPlay(Flight(smallGame(), "MAP1G1_MAP"), {everything, startFrameForRow(20)});
    while (flight.frame() < lastFlightFrame && flight.step({.fire = true, .cycle = flight.frame() % 20 == 0})) {
        ASSERT_EQ(colourAt(renderer.render(flight), {20, 100}), 10);
    }
    EXPECT_EQ(flight.outcome(), Outcome::Complete);
}

} // namespace
} // namespace raptor::test
