#pragma once

#include "widgets/commands/Actions.h"
#include "widgets/document/Artwork.h"
#include "widgets/document/Selection.h"
#include "widgets/enemies/PathView.h"
#include "widgets/kit/NumberBox.h"

#include <QLabel>
#include <QToolBar>

namespace raptor {

/// The path view with its tools and numeric entry.
class PathPanel : public QWidget {
    Q_OBJECT

public:
    PathPanel(Document& document, const Selection& selection, const Artwork& artwork, Actions& actions,
              QWidget* parent = nullptr);

    PathView& view() { return *view_; }

private:
    QAction* addTool(const QString& icon, const QString& text, const std::function<void()>& run);
    void addPresets();
    void reorder(int step);
    void refresh();

    const Selection& selection_;
    const Artwork& artwork_;
    PathView* view_;
    QToolBar* bar_;
    NumberBox* x_;
    NumberBox* y_;
    QLabel* count_;
    /// Those that need a selected waypoint.
    QList<QAction*> pointTools_;
    QAction* turn_ = nullptr;
};

} // namespace raptor
