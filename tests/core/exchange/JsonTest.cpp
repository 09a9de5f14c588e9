#include "core/files/Json.h"

#include "core/exchange/MapJson.h"
#include "core/exchange/RecordJson.h"
#include "core/project/Edits.h"
#include "tests/core/exchange/Exchange.h"

#include <QJsonDocument>
#include <QStringEncoder>

#include <algorithm>

namespace raptor::test {
namespace {

using enum FileFormat;

QByteArray smallMap() {
    return exported(smallGame(), "map1g1", Json);
}

TEST(MapJson, IsTheBrowserEditorsFileByteForByte) {
    const Project base = readProject(ownData("rapmod/base"));
    const auto reference = [](const char* name) { return readFile(ownData("rapmod/json") / name); };
    EXPECT_EQ(exported(base, "map1g1", Json), toQByteArray(reference("map1g1.browser.json")));
    EXPECT_EQ(exported(base, "SPRITE1_ITM", Json), toQByteArray(reference("sprite1_itm.cli.json")));
    EXPECT_EQ(encodeLevel(readMapJson(reference("map1g1.cli.json"))), bytesOf(base, "map1g1"));
    EXPECT_EQ(encodeSpriteLibrary(readLibraryJson(reference("sprite1_itm.cli.json"))), bytesOf(base, "SPRITE1_ITM"));
}

TEST(MapJson, OrdinaryVariationsGiveTheSameMap) {
    const QByteArray clean = smallMap();
    const auto encoded = [&](QStringConverter::Encoding encoding, QStringConverter::Flags flags) -> QByteArray {
        return QStringEncoder(encoding, flags)(QString::fromUtf8(clean));
    };
    for (const QByteArray& variant :
         {"\xEF\xBB\xBF" + clean, QByteArray(clean).replace("\n", "\r\n"), edited(clean, "130", "130.0"),
          edited(clean, "130", "1.3e2"), QJsonDocument::fromJson(clean).toJson(QJsonDocument::Compact),
          encoded(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom),
          encoded(QStringConverter::Utf16BE, QStringConverter::Flag::Default)}) {
        EXPECT_EQ(encodeLevel(readMapJson(viewOf(variant))), bytesOf(smallGame(), "map1g1"));
    }
}

TEST(MapJson, ErrorsNameThePlaceAndTheCause) {
    const auto error = [](const char* from, const char* to) {
        return refusal("map1g1", Json, edited(smallMap(), from, to));
    };
    EXPECT_EQ(error("\"x\": 4", "\"x\": 9"), "sprites[0].x: 9 is outside 0..8");
    EXPECT_EQ(error("\"x\": 4", "\"x\": 4.5"), "sprites[0].x: expected a whole number, but found 4.5");
    EXPECT_EQ(error("\"slib\"", "\"type\""), "sprites[0]: \"slib\" is missing");
    EXPECT_EQ(error("\"fgame\": 0", "\"fgame\": 4"), "tiles[0][0].fgame: 4 is outside 0..3");
    EXPECT_TRUE(contains(error("\"y\": 130", "\"y\": 140"), "sprites[0].y: a group headed on row 140"));
    EXPECT_TRUE(contains(error("\"rows\": 150", "\"rows\": oops"), "line 3: not valid JSON"));
    EXPECT_TRUE(contains(error("\"rows\": 150", "\"rows\": NaN"), R"(near ""rows": NaN,")"));
    EXPECT_TRUE(contains(error("\"rows\"", "// mine\n\"rows\""), R"("// mine"; JSON has no comments)"));
    EXPECT_TRUE(contains(refusal("map1g1", Json, "```json\n{}\n```"), R"(near "```json")"));
    EXPECT_TRUE(contains(refusal("map1g1", Json, R"({"tiles": [1,]})"), "a comma comes before the closing bracket"));
    EXPECT_TRUE(contains(refusal("map1g1", Json, QByteArray(65, '[') + QByteArray(65, ']')), "limit of 64"));
    EXPECT_EQ(refusal("map1g1", Json, " \n"), "the file is empty");
}

TEST(MapJson, ImportSortsWholeGroupsAndNotesWhatIsDoubtful) {
    Project project = smallGame();
    const QByteArray file = edited(edited(smallMap(), "\"y\": 130", "\"y\": 50"), "\"level\": 3", "\"level\": 6");
    const Notes notes = importInto(project, "map2g1", Json, file);
    std::vector<int> rows;
    std::ranges::transform(project.level("MAP2G1_MAP")->actors(), std::back_inserter(rows), &Actor::row);
    EXPECT_EQ(rows, (std::vector{100, 99, 100, 50, 20}));
    ASSERT_EQ(notes.size(), 2U);
    EXPECT_TRUE(contains(notes[0], "gate 6"));
    EXPECT_TRUE(contains(notes[1], "sorted"));
    EXPECT_TRUE(project.item("MAP2G1_MAP")->label().isEncrypted());
}

TEST(MapJson, AnOddMapKeepsItsBytesThroughAReformattedFile) {
    Project project = smallGame();
    editLevel(project, "MAP1G1_MAP", [](Level& level) {
        level.spare = {1, 2, 3};
        level.cells[7].bank = 9;
        level.groups.back().actors.back() = {.link = 0, .column = -2, .row = 145, .gate = -1};
    });
    const Project before = project;
    importInto(project, "map1g1", Json, QJsonDocument::fromJson(exported(project, "map1g1", Json)).toJson());
    EXPECT_TRUE(project == before);
}

TEST(RecordJson, ChangesOnlyTheEditedField) {
    Project project = smallGame();
    Bytes library = bytesOf(project, "SPRITE1_ITM");
    library[14] = 'x';
    std::fill_n(library.begin() + EnemyType::recordSize, ItemName::fieldSize, 0xE9);
    library.push_back(7);
    project.replaceBytes(resolveItem(project, "SPRITE1_ITM"), library);

    importInto(project, "SPRITE1_ITM", Json,
               edited(exported(project, "SPRITE1_ITM", Json), "\"hits\": 10", "\"hits\": 11"));
    library[16 + 13 * 4] = 11;
    EXPECT_EQ(bytesOf(project, "SPRITE1_ITM"), library);

    importInto(project, "FLATSG1_ITM", Json,
               edited(exported(project, "FLATSG1_ITM", Json), "\"bounty\": 50", "\"bounty\": 7"));
    EXPECT_EQ(project.item("FLATSG1_ITM")->tileTable()->tiles[4], (TileRecord{5, 20, 7}));
}

TEST(RecordJson, RefusesWhatDoesNotFit) {
    const QByteArray tiles = exported(smallGame(), "FLATSG1_ITM", Json);
    EXPECT_EQ(refusal("FLATSG1_ITM", Json, edited(tiles, "\"bounty\": 50", "\"bounty\": 40000")),
              "entries[4].bounty: 40000 is outside -32768..32767");
    EXPECT_TRUE(contains(refusal("FLATSG1_ITM", Json, edited(tiles, "\"version\": 1", "\"version\": 2")), "newer"));
    const QByteArray library = exported(smallGame(), "SPRITE1_ITM", Json);
    EXPECT_TRUE(contains(refusal("SPRITE1_ITM", Json, edited(library, "TURRET", "MUCH_TOO_LONG")), "entries[2].iname"));
}

TEST(JsonWriter, EscapesTextAndKeepsTheOrderOfKeys) {
    JsonWriter json;
    json.beginObject();
    json.key("z").text("\"é\"\n");
    json.key("a").beginArray();
    json.end();
    json.end();
    EXPECT_EQ(json.result(), "{\n \"z\": \"\\\"é\\\"\\n\",\n \"a\": []\n}");
}

} // namespace
} // namespace raptor::test
