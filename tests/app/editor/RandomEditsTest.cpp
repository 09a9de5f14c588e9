#include "tests/window_support/WindowTest.h"

#include <random>

namespace raptor::test {
namespace {

using enum Command;
using RandomEdits = WindowTest;

testing::AssertionResult hasValidSpawnOrder(const Level& level) {
    // From the bytes, as the game reads them.
    int lastRow = lastHeadRow;
    bool isHead = true;
    for (const Actor& actor : decodeLevel(encodeLevel(level)).actors()) {
        if (!placeOf(actor).isOnMap() || (isHead && actor.row > lastRow)) {
            return testing::AssertionFailure() << "an actor is at " << actor.column << '/' << actor.row;
        }
        lastRow = isHead ? actor.row : lastRow;
        isHead = actor.endsGroup();
    }
    return testing::AssertionResult(isHead) << "the last group is open";
}

TEST_F(RandomEdits, KeepTheSpawnOrderAndUndoToTheOriginalBytes) {
    openSmall();
    showTab("Spawn Groups");
    const std::string file = (gameFolder() + "/FILE0001.GLB").toStdString();
    const Bytes original = readFile(file);
    for (int step = 0; step < 2; ++step) {
        run(ZoomOut);
    }
    editor->canvas().centreOn(137 * tileSize);

    std::mt19937 random(20);
    const auto below = [&](int count) { return static_cast<int>(random() % count); };
    const auto anywhere = [&] { return cell(below(mapColumns), 131 + below(12)); };
    const std::array tools{PlaceActorTool, PlaceActorTool, SelectActorsTool, SelectActorsTool,
                           BrushTool,      ShapeTool,      SelectTilesTool};
    const std::array commands{Group, Group, Ungroup,  MakeHead,    Duplicate, Delete,
                              Cut,   Paste, AlignTop, SpreadAlong, Undo,      Redo};
    const std::array arrows{"Up", "Down", "Left", "Right"};

    while (steps() < (isSanitized ? 150 : 2000)) {
        if (level().actorCount() > 60) {
            run(SelectActorsTool);
            run(SelectAll);
            run(Delete);
        }
        selection().setBrush({TilePattern::single(Cell::of(below(8), 0)), {}});
        run(tools[below(countOf(tools))]);
        const Spot from = anywhere();
        drag(from, anywhere());
        ASSERT_TRUE(hasValidSpawnOrder(level()));
        key(arrows[below(4)]);
        ASSERT_TRUE(hasValidSpawnOrder(level()));
        editor->actions[commands[below(countOf(commands))]]->trigger();
        ASSERT_TRUE(hasValidSpawnOrder(level()));
    }

    session().document.history().setIndex(1);
    run(Save);
    EXPECT_NE(readFile(file), original);
    run(Undo);
    run(Save);
    EXPECT_EQ(readFile(file), original);
}

} // namespace
} // namespace raptor::test
