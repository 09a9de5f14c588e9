#pragma once

#include "widgets/level/preview/LevelFlight.h"
#include "widgets/shared/Workspace.h"

class QTabWidget;

namespace raptor {

class ActorInspector;
class LevelList;
class MapCanvas;
class PreviewPanel;
class StampPanel;

class LevelWorkspace : public Workspace {
    Q_OBJECT

public:
    LevelWorkspace(Session& session, AudioPlayer& audio);
    ~LevelWorkspace() override;

    void reveal(const Place& place) override;

    /// The row under the pointer, or else in the middle of the view.
    int focusRow() const;

protected:
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* makeLeftPane();
    QWidget* makeRightPane();
    void bindViewCommands();
    void bindStampCommands();
    void findUses();
    void toggleLargePreview();
    void followTool();
    void restoreView();
    void switchScroll();
    void updateStatus();

    LevelFlight* flight_;
    MapCanvas* canvas_;
    LevelList* levels_ = nullptr;
    QTabWidget* palettes_ = nullptr;
    StampPanel* stamps_ = nullptr;
    ActorInspector* inspector_ = nullptr;
    QTabWidget* details_ = nullptr;
    PreviewPanel* preview_ = nullptr;
    QSplitter* panes_ = nullptr;
    /// The panes' sizes from before the preview was made large.
    QList<int> normalSizes_;
    /// The map y at the canvas's bottom edge, for each level.
    QVariantMap scrolls_;
    QString scrolledMap_;
};

} // namespace raptor
