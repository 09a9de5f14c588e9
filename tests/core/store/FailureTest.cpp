#include "core/store/StoredNames.h"
#include "tests/core/store/GameFolderTest.h"

#ifndef Q_OS_WIN
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>
#endif

namespace raptor::test {
namespace {

class Failure : public GameFolderTest {
protected:
    /// Fails the step with this number, and with `isLasting` all that follow, as a folder that became read-only does.
    Disk failingAt(int step, bool isLasting = false) {
        steps = 0;
        return Disk([this, step, isLasting](DiskStep, const QString& path) {
            if (++steps == step || (isLasting && steps > step)) {
                throw fileError(path, "the disk failed");
            }
        });
    }

    int stepsOfASave() {
        std::ignore = saveGame(openGame(folder), edited, failingAt(0));
        return steps;
    }

    /// Returns whether the folder holds the new game.
    bool expectOldOrNew() const {
        const Game game = openGame(folder);
        const bool isNew = game.project == edited;
        EXPECT_TRUE(isNew || game.project == smallGame());
        EXPECT_TRUE(loadOriginals(game) == smallGame());
        EXPECT_EQ(listBackups(folder).size(), isNew ? 2U : 0U);
        EXPECT_EQ(temporaryFilesIn(folder), "");
        return isNew;
    }

