#include "tests/window_support/WindowTest.h"

#include "core/edit/Shapes.h"
#include "core/playtest/PortFolder.h"
#include "core/project/Diff.h"
#include "core/project/ItemReference.h"
#include "core/store/Save.h"
#include "widgets/shared/TileGrid.h"

#include <QAbstractItemModelTester>
#include <QAbstractProxyModel>
#include <QApplication>

void PrintTo(const QString& text, std::ostream* out) {
    *out << '"' << text.toStdString() << '"';
}

namespace raptor {

void PrintTo(const CellPos& pos, std::ostream* out) {
    *out << pos.column << '/' << pos.row;
}

void PrintTo(const CellSet& cells, std::ostream* out) {
    *out << testing::PrintToString(cells.cells());
}

namespace test {
namespace {

void failOnWarning(QtMsgType severity, const QMessageLogContext&, const QString& message) {
    // The offscreen platform's limits, and a machine without a desktop or sound, are not the editor's faults. On
    // macOS that platform asks for a font that is not there.
    const bool isExcused = message.startsWith("This plugin does not support") || message.contains("XDG_RUNTIME_DIR") ||
                           message.contains("PulseAudio") || message.contains("pa_context") ||
                           message.contains("Stream error: Connection terminated") ||
                           message.startsWith("Populating font family aliases");
    if (severity != QtDebugMsg && severity != QtInfoMsg && !isExcused) {
        ADD_FAILURE() << "Qt warns: " << message.toStdString();
    }
}

} // namespace

int runWindowTests(int argc, char** argv) {
    if (answersAsProbe()) {
        return 0;
    }
    qputenv("QT_QPA_PLATFORM", "offscreen");
    testing::InitGoogleTest(&argc, argv);
    const QApplication application(argc, argv);
    qInstallMessageHandler(failOnWarning);
    return RUN_ALL_TESTS();
}

testing::AssertionResult mentions(const QStringList& lines, const QString& part) {
    return contains(lines.join(u'\n').toStdString(), part.toStdString());
}

void WindowTest::SetUp() {
    editor.emplace(path("home"));
    // The pilots would take a core from every test. Those of the pacing view turn it on.
    editor->actions[Command::Pacing]->setChecked(false);
}

void WindowTest::TearDown() {
    if (editor) {
        EXPECT_EQ(editor->prompter.errors, QStringList());
        EXPECT_EQ(editor->prompter.replies, QStringList());
    }
    editor.reset();
}

void WindowTest::open(const Project& game) {
    run(Command::OpenFolder, {saveGameAs({}, game, gameFolder()).folder});
    // What the check finds changes the layout, and must not do so between aiming and clicking.
    session().problems.checkNow();
    settle();
}

void WindowTest::openBlank() {
    Project game = smallGame();
    editLevel(game, "MAP1G1_MAP", [](Level& level) { level.groups.clear(); });
    open(game);
}

void WindowTest::openCopyOf(const QString& folder) {
    copyGame(folder, gameFolder());
    run(Command::OpenFolder, {gameFolder()});
}

void WindowTest::restart() {
    EXPECT_TRUE(editor->window.close());
    WindowTest::TearDown();
    WindowTest::SetUp();
}

void WindowTest::pickTile(int tile) {
    showTab("Tiles");
    auto& palette = control<TileGrid>("Tile palette");
    while (palette.rectOf(Cell::of(tile, 0)).top() < 0) {
        wheel(palette, 1);
    }
    while (palette.rectOf(Cell::of(tile, 0)).bottom() > palette.viewport()->height()) {
        wheel(palette, -1);
    }
    click({palette, palette.rectOf(Cell::of(tile, 0)).center()});
}

QStringList WindowTest::problems() {
    waitUntil([this] { return session().problems.isCurrent(); });
    settle();
    // An empty panel shows only its heading.
    const QList<QAbstractItemView*> lists = editor->window.findChildren<QAbstractItemView*>();
    const auto isPanel = [](const QWidget* list) { return list->accessibleName() == "Problems" && list->isVisible(); };
    return std::ranges::any_of(lists, isPanel) ? rowsOf("Problems") : QStringList();
}

void WindowTest::placeAt(std::initializer_list<CellPos> cells) {
    run(Command::PlaceActorTool);
    for (const CellPos pos : cells) {
        click(editor->cell(pos));
    }
}

void WindowTest::watchModel(const QString& list) {
    QAbstractItemModel* model = control<QAbstractItemView>(list).model();
    if (const auto* proxy = qobject_cast<QAbstractProxyModel*>(model)) {
        model = proxy->sourceModel();
    }
    new QAbstractItemModelTester(model, QAbstractItemModelTester::FailureReportingMode::Warning, model);
}

CellSet WindowTest::cellsOf(int tile) {
    return cellsWithTile(level(), Cell::of(tile, 0));
}

std::vector<CellPos> WindowTest::places() {
    std::vector<CellPos> cells;
    std::ranges::transform(level().actors(), std::back_inserter(cells), placeOf);
    return cells;
}

std::vector<CellPos> WindowTest::selectedPlaces() {
    std::vector<CellPos> cells;
    for (const ActorId id : selection().actors()) {
        cells.push_back(placeOf(*level().findActor(id)));
    }
    std::ranges::sort(cells);
    return cells;
}

Project WindowTest::onDisk() const {
    return openGame(gameFolder()).project;
}

QStringList WindowTest::differences(const Project& before, const Project& after) {
    QStringList names;
    for (const ItemChange& change : diffProjects(before, after)) {
        names << toQString(change.afterId ? referenceTo(after, *change.afterId)
                                          : referenceTo(before, *change.beforeId));
    }
    names.sort();
    return names;
}

} // namespace test
} // namespace raptor
