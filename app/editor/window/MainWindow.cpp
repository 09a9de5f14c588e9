#include "app/editor/window/MainWindow.h"

#include "app/editor/window/AppCommands.h"
#include "app/editor/window/GameView.h"
#include "app/editor/window/Menus.h"
#include "app/editor/window/ModCommands.h"
#include "app/editor/window/StatusStrip.h"
#include "app/editor/window/WelcomePage.h"
#include "widgets/commands/CommandControls.h"
#include "widgets/kit/FlatStyle.h"
#include "widgets/kit/Icons.h"
#include "widgets/kit/Progress.h"
#include "widgets/shared/ItemFiles.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QCloseEvent>
#include <QDir>
#include <QFileInfo>
#include <QMenu>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QTabBar>
#include <QTimer>

namespace raptor {
namespace {

const QString geometrySetting = QStringLiteral("layout/window");

/// A value that is typed but not entered yet counts when a command runs, as it would after a click elsewhere.
void commitTyping() {
    QWidget* typing = QApplication::focusWidget();
    if (!qobject_cast<QLineEdit*>(typing) && !qobject_cast<QAbstractSpinBox*>(typing)) {
        return;
    }
    QPointer<QWidget> next = typing;
    const QPointer<QWidget> holder = typing->parentWidget();
    typing->clearFocus();
    // A table closes its cell's editor.
    if (!next || !next->isVisible()) {
        next = holder;
    }
    if (next) {
        next->setFocus();
    }
}

QString menuText(QString text) {
    return text.replace(u'&', "&&");
}

} // namespace

MainWindow::MainWindow(const Services& services)
    : services_(services), audio_(services.settings), games_(services), recoveries_(games_, services),
      pages_(new QStackedWidget), tabs_(new QTabBar), status_(new StatusStrip(services.actions)) {
    applySettings(services.settings);
    setWindowIcon(applicationIcon());
    setAcceptDrops(true);
    addMenus(*this, services.actions, makeRecentMenu());
    addMainBar();
    pages_->addWidget(new WelcomePage(games_, services.actions));
    setCentralWidget(pages_);
    setStatusBar(status_);
    bindAppCommands(services, this);
    bindCommands();
    if (!restoreGeometry(services.settings.value(geometrySetting).toByteArray())) {
        constexpr QSize usualSize(1500, 940);
        resize(usualSize.boundedTo(screen()->availableSize()));
        // Otherwise the title bar would push the status bar off a small screen.
        if (size() != usualSize) {
            setWindowState(Qt::WindowMaximized);
        }
    }

    connect(&services.actions, &Actions::aboutToRun, this, commitTyping);
    connect(&services.actions, &Actions::announced, status_, &StatusStrip::announce);
    connect(&services.actions, &Actions::failed, this,
            [this](const QString& title, const QString& message) { services_.prompter.showError(title, message); });
    connect(&audio_, &AudioPlayer::silenced, status_, &StatusStrip::announce);
    connect(&games_, &GameHost::closing, this, [this] { delete std::exchange(view_, nullptr); });
    connect(&games_, &GameHost::changed, this, &MainWindow::followGame);
    connect(&games_, &GameHost::opened, this, [this] { recoveries_.offerForOpenGame(); });
    followGame();
}

MainWindow::~MainWindow() {
    // Before the session and the player, which it uses.
    delete std::exchange(view_, nullptr);
}

void MainWindow::greet(const QString& mod) {
    if (games_.session()) {
        games_.reportNotes();
    }
    recoveries_.offerAll();
    if (!mod.isEmpty()) {
        QMimeData file;
        file.setUrls({QUrl::fromLocalFile(mod)});
        takeDrop(file);
    }
}

void MainWindow::addMainBar() {
    using enum Command;
    const Actions& actions = services_.actions;
    tabs_->setProperty(FlatStyle::chromeProperty, true);
    tabs_->setAccessibleName(tr("Workspaces"));
    tabs_->setExpanding(false);
    tabs_->setUsesScrollButtons(false);

    for (const Command command : workspaceCommands) {
        tabs_->setTabToolTip(tabs_->addTab(actions[command]->icon(), actions.title(command)),
                             actions[command]->toolTip());
    }
    connect(tabs_, &QTabBar::currentChanged, this,
            [this](int index) { services_.actions[workspaceCommands[index]]->trigger(); });

    bar_ = toolBar(actions, {});
    bar_->setProperty(FlatStyle::chromeProperty, true);
    bar_->setMovable(false);
    bar_->addWidget(tabs_);
    addSpacer(bar_);
    bar_->addActions({actions[Undo], actions[Redo]});
    bar_->addSeparator();
    bar_->addActions({actions[OpenFolder], actions[Save], actions[CommandPalette]});
    bar_->addSeparator();
    bar_->addWidget(actionButton(actions[Play], Qt::ToolButtonTextBesideIcon));
    bar_->addWidget(actionButton(actions[TestInGame], Qt::ToolButtonTextBesideIcon));
    addToolBar(bar_);
}

QMenu* MainWindow::makeRecentMenu() {
    auto* menu = new QMenu(tr("Open Recent"), this);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        for (const QString& folder : games_.recentFolders()) {
            menu->addAction(menuText(QDir::toNativeSeparators(folder)), this, [this, folder] {
                commitTyping();
                games_.open(folder);
            });
        }
        if (menu->isEmpty()) {
            menu->addAction(tr("No games yet"))->setEnabled(false);
        }
    });
    return menu;
}

