#pragma once

#include "widgets/document/Session.h"

#include <QPushButton>
#include <QTreeWidget>

namespace raptor {

/// The installed mods.
class ModsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ModsPanel(Session& session, QWidget* parent = nullptr);

private:
    void list();
    void removeCurrent();

    Session& session_;
    InstalledMods listed_;
    QTreeWidget* list_ = new QTreeWidget;
    QPushButton* remove_ = new QPushButton(tr("Remove…"));
};

} // namespace raptor
