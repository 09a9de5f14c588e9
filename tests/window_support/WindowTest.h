#pragma once

#include "core/edit/ActorEdits.h"
#include "core/files/Files.h"
#include "core/project/Edits.h"
#include "tests/support/DataPaths.h"
#include "tests/support/SmallGame.h"
#include "tests/window_support/Editor.h"

#include <QTemporaryDir>

#include <gtest/gtest.h>

// GoogleTest finds these by their name.
void PrintTo(const QString& text, std::ostream* out);

namespace raptor {
void PrintTo(const CellPos& pos, std::ostream* out);
void PrintTo(const CellSet& cells, std::ostream* out);
} // namespace raptor

namespace raptor::test {

/// Runs the tests offscreen, with every warning of Qt's as a failure.
int runWindowTests(int argc, char** argv);

testing::AssertionResult mentions(const QStringList& lines, const QString& part);

/// An editor in a folder of its own. An error that the test did not take, or an unused reply, fails it.
class WindowTest : public testing::Test {
protected:
    void SetUp() override;
    void TearDown() override;

    QString path(const QString& name) const { return folder_.filePath(name); }
    QString gameFolder() const { return path("Räptor & <b>game"); }

    void open(const Project& game);
    /// smallGame() without the actors of MAP1G1_MAP.
    void openBlank();
    void openSmall() { open(smallGame()); }
    void openDemo() { run(Command::OpenDemo); }
    void openCopyOf(const QString& folder);
    /// Quits, and starts another editor with the same settings.
    void restart();

    void run(Command command, const QStringList& replies = {}) { editor->run(command, replies); }
    Spot cell(int column, int row) { return editor->cell({column, row}); }
    void pickTile(int tile);
    /// With the current type.
    void placeAt(std::initializer_list<CellPos> cells);
    /// Has Qt's tester watch the model of a list from now on.
    static void watchModel(const QString& list);

    Session& session() { return editor->session(); }
    Selection& selection() { return session().selection; }
    const Project& project() { return session().project(); }
    const Level& level() { return *selection().level(); }
    const EnemyType& enemy(int index) { return *session().banks().type({0, index}); }
    int steps() { return session().document.history().index(); }
    CellSet cellsOf(int tile);
    std::vector<CellPos> places();
    std::vector<CellPos> selectedPlaces();
    Project onDisk() const;
    /// The rows of the Problems panel, once the check is done.
    QStringList problems();
    /// The names of the items that differ.
    static QStringList differences(const Project& before, const Project& after);

    const QStringList& heard() { return editor->prompter.heard; }
    QStringList takeErrors() { return std::exchange(editor->prompter.errors, {}); }

private:
    QTemporaryDir folder_;

protected:
    std::optional<Editor> editor;
};

} // namespace raptor::test
