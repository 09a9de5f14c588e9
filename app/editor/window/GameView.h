#pragma once

#include "widgets/shared/Workspace.h"

#include <array>

class QStackedWidget;

namespace raptor {

class AudioPlayer;
class PanelStrip;

/// All that the window shows of one open game: its workspaces, each made when first needed, and the panels.
class GameView : public QWidget {
    Q_OBJECT

public:
    GameView(Session& session, AudioPlayer& audio);

    WorkspaceId currentId() const { return currentId_; }
    Workspace* current() const { return workspaces_[static_cast<int>(currentId_)]; }
    void showWorkspace(WorkspaceId id, bool keepsFocus = false);

    /// Hands dropped files or a picture to the workspace that can use them. Throws if none can.
    void takeDrop(const QMimeData& offered);
    void resetLayout();

signals:
    /// The current workspace is another one, or its status is.
    void statusChanged();

protected:
    void focusInEvent(QFocusEvent* event) override;

private:
    Workspace* workspace(WorkspaceId id);
    Workspace* makeWorkspace(WorkspaceId id);
    /// False unless it is a table, a level or a menu that the editor has exported.
    bool takeExport(const QString& path);
    void bindCommands();
    void showChange(const Change& change);
    void fitPanels();

    Session& session_;
    AudioPlayer& audio_;
    QStackedWidget* stack_;
    PanelStrip* panels_;
    QSplitter* splitter_;
    std::array<Workspace*, 5> workspaces_{};
    WorkspaceId currentId_ = WorkspaceId::Level;
};

/// The command that shows each workspace, in the order of WorkspaceId.
inline constexpr std::array workspaceCommands{Command::ShowLevel, Command::ShowEnemies, Command::ShowTiles,
                                              Command::ShowMusic, Command::ShowArchive};

} // namespace raptor
