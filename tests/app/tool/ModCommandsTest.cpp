#include "core/project/Edits.h"
#include "tests/app/tool/ToolTest.h"

#include <QCryptographicHash>

namespace raptor::test {
namespace {

Project painted(Project project, CellPos pos, int tile) {
    editLevel(project, "MAP1G1_MAP", [&](Level& level) { level.at(pos) = Cell::of(tile, 0); });
    return project;
}

Project withNewText(Project project) {
    project.replaceBytes(*project.find("HELLO_TXT"), {'B', 'y', 'e'});
    return project;
}

std::string hashOfFile(const std::filesystem::path& path) {
    const Bytes data = readFile(path);
    return QCryptographicHash::hash(QByteArrayView(data), QCryptographicHash::Sha256).toHex().toStdString();
}

class ModTool : public Tool {
protected:
    void makeMod(const QString& file, const Project& edited) const {
        writeGame(edited, "edited");
        succeed({"mod", "make", game, "edited", file});
    }
};

TEST_F(ModTool, BadUsageNamesTheRightHelp) {
    expectFailure({"mod"}, "name a command; see raptor-tool mod --help");
    expectFailure({"mod", "apply", game}, "see raptor-tool mod apply --help");
    EXPECT_TRUE(contains(succeed({"mod", "make", "--help"}), "--partial"));
}

TEST_F(ModTool, ListsUpgradesAndRemovesAModWithAnId) {
    const std::string header = "id\tversion\ttitle\tauthor\n";
    writeGame(painted(smallGame(), {2, 7}, 3), "one");
    writeGame(painted(smallGame(), {2, 8}, 3), "two");
    succeed({"mod", "make", game, "one", "1.rapmod", "--id", "coast", "--mod-version", "1", "--title", "A\tB"});
    succeed({"mod", "make", game, "two", "src", "--folder", "--id", "coast", "--mod-version", "2", "--author", "Me"});
    EXPECT_EQ(succeed({"mod", "list", "one"}), header + "coast\t1\tA B\t\n");
    EXPECT_TRUE(contains(succeed({"mod", "show", "src"}), "Id: coast\nVersion: 2\n"));
    EXPECT_TRUE(contains(succeed({"mod", "show", "src"}), "(MAP1G1_MAP): 1 cell, 0 spawn groups"));

    EXPECT_EQ(succeed({"mod", "list", game}), header);
    succeed({"mod", "apply", game, "1.rapmod"});
    succeed({"mod", "apply", game, "src", "--out", "copy"});
    EXPECT_EQ(succeed({"diff", "copy", "two"}), "");
    EXPECT_EQ(succeed({"mod", "list", "copy"}), header + "coast\t2\t\tMe\n");
    expectFailure({"mod", "remove", "copy", "other"}, "no installed mod has the id \"other\"");
    succeed({"mod", "remove", "copy", "coast"});
    EXPECT_EQ(readProject(path("copy")), smallGame());
    EXPECT_EQ(succeed({"mod", "list", "copy"}), header);

    writeGame(smallGame(), "base");
    EXPECT_TRUE(contains(run({"mod", "make", "base", "one", "src", "--folder"}).err, "never applied to this game"));
    EXPECT_EQ(run({"mod", "make", "base", "one", "src", "--folder"}).err, "");
    succeed({"mod", "make", "base", "two", "plain.rapmod", "--title", "a b"});
    EXPECT_TRUE(contains(run({"mod", "apply", game, "plain.rapmod"}).err, "title of the installed mod \"coast\""));
    succeed({"mod", "remove", game, "coast", "--keep-changes"});
    EXPECT_EQ(readProject(path(game)), painted(painted(smallGame(), {2, 7}, 3), {2, 8}, 3));
}

TEST_F(ModTool, PreferDecidesEveryConflict) {
    writeGame(painted(smallGame(), {2, 7}, 3), "theirs");
    succeed({"mod", "make", game, "theirs", "theirs.rapmod", "--id", "theirs"});
    makeMod("mine.rapmod", painted(smallGame(), {2, 7}, 2));
    succeed({"mod", "apply", game, "mine.rapmod"});
    expectFailure({"mod", "apply", game, "theirs.rapmod"}, "nothing was applied");
    expectFailure({"mod", "apply", game, "theirs.rapmod", "--prefer", "both"}, "--prefer");
    succeed({"mod", "apply", game, "theirs.rapmod", "--prefer", "theirs", "--out", "copy"});
    EXPECT_EQ(succeed({"diff", "copy", "theirs"}), "");
    succeed({"mod", "apply", game, "theirs.rapmod", "--prefer", "mine"});
    EXPECT_EQ(succeed({"diff", game, "edited"}), "");
    expectFailure({"mod", "remove", game, "theirs"}, "nothing was removed");
    succeed({"mod", "remove", game, "theirs", "--prefer", "mine"});
    EXPECT_EQ(succeed({"diff", game, "edited"}), "");
}

TEST_F(ModTool, DiffExitsWithOneOnlyForADifference) {
    EXPECT_EQ(succeed({"diff", game, game + "/FILE0001.GLB"}), "");
    writeGame(withNewText(painted(smallGame(), {2, 7}, 3)), "edited");
    const ToolResult result = run({"diff", game, "edited"});
    EXPECT_EQ(result.code, 1);
    EXPECT_TRUE(contains(result.out, "HELLO_TXT"));
    EXPECT_TRUE(contains(result.out, "wave 1: 1 cell"));

    std::filesystem::resize_file(path("edited/FILE0001.GLB"), 1000);
    expectFailure({"diff", game, "edited"}, "FILE0001.GLB");
    expectFailure({"mod", "make", game, "edited", "a.rapmod"}, "FILE0001.GLB");
}

TEST_F(ModTool, AModIsMadeShownAndApplied) {
    const Project edited = painted(smallGame(), {2, 7}, 3);
    writeGame(edited, "edited");
    expectFailure({"mod", "make", game, game, "a.rapmod"}, "does not differ");
    expectFailure({"mod", "make", game, "edited", game + "/FILE0001.GLB"}, "this names an archive");
    succeed({"mod", "make", game, "edited", "neu/ä.rapmod", "--title", "Küste", "--author", "Me"});
    const std::string shown = succeed({"mod", "show", "neu/ä.rapmod"});
    EXPECT_TRUE(shown.starts_with("Title: Küste\nAuthor: Me\nFormat: .rapmod\n")) << shown;
    EXPECT_TRUE(contains(shown, "(MAP1G1_MAP): 1 cell"));

    EXPECT_TRUE(contains(succeed({"mod", "apply", game, "neu/ä.rapmod", "--out", "out"}), "1 cell"));
    EXPECT_TRUE(readProject(path("out")) == edited);
    EXPECT_TRUE(readProject(path(game)) == smallGame());

    succeed({"mod", "apply", game, "neu/ä.rapmod"});
    EXPECT_TRUE(contains(run({"mod", "apply", game, "neu/ä.rapmod"}).err, "already"));
    EXPECT_TRUE(readProject(path(game)) == edited);
    EXPECT_TRUE(readProject(path(game) / "editor-backups/original") == smallGame());
    EXPECT_EQ(run({"diff", game + "/editor-backups/original", game}).code, 1);
}

TEST_F(ModTool, WhatARapmodCannotHoldIsNeverDroppedSilently) {
    const Project fitting = painted(smallGame(), {2, 7}, 3);
    writeGame(withNewText(fitting), "edited");
    expectFailure({"mod", "make", game, "edited", "a.rapmod"}, "HELLO_TXT");
    expectFailure({"mod", "make", game, "edited", "a.rapmod"}, ".rapmodx");

    const ToolResult partial = run({"mod", "make", game, "edited", "a.rapmod", "--partial"});
    EXPECT_TRUE(contains(partial.err, "left out: "));
    EXPECT_TRUE(contains(partial.err, "HELLO_TXT"));
    succeed({"mod", "apply", game, "a.rapmod", "--out", "part"});
    EXPECT_TRUE(readProject(path("part")) == fitting);

    succeed({"mod", "make", game, "edited", "a.RAPMODX"});
    succeed({"mod", "apply", game, "a.RAPMODX", "--out", "all"});
    EXPECT_TRUE(readProject(path("all")) == withNewText(fitting));
}

TEST_F(ModTool, NamesGoOnlyIntoAnExtendedMod) {
    const std::string sample = ownData("extended-2.rapmodx").string();
    succeed({"mod", "apply", game, QString::fromStdString(sample), "--out", "named"});
    EXPECT_TRUE(contains(run({"diff", game, "named"}).out, "Bravo Sector, wave 1: named \"Küste\""));
    expectFailure({"mod", "make", game, "named", "a.rapmod"}, "a .rapmod cannot hold names or notes");

    makeMod("paint.rapmod", painted(smallGame(), {2, 7}, 3));
    succeed({"mod", "apply", "named", "paint.rapmod", "--out", "both"});
    const ToolResult plain = run({"mod", "make", game, "both", "a.rapmod"});
    EXPECT_EQ(plain.code, 0);
    EXPECT_TRUE(contains(plain.err, "left out: names and notes"));
    EXPECT_EQ(readFile(path("a.rapmod")), readFile(path("paint.rapmod")));
}

TEST_F(ModTool, ModsStackAndConflictsAreAllListed) {
    const Project first = painted(painted(smallGame(), {2, 7}, 3), {2, 90}, 3);
    makeMod("first.rapmod", first);
    makeMod("other.rapmod", painted(smallGame(), {5, 40}, 2));
    makeMod("rival.rapmod", painted(painted(smallGame(), {2, 7}, 1), {2, 90}, 1));

    const QStringList clash{"mod", "apply", game, "first.rapmod", "rival.rapmod"};
    expectFailure(clash, "rival.rapmod: conflict: ");
    const std::string listed = run(clash).out;
    EXPECT_TRUE(contains(listed, "row 7, column 2"));
    EXPECT_TRUE(contains(listed, "row 90, column 2"));

    succeed({"mod", "apply", game, "first.rapmod"});
    succeed({"mod", "apply", game, "other.rapmod"});
    EXPECT_TRUE(readProject(path(game)) == painted(first, {5, 40}, 2));
    expectFailure({"mod", "apply", game, "rival.rapmod", "--out", "out"}, "and 1 more");
}

TEST_F(ModTool, ABadModRefusesThoseBeforeItToo) {
    makeMod("good.rapmod", painted(smallGame(), {2, 7}, 3));
    writeFile(path("cut.rapmod"), Bytes{'{'});
    expectFailure({"mod", "apply", game, "good.rapmod", "cut.rapmod"}, "cut.rapmod: line 1");
    expectFailure({"mod", "show", "cut.rapmod"}, "cut.rapmod: line 1");
    writeGame(painted(smallGame(), {0, 0}, 1));
    expectFailure({"mod", "apply", game, "good.rapmod"}, "MAP1G1_MAP");
}

TEST_F(ModTool, EachBrowserModGivesTheExpectedArchivesAlsoWhenMadeAgain) {
    const QString base = own("rapmod/base");
    for (const std::string name : {"01-tiles", "02-groups", "03-library-flats", "04-music", "05-art"}) {
        const auto expected = readTsv(ownData("rapmod/expected/" + name + ".archives.tsv"));
        ASSERT_EQ(expected.size(), 5U);
        const auto expectArchives = [&](const QString& mod, const QString& out) {
            succeed({"mod", "apply", base, mod, "--out", out});
            for (const std::vector<std::string>& row : expected) {
                EXPECT_EQ(hashOfFile(path(out) / row[0]), row[2]) << mod.toStdString() << ' ' << row[0];
            }
        };
        const QString applied = QString::fromStdString(name);
        expectArchives(own("rapmod/mods/" + name + ".rapmod"), applied);
        for (const QString& remade : {applied + ".rapmod", applied + ".rapmodx"}) {
            succeed({"mod", "make", base, applied, remade});
            expectArchives(remade, remade + "-out");
        }
    }
}

} // namespace
} // namespace raptor::test
