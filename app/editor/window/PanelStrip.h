#pragma once

#include "widgets/document/Session.h"

#include <QSplitter>

namespace raptor {

/// The Problems, Changes and History panels, side by side under the workspace. The settings keep which are on show.
class PanelStrip : public QSplitter {
    Q_OBJECT

public:
    /// The commands that toggle the panels are bound to `owner`.
    PanelStrip(Session& session, QWidget* owner);

    void resetLayout();

signals:
    /// A panel was switched on, and needs room.
    void panelOpened();
    /// The last of the other panels was switched off.
    void backToProblems();

private:
    void addPanel(Command command, const QString& name, QWidget* panel, QWidget* owner);
    void setShown(QWidget* panel, bool shown);

    Session& session_;
};

} // namespace raptor
