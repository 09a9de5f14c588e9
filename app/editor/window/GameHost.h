#pragma once

#include "widgets/document/Session.h"

#include <QObject>

#include <memory>

namespace raptor {

/// Opens and closes the window's one game, and remembers the recent ones.
class GameHost : public QObject {
    Q_OBJECT

public:
    explicit GameHost(const Services& services) : services_(services) {}

    /// Null while no game is open.
    Session* session() const { return session_.get(); }

    /// These ask about unsaved work, and tell the user what went wrong. If they give false, the open game stays.
    bool open(const QString& path);
    bool openDemo();
    bool close();

    /// Takes the place of the open game without a question.
    void adopt(Game game);
    /// Tells of damaged archives, case twins and an interrupted save.
    void reportNotes() const;

    /// Writes it to the data folder the first time.
    Game demoGame() const;

    /// Newest first.
    QStringList recentFolders() const;

signals:
    /// Whatever refers to the session must go now.
    void closing();
    /// After a game was opened, closed or saved to another folder.
    void changed();
    /// The user opened a game.
    void opened();

private:
    bool replace(const std::function<Game()>& load);
    void remember();

    const Services& services_;
    std::unique_ptr<Session> session_;
};

} // namespace raptor
