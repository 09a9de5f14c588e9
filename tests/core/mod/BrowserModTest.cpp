#include "core/edit/LevelEdits.h"
#include "core/exchange/mods/ModSummary.h"
#include "core/mod/DeltaSector.h"
#include "tests/core/mod/ModGames.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <fmt/format.h>

namespace raptor::test {
namespace {

constexpr std::array modNames{"01-tiles", "02-groups", "03-library-flats", "04-music", "05-art"};

Bytes modFile(std::string_view name) {
    return readFile(ownData(fmt::format("rapmod/mods/{}.rapmod", name)));
}

class BrowserMods : public testing::Test {
protected:
    void SetUp() override { base = readProject(ownData("rapmod/base")); }

    Project withMod(const Project& game, const Mod& mod) const { return applyMod(base, game, mod).project; }

    Project base;
};

TEST_F(BrowserMods, EachGivesTheExpectedArchives) {
    for (const char* name : modNames) {
        const MergeResult result = applyMod(base, base, readMod(modFile(name)));
        EXPECT_TRUE(result.conflicts.empty()) << name;
        int number = 0;
        for (const auto& row : readTsv(ownData(fmt::format("rapmod/expected/{}.archives.tsv", name)))) {
            EXPECT_EQ(sha256Of(result.project.archive(number++)->encode()), row[2]) << name << ' ' << row[0];
        }
        EXPECT_EQ(number, archiveCount);
    }
}

TEST_F(BrowserMods, OurExportOfEachIsTheBrowserEditorsOwn) {
    const auto withoutLabels = [](ByteView file) {
        QJsonObject root = QJsonDocument::fromJson(toQByteArray(file)).object();
        QJsonObject music = root.take("music").toObject();
        for (const QString& slot : music.keys()) {
            root[slot] = music[slot].toObject().value("mus");
        }
        return QJsonDocument(root).toJson().toStdString();
    };
    for (const char* name : modNames) {
        const ModDraft draft(base, withMod(base, readMod(modFile(name))), browserModFormat);
        const std::string ours = writeMod(draft.make(draft.all()));
        EXPECT_EQ(withoutLabels(viewOf(std::string_view(ours))), withoutLabels(modFile(name))) << name;
    }
}

TEST_F(BrowserMods, AllStackAndASecondRoundChangesNothing) {
    Project game = base;
    for (const char* name : modNames) {
        const MergeResult result = applyMod(base, game, readMod(modFile(name)));
        EXPECT_TRUE(result.conflicts.empty()) << name << ": " << result.conflicts.front().text;
        EXPECT_NE(result.project, game) << name;
        game = result.project;
    }
    EXPECT_EQ(Bank(game, 0).typeCount(), Bank(base, 0).typeCount() + 2);
    for (const char* name : modNames) {
        EXPECT_EQ(withMod(game, readMod(modFile(name))), game) << name;
    }
}

TEST_F(BrowserMods, ASwappedSongAndACopiedLevelAreTheGamesOwnData) {
    Project edited = withMod(base, readMod(modFile("04-music")));
    copyLevel(edited, {1, 1}, {1, 2});
    const ModDraft draft(base, edited, browserModFormat);
    ASSERT_EQ(draft.changes().size(), 3U);
    EXPECT_EQ(draft.changes()[0].gameData, "it is a copy of song RAP5_MUS");
    EXPECT_EQ(draft.changes()[1].gameData, "");
    EXPECT_EQ(draft.changes()[2].gameData, "much of it is copied from Bravo Sector, wave 1");
}

TEST_F(BrowserMods, ASwapOfTheGamesSongsIsStoredAsAReference) {
    const ItemId first = *base.locate("RAP1_MUS");
    const ItemId second = *base.locate("RAP2_MUS");
    const auto bytesAt = [&](ItemId id) { return Bytes(base.item(id)->bytes().begin(), base.item(id)->bytes().end()); };
    Project edited = base;
    edited.replaceBytes(first, bytesAt(second));
    edited.replaceBytes(second, bytesAt(first));
    ASSERT_NE(edited, base);
    const Mod mod = modBetween(base, edited);
    EXPECT_FALSE(contains(writeMod(mod), toQByteArray(bytesAt(first)).toBase64().left(12).toStdString()));
    EXPECT_TRUE(contains(linesOf(summariseMod(mod)), "RAP1_MUS: replaced, as a copy of the game's song RAP2_MUS"));
    EXPECT_EQ(withMod(base, mod), edited);

    Mod half = mod;
    half.items.pop_back();
    base.replaceBytes(second, bytesAt(first));
    EXPECT_TRUE(contains(errorOf([&] { withMod(base, half); }), "RAP2_MUS: the mod uses this song, but"));
}

TEST_F(BrowserMods, TheSummaryNamesWhatChanges) {
    const std::string art = linesOf(summariseMod(readMod(modFile("05-art"))));
    EXPECT_TRUE(contains(art, "Bravo Sector, wave 1 (MAP1G1_MAP): 1 spawn group added"));
    EXPECT_TRUE(contains(art, "picture WASP2_PIC: added to FILE0001.GLB"));
    EXPECT_TRUE(contains(linesOf(summariseMod(readMod(modFile("04-music")))), "RAP8_MUS: replaced by tune.mid"));
}

TEST_F(BrowserMods, DeltaSectorHasTheInstallersBytesButForItsEnding) {
    Project game = base;
    addDeltaSector(game, base);
    for (const auto& row : readTsv(ownData("rapmod/expected/delta.items.tsv"))) {
        const Item* item = game.item(ItemId{std::stoi(row[0]), std::stoi(row[1])});
        ASSERT_NE(item, nullptr) << row[2];
        EXPECT_EQ(item->name(), row[2]);
        EXPECT_EQ(std::to_string(item->label().flags), row[3]) << row[2];
        EXPECT_EQ(sha256Of(item->bytes()) == row[5], row[2] != "END4_TXT") << row[2];
    }
    EXPECT_EQ(whyNoDeltaSector(game, base), "this game already has Delta Sector");
}

TEST_F(BrowserMods, DeltaMapsAsGeneratedAreOriginals) {
    Project edited = editedCopy(base, [](Project& game) { paint(game, firstMap, {0, 0}, 13); });
    addDeltaSector(edited, base);
    paint(edited, "MAP3G4_MAP", {2, 2}, 9);
    EXPECT_EQ(
        linesOf(describeDifferences(base, edited)),
        "Delta Sector: campaign added\nBravo Sector, wave 1: 1 cell changed\nDelta Sector, wave 3: 1 cell changed\n");

    Mod mod = modBetween(base, edited);
    EXPECT_FALSE(mod.isExtended);
    EXPECT_EQ(withMod(base, mod), edited);
    // As the browser editor writes it, and onto a game that got the campaign after its originals were kept.
    mod.addsDeltaSector = false;
    EXPECT_EQ(withMod(originalsFor(edited, base), mod), edited);

    const ModDraft draft(base, edited, modFileFormat);
    EXPECT_EQ(draft.completed({2}), (std::set{0, 2}));
    EXPECT_FALSE(hasDeltaSector(withMod(base, draft.make({1}))));
}

TEST(DeltaSector, NeedsTheFullGame) {
    Project game = smallGame();
    EXPECT_TRUE(
        contains(errorOf([&] { addDeltaSector(game, game); }), "full game's 27 levels, and MAP1G3_MAP is missing"));
    EXPECT_EQ(game, smallGame());
}

} // namespace
} // namespace raptor::test
