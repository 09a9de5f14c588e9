#include "core/check/DescriptionCheck.h"
#include "tests/support/SmallGame.h"

#include <gtest/gtest.h>

namespace raptor::test {
namespace {

TEST(Description, MustBeginAsTheFileDoesInTheRegisteredDosGame) {
    const Bytes file(450, 'a');
    Project shareware = smallGame();
    const ItemId id = shareware.append(0, std::array{makeItem(descriptionItem, file)});
    Project original = shareware;
    original.setArchive(2, *smallGame().archive(0));
    const auto changedAt = [&](Project game, int place) {
        Bytes text = file;
        text[place] = 'b';
        game.replaceBytes(id, text);
        return game;
    };
    EXPECT_FALSE(checkDescription(changedAt(original, 398), file));
    EXPECT_FALSE(checkDescription(changedAt(shareware, 0), file));

    Project edited = changedAt(original, 397);
    EXPECT_FALSE(checkDescription(edited, file, Target::Port));
    const std::vector<Problem> brought = errorsBrought(original, edited);
    ASSERT_EQ(brought.size(), 1U);
    EXPECT_EQ(brought[0].code, "description-changed");
    EXPECT_EQ(brought[0].onlyEngine, Engine::Dos);
    checkDescription(edited, file).value().fix.value().apply(edited);
    EXPECT_EQ(edited, original);
}

} // namespace
} // namespace raptor::test
