#include "core/exchange/ImportTarget.h"

#include "core/exchange/ItemExchange.h"
#include "core/files/Files.h"
#include "core/project/ItemReference.h"
#include "tests/support/MenuGame.h"
#include "tests/support/TestData.h"

#include <QTemporaryDir>

namespace raptor::test {
namespace {

class DroppedFile : public testing::Test {
protected:
    DroppedFile() {
        Menu other = smallMenu();
        other.x = 11;
        game.append(1, std::array{makeItem("ASK_SWD", encodeMenu(other))});
    }

    void addSecondBank() {
        for (const auto& [name, model] :
             {std::pair("SPRITE2_ITM", "SPRITE1_ITM"), std::pair("FLATSG2_ITM", "FLATSG1_ITM")}) {
            const ByteView data = game.item(model)->bytes();
            game.append(1, std::array{makeItem(name, {data.begin(), data.end()})});
        }
    }

    /// The items, and "?" if the user has to be asked.
    std::string targetOf(const QString& file) const {
        const ImportTarget target = findImportTarget(game, scratch.filePath(file));
        std::string names;
        for (const ItemId id : target.items) {
            names += (names.empty() ? "" : " ") + referenceTo(game, id);
        }
        return target.isCertain ? names.substr(0, names.find(' ')) : names + "?";
    }

    std::string targetOfExport(std::string_view item, const QString& file) const {
        exportItem(game, resolveItem(game, item), scratch.filePath(file));
        return targetOf(file);
    }

    std::string targetOfText(const QString& file, std::string_view text) const {
        writeFileAtomically(scratch.filePath(file), viewOf(text));
        return targetOf(file);
    }

    Project game = menuGame();
    QTemporaryDir scratch;
};

TEST_F(DroppedFile, EveryJsonAndCsvExportFindsItsItem) {
    addSecondBank();
    int exports = 0;
    for (const ItemId id : game.ids()) {
        const std::string name(game.item(id)->name());
        for (const FileFormat format : importFormats(kindOf(game, id))) {
            if (format == FileFormat::Json) {
                EXPECT_EQ(targetOfExport(name, "any.JSON"), name);
                EXPECT_EQ(targetOfExport(name, toQString(name).toLower() + ".json"), name);
                ++exports;
            } else if (format == FileFormat::Csv) {
                EXPECT_EQ(targetOfExport(name, "Copy of " + toQString(name).toLower() + " (2).csv"), name);
                ++exports;
            }
        }
    }
    EXPECT_EQ(exports, 12);
}

TEST_F(DroppedFile, ATableGoesByItsColumns) {
    EXPECT_EQ(targetOfExport("SPRITE1_ITM", "flatsg1_itm.csv"), "SPRITE1_ITM");
    EXPECT_EQ(targetOfExport("FLATSG1_ITM", "a.csv"), "FLATSG1_ITM");
    EXPECT_EQ(targetOfText("a.csv", "\xEF\xBB\xBFMy enemies\r\nIndex;Money;Num guns\r\n0;5;1\r\n"), "SPRITE1_ITM");
}

TEST_F(DroppedFile, ADoubtIsLeftToTheUser) {
    EXPECT_EQ(targetOfExport("map1g1", "map2g1.json"), "MAP2G1_MAP MAP1G1_MAP?");
    EXPECT_EQ(targetOfText("a.json", R"({"game": 2, "entries": [{"iname": ""}]})"), "SPRITE1_ITM?");
    addSecondBank();
    EXPECT_EQ(targetOfExport("SPRITE2_ITM", "enemies.csv"), "SPRITE1_ITM SPRITE2_ITM?");
}

TEST_F(DroppedFile, OtherFilesHaveNoItem) {
    EXPECT_EQ(targetOfText("map1g1.json", "[1, 2]"), "?");
    EXPECT_EQ(targetOfText("sprite1_itm.csv", "a,b\n1,2\n"), "?");
    EXPECT_EQ(targetOfText("map1g1.txt", ""), "?");
    EXPECT_TRUE(contains(errorOf([&] { targetOfText("cut.json", "{\n\"a\""); }), "cut.json: line 2"));
}

} // namespace
} // namespace raptor::test
