#include "core/project/Edits.h"
#include "tests/app/tool/ToolTest.h"

#ifdef Q_OS_LINUX
#include <sys/resource.h>

#include <csignal>
#endif

namespace raptor::test {
namespace {

class DeadEnd : public Tool {
protected:
    DeadEnd() {
        editType(tougher, {0, 0}, [](EnemyType& type) { type.hits = 77; });
        writeGame(tougher, "edited");
    }

    void makeMod() const { succeed({"mod", "make", game, "edited", "a.rapmod"}); }

    Project tougher = smallGame();
};

TEST_F(DeadEnd, TheProgramAndTheFolderAboveStandForTheGame) {
    writeGame(smallGame(), "Steam/Raptor");
    writeFile(path("Steam/Raptor/RAP.EXE"), Bytes{'M', 'Z'});
    for (const QString argument : {"Steam", "Steam/Raptor/RAP.EXE"}) {
        EXPECT_EQ(succeed({"list", argument}), succeed({"list", game}));
        succeed({"diff", argument, game});
    }
    makeMod();
    succeed({"mod", "apply", "Steam", "a.rapmod"});
    succeed({"diff", "Steam/Raptor", "edited"});
    expectFailure({"list", "."}, "holds 2 games");
}

TEST_F(DeadEnd, AZipIsToBeUnpackedWhereverItIsGiven) {
    for (const QString zip : {"a.ZIP", "renamed.rapmod"}) {
        writeFile(path(zip), Bytes{'P', 'K', 3, 4, 0, 0});
        for (const QStringList& command : std::vector<QStringList>{{"list", zip},
                                                                   {"check", zip},
                                                                   {"mod", "show", zip},
                                                                   {"mod", "apply", game, zip},
                                                                   {"import", game, "map1g1", zip}}) {
            expectFailure(command, "unpack it first");
        }
    }
    writeFile(path("a.xlsx"), Bytes{'P', 'K', 3, 4, 0, 0});
    expectFailure({"import", game, "SPRITE1_ITM", "a.xlsx"}, ".csv");
}

#ifdef Q_OS_LINUX

TEST_F(DeadEnd, AWriteThatStopsNamesTheCauseAndTheUsersFile) {
    makeMod();
    const std::vector<std::pair<QStringList, std::string>> commands{
        {{"mod", "apply", game, "a.rapmod"}, "游戏: cannot write "},
        {{"mod", "apply", game, "a.rapmod", "--out", "new"}, "new: cannot write "},
        {{"export", game, "map1g1", "a.json"}, "a.json: cannot write "},
        {{"extract", game, "--out", "all"}, "all/"},
        {{"render", game, "map1g1", "--out", "maps"}, "MAP1G1_MAP.png: cannot write "}};
    // The first stops even the lock file.
    for (const rlim_t bytes : {1, 1000}) {
        prepare = [bytes](QProcess& process) {
            process.setChildProcessModifier([bytes] {
                const rlimit limit{bytes, bytes};
                signal(SIGXFSZ, SIG_IGN);
                setrlimit(RLIMIT_FSIZE, &limit);
            });
        };
        for (const auto& [command, file] : commands) {
            expectFailure(command, ": File too large\n");
            const std::string error = run(command).err;
            EXPECT_TRUE(contains(error, file));
            EXPECT_FALSE(contains(error, ".raptor-")) << error;
        }
    }
}

TEST_F(DeadEnd, AFailingStandardOutputIsAFailureOnlyWhileNothingIsWritten) {
    prepare = [](QProcess& process) { process.setStandardOutputFile("/dev/full"); };
    expectFailure({"list", game}, "standard output");
    for (const QStringList& command : std::vector<QStringList>{{"mod", "make", game, "edited", "a.rapmod"},
                                                               {"mod", "patch", game, "edited", "--out", "patches"},
                                                               {"extract", game, "--out", "all"},
                                                               {"mod", "apply", game, "a.rapmod", "--out", "new"},
                                                               {"mod", "apply", game, "a.rapmod"}}) {
        const ToolResult result = run(command);
        EXPECT_EQ(result.code, 0) << result.err;
        EXPECT_TRUE(contains(result.err, "note: standard output"));
    }
    EXPECT_TRUE(readProject(path(game)) == tougher);
}

TEST_F(DeadEnd, OutCopiesEveryOtherFileOrSaysSo) {
    makeMod();
    std::filesystem::create_directories(path(game) / "docs");
    std::filesystem::create_directories(path(game) / "B\x81ro");
    writeFile(path(game) / "M\x9ALL.TXT", Bytes{1});
    writeFile(path(game) / "docs" / "\xFF.txt", Bytes{2});
    std::filesystem::create_directory_symlink(path("edited"), path(game) / "link");
    const ToolResult result = run({"mod", "apply", game, "a.rapmod", "--out", "new"});
    EXPECT_EQ(result.code, 0);
    EXPECT_EQ(readFile(path("new") / "M\x9ALL.TXT"), Bytes{1});
    EXPECT_EQ(readFile(path("new") / "docs" / "\xFF.txt"), Bytes{2});
    EXPECT_TRUE(contains(result.err, "ro: its name is not UTF-8"));
    EXPECT_TRUE(contains(result.err, "link is a link to a folder, and was not copied"));
    // Qt would leave them behind.
    std::filesystem::remove_all(path(game));
    std::filesystem::remove_all(path("new"));
}

#endif

} // namespace
} // namespace raptor::test
