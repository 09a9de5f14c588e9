#include "core/exchange/mods/ModSummary.h"
#include "tests/core/mod/ModGames.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QStringEncoder>

#include <fmt/format.h>

namespace raptor::test {
namespace {

/// A mod for smallGame() with these sections.
std::string modText(std::string_view sections, int version = 2) {
    const Project game = smallGame();
    std::string required;
    for (const std::string_view name : {firstMap, {"SPRITE1_ITM"}, {"FLATSG1_ITM"}}) {
        required += fmt::format("\"{}\": \"{}\",\n", name, modHashOf(*game.item(name)));
    }
    return fmt::format(R"({{"format": "rapmod", "version": {}, "requires": {{{}"MAP9G1_MAP": "sha256:{:064}",
                           "RAP1_MUS": "sha256:{:064}", "unused": 7}}, {}}})",
                       version, required, 0, 0, sections);
}

std::string mapPatch(std::string_view patch) {
    return modText(fmt::format(R"("maps": {{"MAP1G1_MAP": {{{}}}}})", patch));
}

std::string insertion(int at, int removed, int row, int column, int type = 0, int link = -1) {
    return fmt::format(R"({{"at": {}, "delete": {}, "insert": [[
        {{"link": {}, "slib": {}, "x": {}, "y": {}, "game": 0, "level": 3, "note": "ignored"}}]]}})",
                       at, removed, link, type, column, row);
}

std::string groupPatch(const std::string& edits) {
    return mapPatch(fmt::format(R"("spriteGroups": [{}])", edits));
}

Project applied(std::string_view text) {
    return applyMod(smallGame(), smallGame(), parseMod(text)).project;
}

TEST(ModFile, EncodingsAndNumberFormsReadAlike) {
    const std::string clean = mapPatch(R"("tiles": [{"r": 3, "c": 4, "value": {"flats": 2, "fgame": 0}}])");
    const Project expected = editedCopy(smallGame(), [](Project& game) { paint(game, firstMap, {4, 3}, 2); });
    const QString text = toQString(clean).replace("\"r\": 3", "\"r\": 3.0").replace("\n", "\r\n");
    const QByteArray wide = QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text);
    for (const std::string& variant : {clean, "\xEF\xBB\xBF" + text.toStdString(), wide.toStdString()}) {
        EXPECT_EQ(applied(variant), expected);
    }
}

TEST(ModFile, GroupEditsCountInTheBaseAndTheResultIsSorted) {
    const Project game =
        applied(groupPatch(fmt::format(R"({{"at": 0, "delete": 1, "insert": []}}, {}, {}, {})", insertion(2, 0, 50, 1),
                                       insertion(2, 0, 50, 2), insertion(3, 0, 139, 3))));
    std::vector<int> rows;
    std::ranges::transform(game.level(firstMap)->groups, std::back_inserter(rows), &SpawnGroup::headRow);
    EXPECT_EQ(rows, (std::vector{139, 100, 50, 50, 20}));
    EXPECT_EQ(game.level(firstMap)->groups[2].head().column, 2);
}

