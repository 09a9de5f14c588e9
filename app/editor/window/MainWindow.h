#pragma once

#include "app/editor/window/GameHost.h"
#include "app/editor/window/RecoveryOffers.h"
#include "widgets/shared/playback/AudioPlayer.h"

#include <QMainWindow>

class QMimeData;
class QStackedWidget;
class QTabBar;

namespace raptor {

class GameView;
class StatusStrip;

/// Places the menus, the bars, and either the welcome page or the open game.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(const Services& services);
    ~MainWindow() override;

    GameHost& games() { return games_; }
    /// Null while no game is open.
    GameView* view() const { return view_; }

    /// What the user must hear at the start, once the window is on show. `mod` is a file to import, if any.
    void greet(const QString& mod = {});

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    /// The one toolbar holds the workspace tabs, so it must not be switched off.
    QMenu* createPopupMenu() override { return nullptr; }

private:
    void addMainBar();
    QMenu* makeRecentMenu();
    void bindCommands();
    void followGame();
    void watch(Session& session);
    void showDocumentState();
    void showStatus();
    void takeDrop(const QMimeData& offered);

    const Services& services_;
    AudioPlayer audio_;
    GameHost games_;
    RecoveryOffers recoveries_;
    QStackedWidget* pages_;
    QToolBar* bar_ = nullptr;
    QTabBar* tabs_;
    StatusStrip* status_;
    GameView* view_ = nullptr;
};

} // namespace raptor
