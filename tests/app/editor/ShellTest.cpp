#include "app/editor/window/PanelStrip.h"
#include "tests/window_support/WindowTest.h"
#include "widgets/kit/Theme.h"
#include "widgets/problems/ProblemListModel.h"

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QAccessible>
#include <QDir>
#include <QFile>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>
#include <QScreen>
#include <QScrollBar>
#include <QSplitter>
#include <QTabWidget>
#include <QTextBrowser>

namespace raptor::test {
namespace {

using enum Command;
using Shell = WindowTest;

QStringList namelessControls() {
    QStringList found;
    for (QWidget* widget : frontWindow().findChildren<QWidget*>()) {
        const bool isPart = qobject_cast<QAbstractSpinBox*>(widget->parent()) || widget->focusProxy();
        if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 && !isPart &&
            widget->accessibleName().isEmpty() && !widget->parentWidget()->inherits("QTabWidget") &&
            QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty()) {
            found << widget->metaObject()->className();
        }
    }
    return found;
}

TEST_F(Shell, EveryWorkspaceFitsAndNamesItsControls) {
    openDemo();
    const std::vector<std::pair<Command, QStringList>> pages{
        {ShowLevel, {"Tiles", "Enemies", "Stamps", "Terrain", "Spawn Groups"}},
        {ShowEnemies, {"Flight Path", "Guns and Flames"}},
        {ShowTiles, {}},
        {ShowMusic, {"Songs", "Instruments", "Sound Effects"}},
        {ShowArchive, {}}};
    for (const auto& [workspace, tabs] : pages) {
        run(workspace);
        EXPECT_EQ(namelessControls(), QStringList());
        for (const QString& tab : tabs) {
            showTab(tab);
            EXPECT_EQ(namelessControls(), QStringList()) << tab.toStdString();
        }
        EXPECT_EQ(editor->window.size(), QSize(1366, 768));
    }
    run(ShowLevel);
    for (const Command dialog : {Backups, ExportMod, TestSettings, NewLevel, InsertRows, FindUses, EditKeys}) {
        run(dialog);
        EXPECT_EQ(namelessControls(), QStringList()) << editor->actions.title(dialog).toStdString();
        EXPECT_LT(frontWindow().height(), 700);
        key("Esc");
    }
}

TEST_F(Shell, AFirstStartOnASmallScreenIsMaximised) {
    const MainWindow first(editor->services);
    ASSERT_LT(first.screen()->availableSize().height(), 940);
    EXPECT_TRUE(first.isMaximized());
}

TEST_F(Shell, TabReachesEveryPane) {
    openDemo();
    const std::vector<std::pair<Command, QStringList>> panes{
        {ShowLevel, {"Map", "Levels", "Tile palette", "Moment in the level", "The engines that this game must run on"}},
        {ShowEnemies, {"Enemy types", "Search enemies", "Hit points", "Flight path"}},
        {ShowTiles, {"Tiles of the bank", "Tile table"}},
        {ShowMusic, {"Songs", "Volume"}},
        {ShowArchive, {"Items", "Text"}}};
    for (const auto& [workspace, names] : panes) {
        run(workspace);
        EXPECT_TRUE(control(names.front()).hasFocus()) << qPrintable(names.front());
        QStringList reached;
        for (int stop = 0; stop < 90; ++stop) {
            key("Tab");
            reached << editor->window.focusWidget()->accessibleName();
        }
        for (const QString& name : names) {
            EXPECT_TRUE(reached.contains(name)) << qPrintable(name);
        }
    }
    run(Find);
    type("DART");
    EXPECT_TRUE(mentions(rowsOf("Items").mid(0, 3), "DART"));
}

TEST_F(Shell, TabGoesFromATabIntoItsPanelEvenIfThatIsMadeLater) {
    openDemo();
    for (const auto& [tabs, tab] : {std::pair("Palettes", "Enemies"), std::pair("Palettes", "Terrain"),
                                    std::pair("Preview and spawn groups", "Spawn Groups")}) {
        showTab(tab);
        auto& pages = control<QTabWidget>(tabs);
        pages.setFocus();
        key("Tab");
        EXPECT_TRUE(pages.currentWidget()->isAncestorOf(editor->window.focusWidget())) << tab;
    }
}

TEST_F(Shell, TheCommandPaletteRunsWhatIsTyped) {
    openSmall();
    run(CommandPalette);
    type("magic w");
    key("Return");
    EXPECT_EQ(selection().tool(), ToolId::Wand);
}

TEST_F(Shell, TheCommandPaletteListsButDoesNotRunWhatIsDisabled) {
    openSmall();
    run(ShowMusic);
    run(CommandPalette);
    type("magic w");
    EXPECT_TRUE(mentions(rowsOf("Commands"), "Magic Wand"));
    key("Down");
    key("Return");
    EXPECT_NE(selection().tool(), ToolId::Wand);

    key("Ctrl+A");
    type("no such words");
    EXPECT_TRUE(showsLabel("No command has these words"));
    key("Ctrl+A");
    type("export");
    EXPECT_FALSE(showsLabel("No command has these words"));
    click(rowOf("Commands", "Export Level as PNG"));
    EXPECT_EQ(frontWindow().windowTitle(), editor->actions.title(CommandPalette));
}

TEST_F(Shell, KeysThemeAndLayoutAreRestored) {
    openSmall();
    run(EditKeys);
    fillIn("Search commands and keys", "flood");
    editor->prompter.replies << "Reassign";
    click(control("Press the new key"));
    key("W");
    waitUntil([this] { return editor->prompter.replies.isEmpty(); });
    pushButton("Close");
    run(LightTheme);
    run(History);
    QWidget& handle = *editor->window.findChild<QSplitter*>("level")->handle(1);
    drag(handle, {handle, handle.rect().center() + QPoint(60, 0)});
    const int width = control("Levels").width();
    EXPECT_GT(width, 320);

    applyTheme(Theme::Dark);
    restart();
    run(OpenFolder, {gameFolder()});
    key("W");
    EXPECT_EQ(selection().tool(), ToolId::Fill);
    EXPECT_GT(themeColours().panel.lightness(), 200);
    EXPECT_EQ(control("Levels").width(), width);
    EXPECT_TRUE(control("History").isVisible());
    run(ResetLayout);
    EXPECT_LT(control("Levels").width(), width);
}

TEST_F(Shell, AllPanelsFitSideBySideWithTheirHeadingsInLine) {
    openSmall();
    for (const Command panel : {Changes, ModList, History}) {
        run(panel);
    }
    EXPECT_LE(editor->window.minimumSizeHint().width(), 1366);
    std::set<int> middles;
    for (QLabel* label : editor->window.findChild<PanelStrip*>()->findChildren<QLabel*>()) {
        if (label->isVisible() && label->font().bold()) {
            middles.insert(Spot(*label).inWindow.y());
        }
    }
    EXPECT_EQ(middles.size(), 1U);
    for (const char* name : {"The engines that this game must run on", "Compare with"}) {
        EXPECT_GE(control(name).width(), control(name).sizeHint().width()) << name;
    }
}

TEST_F(Shell, AGameWithProblemsOpensAgainWhereItWasLeft) {
    Project game = smallGame();
    editLevel(game, "MAP1G1_MAP", [](Level& level) { level.at({0, 0}) = Cell::of(3000, 0); });
    open(game);
    ASSERT_FALSE(problems().isEmpty());
    editor->canvas().centreOn(70 * tileSize);
    const QRectF left = editor->canvas().visibleArea();
    restart();
    run(OpenFolder, {gameFolder()});
    ASSERT_FALSE(problems().isEmpty());
    EXPECT_EQ(editor->canvas().visibleArea(), left);
}

TEST_F(Shell, TheListOfProblemsHoldsStillThroughEditsAndFollowsNames) {
    Project game = smallGame();
    editLevel(game, "MAP2G1_MAP", [](Level& level) {
        for (int row = 0; row < 12; ++row) {
            level.at({0, row}) = Cell::of(3000 + row, 0);
        }
    });
    open(game);
    const QStringList before = problems();
    watchModel("Problems");
    auto& list = control<QAbstractItemView>("Problems");
    list.setCurrentIndex(list.model()->index(0, 0));
    list.scrollToBottom();
    const int scrolled = list.verticalScrollBar()->value();
    ASSERT_GT(scrolled, 0);

    pickTile(7);
    click(cell(4, 135));
    EXPECT_EQ(problems(), before);
    EXPECT_EQ(list.verticalScrollBar()->value(), scrolled);

    session().document.apply("Name", [](Project& edited) { edited.setLabel(MapSlot{1, 2}, {.name = "Reef"}); });
    EXPECT_TRUE(mentions(problems(), "Reef"));
    EXPECT_EQ(list.currentIndex().row(), 0);
    for (int row = 0; row < list.model()->rowCount(); ++row) {
        for (const int column : {ProblemListModel::WhereColumn, ProblemListModel::CodeColumn}) {
            const QModelIndex index = list.model()->index(row, column);
            EXPECT_GE(list.visualRect(index).width(), list.sizeHintForIndex(index).width());
        }
    }
}

TEST_F(Shell, SettingsOfVersion1Open) {
    editor.reset();
    writeFileAtomically(path("home/settings.ini"), readFile(ownData("settings-1.ini")));
    SetUp();
    openSmall();
    key("Q");
    EXPECT_EQ(selection().tool(), ToolId::Fill);
    EXPECT_TRUE(editor->actions.isOn(Grid));
    EXPECT_GT(themeColours().panel.lightness(), 200);
    EXPECT_EQ(editor->canvas().zoom(), 3);
    run(TestSettings);
    EXPECT_EQ(control<QLineEdit>("Program").text(), "/opt/raptor/raptor");
}

TEST_F(Shell, F1OpensAManualWhoseLinksAndPicturesAreAllThere) {
    run(Manual);
    EXPECT_TRUE(editor->window.findChild<QTextBrowser*>()->toPlainText().contains("Your first level"));
    auto* view = editor->window.findChild<QTextBrowser*>();
    view->setSource(QUrl("../reference/engine.md"));
    EXPECT_TRUE(view->toPlainText().startsWith("How the game plays a level"));
    view->setSource(QUrl("../manual/problems.md"));
    EXPECT_TRUE(view->toPlainText().startsWith("Problems"));
    const QRegularExpression link(R"(\]\(([^):#]+)[)#])");
    for (const QFileInfo& page :
         QDir(":/docs/manual").entryInfoList(QDir::Files) + QDir(":/docs/reference").entryInfoList(QDir::Files)) {
        QFile file(page.filePath());
        ASSERT_TRUE(file.open(QFile::ReadOnly));
        for (const QRegularExpressionMatch& match : link.globalMatch(QString::fromUtf8(file.readAll()))) {
            EXPECT_TRUE(QFile::exists(QDir::cleanPath(page.dir().filePath(match.captured(1)))))
                << qPrintable(page.fileName() + ": " + match.captured(1));
        }
    }
}

TEST_F(Shell, TheManualListsEveryDefaultKey) {
    QFile file(":/docs/manual/keys.md");
    ASSERT_TRUE(file.open(QFile::ReadOnly));
    const QString page = QString::fromUtf8(file.readAll());
    for (const commands::Section& section : commands::sections()) {
        for (const commands::Spec& spec : section.specs) {
            const QString line =
                QString("| %1 | %2 |")
                    .arg(editor->actions.title(spec.command), QString(spec.keys).replace("; ", " or "));
            EXPECT_TRUE(*spec.keys == '\0' || page.contains(line)) << qPrintable(line);
        }
    }
}

TEST(DefaultKeys, LeaveMacOsItsOwn) {
    for (const commands::Section& section : commands::sections()) {
        for (const commands::Spec& spec : section.specs) {
            for (const QString& keys : QString(spec.keysOn(true)).split("; ")) {
                EXPECT_FALSE(QStringList({"Ctrl+H", "Ctrl+Alt+H", "Ctrl+F5", "Ctrl+M", "Ctrl+Space"}).contains(keys))
                    << spec.text;
            }
        }
    }
}

} // namespace
} // namespace raptor::test