TEST(ModFile, BadModsAreRefusedWithThePlace) {
    const std::string picture = toQByteArray(solidSprite(2, 2, 1)).toBase64().toStdString();
    const auto append = [](std::string_view name, std::string_view data, int file = 1) {
        return fmt::format(R"("pics": [{{"op": "append", "file": {}, "name": "{}", "pic": "{}"}}])", file, name, data);
    };
    const std::vector<std::pair<std::string, std::string>> cases{
        {"[]", "this is not a mod"},
        {modText(R"("maps": {})"), "the mod has no changes"},
        {modText(R"("title": "x")"), "unknown key \"title\""},
        {modText(R"("maps": {})", 3), "version 3"},
        {modText(R"("pics": [])", 1), "pics: a mod of version 1"},
        {modText(R"("maps": {"MAP2G1_MAP": {}})"), "requires: \"MAP2G1_MAP\" is missing"},
        {modText(R"("maps": {"MAP9G1_MAP": {}})"), "MAP9G1_MAP: the mod changes this item, but the game does not"},
        {mapPatch(R"("verbatim": true)"), "maps.MAP1G1_MAP: unknown key"},
        {mapPatch(R"("tiles": [{"r": 150, "c": 0, "value": {}}])"), "maps.MAP1G1_MAP.tiles[0].r: 150 is outside"},
        {mapPatch(R"("tiles": [{"r": 1, "c": 0, "value": {"flats": 8, "fgame": 0}}])"), "MAP1G1_MAP: row 1, column 0"},
        {groupPatch(insertion(3, 1, 5, 0)), "MAP1G1_MAP: the mod replaces 1 spawn group from number 3"},
        {groupPatch(insertion(0, 0, 140, 0)), "heads a group on row 140"},
        {groupPatch(insertion(0, 0, 135, 0, 3)), "enemy type 3 of bank 1, which does not exist"},
        {groupPatch(insertion(3, 0, 5, 0, 0, 0)), "the last actor does not end its group"},
        {modText(R"("libs": {"1": {"fields": [{"index": 3, "set": {}}]}})"), "SPRITE1_ITM: the mod changes record 3"},
        {modText(R"("libs": {"1": {"fields": [{"index": 0, "set": {"engx": [1]}}]}})"), "set.engx: expected 24"},
        {modText(R"("libs": {"1": {"append": [{"iname": "A"}]}})"), "append[0]: \"item\" is missing"},
        {modText(R"("flats": {"1": {"fields": [{"index": 0, "set": {"bonus": 40000}}]}})"), "set.bonus: 40000"},
        {modText(R"("music": {"RAP1_MUS": {"mus": "AAAA"}})"), "music.RAP1_MUS.mus: this is not a MUS song"},
        {modText(append("NEW_PIC", "@@")), "pics[0].pic: this is not base64"},
        {modText(append("NEW_PIC", picture.substr(0, 40))), "pics[0].pic: "},
        {modText(append("SHIP_PIC", picture)), "SHIP_PIC: the mod adds a picture of this name"},
        {modText(append("NEW_PIC", picture, 9)), "FILE0009.GLB: this game has no such archive"},
    };
    for (const auto& refused : cases) {
        EXPECT_TRUE(contains(errorOf([&] { applied(refused.first); }), refused.second));
    }
}

TEST(ModFile, AWrongBaseNamesTheItem) {
    const Project other = editedCopy(smallGame(), [](Project& game) { paint(game, firstMap, {0, 0}, 1); });
    EXPECT_EQ(errorOf([&] { applyMod(other, other, parseMod(mapPatch(""))); }),
              "MAP1G1_MAP: the mod was made for another version of this item");
}

TEST(ModFile, TitlesTravelWhereTheBrowserEditorIgnoresThem) {
    const ModInfo info{"Nuit \"étoilée\"", "Zoë", "One\nTwo\x1B[0m"};
    const Project edited = editedCopy(smallGame(), [](Project& game) { paint(game, firstMap, {0, 0}, 1); });
    const Mod mod = modBetween(smallGame(), edited, info);
    EXPECT_EQ(mod.info, info);
    const QJsonObject root = QJsonDocument::fromJson(QByteArray::fromStdString(writeMod(mod))).object();
    EXPECT_EQ(root.keys(), (QStringList{"format", "maps", "requires", "version"}));
    EXPECT_EQ(root["version"].toInt(), 1);
    EXPECT_TRUE(contains(linesOf(summariseMod(mod)), "Description: One Two [0m\n"));
}

TEST(ModFile, TheFirstVersionOfTheExtendedFormStaysReadable) {
    const Mod mod = readMod(readFile(ownData("extended-1.rapmodx")));
    const Project game = applyMod(smallGame(), smallGame(), mod).project;
    EXPECT_EQ(mod.info.title, "Extended sample");
    EXPECT_EQ(toQByteArray(game.item("HELLO_TXT")->bytes()), "Hi");
    EXPECT_EQ(toQByteArray(game.item("NOTE_TXT")->bytes()), "New");
    EXPECT_EQ(Bank(game, 0).typeCount(), 2);
    EXPECT_EQ(game.level(secondMap)->groups.front().head().column, -1);
}

} // namespace
} // namespace raptor::test
