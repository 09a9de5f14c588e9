#pragma once

#include "widgets/document/Session.h"

#include <QSplitter>

namespace raptor {

class ProblemsPanel;

/// The Problems, Changes, Mods and History panels, side by side under the workspace. The settings keep which are on
/// show.
class PanelStrip : public QSplitter {
    Q_OBJECT

public:
    /// The commands that toggle the panels are bound to `owner`.
    PanelStrip(Session& session, QWidget* owner);

    /// From a heading alone, over a few problems, to the other panels.
    enum class Need : std::uint8_t { Heading, Little, Much };

    Need need() const;
    void resetLayout();

signals:
    void needChanged();

private:
    void addPanel(Command command, const QString& name, QWidget* panel, QWidget* owner);
    void setShown(QWidget* panel, bool shown);

    Session& session_;
    ProblemsPanel* problems_;
};

} // namespace raptor
