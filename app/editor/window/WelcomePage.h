#pragma once

#include "app/editor/window/GameHost.h"
#include "widgets/kit/Worker.h"

#include <QWidget>

class QListWidget;

namespace raptor {

/// Shown while no game is open: the recent games, the installs that were found, and the demo.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    WelcomePage(GameHost& games, const Actions& actions);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void list(const QStringList& installs);

    GameHost& games_;
    QListWidget* list_;
    Worker search_;
};

} // namespace raptor
