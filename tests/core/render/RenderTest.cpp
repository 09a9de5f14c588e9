#include "core/project/Bank.h"
#include "core/project/Edits.h"
#include "core/render/FlightRenderer.h"
#include "core/render/MapPicture.h"
#include "core/render/PaletteCycle.h"
#include "core/sim/Timeline.h"
#include "tests/support/SmallGame.h"
#include "tests/support/TestData.h"

#include <fmt/format.h>

namespace raptor::test {
namespace {

int pixelAt(const Picture& picture, int x, int y) {
    return picture.pixels[picture.indexOf(x, y)];
}

std::string animatedColours(const Palette& palette) {
    constexpr int randomColour = 254;
    std::string text;
    for (int index = firstCyclingColour; index < countOf(palette); ++index) {
        if (index != randomColour) {
            text += fmt::format("{:02x}{:02x}{:02x}", palette[index].red, palette[index].green, palette[index].blue);
        }
    }
    return text;
}

TEST(FlightRenderer, DrawsEveryRecordedFrameAsThePortDoes) {
    const Project game = readProject(ownData("flights/shareware"));
    const FlightRenderer renderer(gamePalette(game));
    Flight flight(game, "MAP1G1_MAP", {Difficulty::Veteran});
    const auto frames = readTsv(ownData("flights/pixels/drawing.tsv"));
    EXPECT_EQ(frames.size(), 416U);
    for (const auto& frame : frames) {
        ASSERT_TRUE(flight.step());
        ASSERT_EQ(fmt::format("{:08x}", renderer.checksum(flight)), frame[1]) << "frame " << frame[0];
        ASSERT_EQ(animatedColours(renderer.colours(flight)), frame[2]) << "frame " << frame[0];
    }
}

TEST(FlightRenderer, ShowsAWreckFromTheFrameAfterItForms) {
    Project game = smallGame();
    editLevel(game, "MAP1G1_MAP", [](Level& level) { level.at({0, 145}) = Cell::of(4, 0); });
    const Timeline timeline(game, "MAP1G1_MAP", {.whatIf = {.destroyedCells = {{5, {0, 145}}}}});
    const FlightRenderer renderer(gamePalette(game));
    EXPECT_EQ(pixelAt(renderer.render(timeline.at(16)), 20, 70), 14);
    EXPECT_EQ(pixelAt(renderer.render(timeline.at(17)), 20, 70), 15);
}

TEST(FlightRenderer, DrawsAMapThatCannotLoadAsBlack) {
    const Project game = smallGame();
    const Picture screen = FlightRenderer(gamePalette(game)).render(Flight(game, "MAP9G1_MAP"));
    EXPECT_EQ(screen.width, screenWidth);
    EXPECT_EQ(pixelAt(screen, 100, 100), 0);
}

TEST(PaletteCycle, TheBeaconIsLitForLessTimeUnderDos) {
    const Palette stored = gamePalette(smallGame());
    EXPECT_EQ(cycledPalette(stored, 7, Engine::Port)[255], stored[255]);
    EXPECT_EQ(cycledPalette(stored, 7, Engine::Dos)[255], Colour{});
}

TEST(MapPicture, CentresActorsOnTheirCells) {
    const Project game = smallGame();
    const Picture map = renderMap(game, *game.level("MAP1G1_MAP"));
    ASSERT_EQ(map.width, 288);
    ASSERT_EQ(map.height, 4800);
    const Pixel corner{4 * 32 + 16 - 12, 130 * 32 + 16 - 10};
    EXPECT_EQ(pixelAt(map, corner.x, corner.y), 40);
    EXPECT_EQ(pixelAt(map, corner.x - 1, corner.y), 10);
    EXPECT_EQ(pixelAt(map, corner.x, corner.y - 1), 10);
    EXPECT_EQ(pixelAt(renderMap(game, *game.level("MAP1G1_MAP"), MapActors::Hidden), corner.x, corner.y), 10);
}

TEST(MapPicture, LeavesOutWhatDoesNotExistOrLiesOutside) {
    Level level;
    level.at({1, 0}) = Cell::of(900, 0);
    level.at({2, 0}) = Cell::of(0, -7);
    level.setActors(std::vector<Actor>{{.type = 99}, {.column = INT32_MAX, .row = INT32_MIN}, {.bank = 9}});
    const Picture map = renderMap(smallGame(), level);
    EXPECT_EQ(pixelAt(map, 16, 16), 10);
    EXPECT_EQ(pixelAt(map, 48, 16), 0);
    EXPECT_EQ(pixelAt(map, 80, 16), 0);
}

} // namespace
} // namespace raptor::test