    Project edited = withName(withGreeting(withHits(smallGame(), 40), 'X'), "Gunship");
    int steps = 0;
};

TEST_F(Failure, AtAnyStepLeavesTheFolderAsItWasOrSaved) {
    const Tree before = treeOf(folder);
    const int count = stepsOfASave();
    ASSERT_GT(count, 30);
    for (int step = 1; step <= count; ++step) {
        SCOPED_TRACE(step);
        startAfresh();
        const Game game = openGame(folder);
        const std::string error = errorOf([&] { return saveGame(game, edited, failingAt(step)); });
        if (error != "no error") {
            EXPECT_TRUE(contains(error, displayPath(folder)));
            EXPECT_EQ(treeOf(folder), before);
            std::ignore = saveGame(game, edited);
        }
        EXPECT_TRUE(expectOldOrNew());
    }
}

TEST_F(Failure, ThatAlsoStopsTheRollbackIsSettledByTheNextOpen) {
    for (int step = stepsOfASave(); step >= 1; --step) {
        SCOPED_TRACE(step);
        startAfresh();
        const bool isSaved =
            errorOf([&] { return saveGame(openGame(folder), edited, failingAt(step, true)); }) == "no error";
        EXPECT_TRUE(expectOldOrNew() || !isSaved);
    }
}

TEST_F(Failure, AtAnyStepOfChangingOrRemovingNamesLeavesOneWholeGame) {
    for (const char* name : {"Other", ""}) {
        const Project next = withName(withHits(edited, 41), name);
        for (int step = 1, isSaved = 0; !isSaved; ++step) {
            SCOPED_TRACE(step);
            startAfresh();
            writeArchives(folder, edited);
            writeFileAtomically(pathOf(namesFileName), encodeNames(edited));
            // The rollback fails too on every other step, which leaves the work to the next open.
            isSaved =
                errorOf([&] { return saveGame(openGame(folder), next, failingAt(step, step % 2 == 0)); }) == "no error";
            const Project found = openGame(folder).project;
            ASSERT_TRUE(found == next || (found == edited && !isSaved));
            ASSERT_EQ(temporaryFilesIn(folder), "");
        }
    }
}

TEST_F(Failure, OfARenameIsRolledBackOnAFullDisk) {
    const Tree before = treeOf(folder);
    bool isFull = false;
    const Disk disk([&](DiskStep step, const QString& path) {
        if ((step == DiskStep::Rename && path == pathOf("FILE0001.GLB")) || (isFull && step == DiskStep::Write)) {
            isFull = true;
            throw fileError(path, "no space left");
        }
    });
    EXPECT_TRUE(contains(errorOf([&] { return saveGame(openGame(folder), edited, disk); }), "FILE0001.GLB: no space"));
    EXPECT_EQ(treeOf(folder), before);
}

TEST_F(Failure, AtAnyStepOfSaveAsLeavesTheTargetAsItWas) {
    writeFileAtomically(pathOf("docs/ORDER.TXT"), Bytes{3});
    const Game game = openGame(folder);
    Project other = withHits(smallGame(), 7);
    other.setArchive(2, Archive());
    std::ignore = saveGameAs({}, other, root + "/other");
    for (const QString& target : {root + "/new/game", root + "/other"}) {
        const Tree before = treeOf(root);
        int step = 1;
        while (errorOf([&] { return saveGameAs(game, edited, target, Overwrite::Yes, failingAt(step)); }) !=
               "no error") {
            ASSERT_EQ(treeOf(root), before) << "step " << step;
            ASSERT_LT(++step, 200);
        }
        EXPECT_GT(step, 30);
        EXPECT_TRUE(openGame(target).project == edited);
    }
}

TEST_F(Failure, AJournalFromALaterReleaseIsLeftAlone) {
    const std::string_view journal = R"({"format": "raptor-editor-journal", "version": 3})";
    writeFileAtomically(pathOf(".raptor-save.json"), viewOf(journal));
    const Tree before = treeOf(folder);
    const Game game = openGame(folder);
    ASSERT_EQ(game.notes.size(), 1U);
    EXPECT_TRUE(contains(game.notes[0], "later release"));
    EXPECT_TRUE(contains(errorOf([&] { return saveGame(game, edited); }), ".raptor-save.json"));
    EXPECT_EQ(treeOf(folder), before);
}

#ifndef Q_OS_WIN
pid_t startChild(const std::function<int()>& work) {
    const pid_t child = fork();
    if (child == 0) {
        try {
            _exit(work());
        } catch (...) {
            _exit(99);
        }
    }
    return child;
}

int statusOf(pid_t child) {
    int status = -1;
    waitpid(child, &status, 0);
    return status;
}

bool wasKilled(pid_t child) {
    const int status = statusOf(child);
    return WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL;
}

TEST_F(Failure, AProcessKilledAtAnyStepIsFinishedOrRolledBack) {
    std::set<std::string> notes;
    for (int step = stepsOfASave(); step >= 1; --step) {
        SCOPED_TRACE(step);
        startAfresh();
        ASSERT_TRUE(wasKilled(startChild([&] {
            const Disk disk([left = step](DiskStep, const QString&) mutable { return --left == 0 && raise(SIGKILL); });
            std::ignore = saveGame(openGame(folder), edited, disk);
            return 0;
        })));
        EXPECT_NO_THROW(readProject(QFileInfo(folder).filesystemFilePath()));
        const Game game = openGame(folder);
        notes.insert(game.notes.begin(), game.notes.end());
        expectOldOrNew();
    }
    EXPECT_EQ(notes, (std::set<std::string>{"The last save was interrupted, and has been rolled back.",
                                            "The last save was interrupted, and has now been finished."}));
}

TEST_F(Failure, AProcessKilledFromOutsideLeavesArchivesOfOneSave) {
    const auto version = [](int number) {
        return withGreeting(withHits(smallGame(), number), static_cast<std::uint8_t>(number));
    };
    std::ignore = saveGame(openGame(folder), version(1));
    for (int round = 0; round < 8; ++round) {
        const pid_t child = startChild([&] {
            Game game = openGame(folder);
            for (int number = 2; number < 100000; ++number) {
                game = saveGame(game, version(number));
            }
            return 0;
        });
        ASSERT_GT(child, 0);
        std::this_thread::sleep_for(std::chrono::milliseconds(10 + 13 * round));
        kill(child, SIGKILL);
        ASSERT_TRUE(wasKilled(child));
        const Game game = openGame(folder);
        EXPECT_TRUE(game.project == version(game.project.item("SPRITE1_ITM")->library()->types[0].hits));
        EXPECT_TRUE(loadBackup(listBackups(folder).front()) == game.project);
        EXPECT_TRUE(loadOriginals(game) == smallGame());
        EXPECT_EQ(temporaryFilesIn(folder), "");
    }
}

TEST_F(Failure, AWriteThatTheSystemCutsShortChangesNothing) {
    const Tree before = treeOf(folder);
    const pid_t child = startChild([&] {
        const rlimit smallerThanAnArchive{4096, 4096};
        signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &smallerThanAnArchive);
        return contains(errorOf([&] { return saveGame(openGame(folder), edited); }), "File too large") ? 0 : 1;
    });
    EXPECT_EQ(statusOf(child), 0);
    EXPECT_EQ(treeOf(folder), before);
}
#endif

} // namespace
} // namespace raptor::test