void MainWindow::bindCommands() {
    using enum Command;
    Actions& actions = services_.actions;
    const auto open = [this](const QString& path) {
        if (!path.isEmpty()) {
            games_.open(path);
        }
    };
    actions.bind(OpenFolder, this, [this, open] { open(services_.prompter.folder(tr("Open the Game's Folder"))); });
    actions.bind(OpenArchive, this, [this, open] {
        open(services_.prompter.fileToOpen(tr("Open Any Archive of the Game"),
                                           tr("The game's archives or program (*.GLB *.glb *.Glb *.EXE *.exe)")));
    });
    actions.bind(OpenDemo, this, [this] { games_.openDemo(); });
    actions.bind(CloseGame, this, [this] { games_.close(); }, [this] { return view_ != nullptr; });
    actions.bind(Quit, this, [this] { close(); });
    actions.bind(
        ResetLayout, this,
        [this] {
            services_.settings.remove("layout");
            view_->resetLayout();
        },
        [this] { return view_ != nullptr; });
}

void MainWindow::followGame() {
    Session* session = games_.session();
    if (session && !view_) {
        view_ = new GameView(*session, audio_);
        pages_->setCurrentIndex(pages_->addWidget(view_));
        watch(*session);
    }
    pages_->currentWidget()->setFocus();
    bar_->setVisible(session != nullptr);
    status_->showProblems(nullptr);
    // "[*]" marks the place of the sign for unsaved work, unless it is doubled.
    setWindowTitle(session ? QDir(session->store.game().folder).dirName().replace("[*]", "[*][*]") + "[*]" : QString());
    if (session && session->problems.isCurrent()) {
        status_->showProblems(&session->problems);
    }
    showDocumentState();
    showStatus();
}

void MainWindow::watch(Session& session) {
    connect(view_, &GameView::statusChanged, this, &MainWindow::showStatus);
    connect(&session.document, &Document::settled, view_, [this] { showDocumentState(); });
    connect(&session.selection, &Selection::anythingChanged, view_, [this] { services_.actions.refresh(); });
    connect(&session.problems, &ProblemMonitor::changed, view_,
            [this, &session] { status_->showProblems(&session.problems); });
}

void MainWindow::showDocumentState() {
    Session* session = games_.session();
    setWindowModified(session && session->document.isModified());
    const auto name = [this](Command command, const QString& step) {
        services_.actions[command]->setText(menuText(services_.actions.title(command) + u' ' + step).trimmed());
    };
    name(Command::Undo, session ? session->document.history().undoText() : QString());
    name(Command::Redo, session ? session->document.history().redoText() : QString());
    services_.actions.refresh();
}

void MainWindow::showStatus() {
    status_->setStatus(view_ ? view_->current()->status() : Status());
    const int index = view_ ? static_cast<int>(view_->currentId()) : 0;
    if (tabs_->currentIndex() != index) {
        const QSignalBlocker quiet(tabs_);
        tabs_->setCurrentIndex(index);
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    commitTyping();
    event->setAccepted(!games_.session() || games_.session()->store.confirmClose());
    if (event->isAccepted()) {
        services_.settings.setValue(geometrySetting, saveGeometry());
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!filesIn(*event->mimeData()).isEmpty() || (view_ && event->mimeData()->hasImage())) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    // The program that it came from waits until this returns, so questions are asked later, about a copy.
    auto copy = std::make_shared<QMimeData>();
    copy->setUrls(event->mimeData()->urls());
    copy->setImageData(event->mimeData()->imageData());
    event->setDropAction(Qt::CopyAction);
    event->accept();
    QTimer::singleShot(0, this, [this, copy] { takeDrop(*copy); });
}

void MainWindow::takeDrop(const QMimeData& offered) {
    commitTyping();
    const QString path = filesIn(offered).value(0);
    if (!view_ && isModFile(path)) {
        const QString folder = services_.prompter.folder(tr("Choose the Game That the Mod Goes Into"));
        if (folder.isEmpty() || !games_.open(folder)) {
            return;
        }
    }
    if (!view_ || (!path.isEmpty() && !isModFile(path) &&
                   (QFileInfo(path).isDir() || hasSuffix(path, {"glb"}) || !findGameFolder(path).isEmpty()))) {
        games_.open(path);
        return;
    }
    try {
        view_->takeDrop(offered);
    } catch (const Cancelled&) {
        // The user knows.
    } catch (const std::exception& error) {
        services_.prompter.showError(tr("The file cannot be imported"), QString::fromUtf8(error.what()));
    }
}

} // namespace raptor
