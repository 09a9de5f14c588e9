#pragma once

#include "core/project/Sounds.h"
#include "widgets/document/Session.h"
#include "widgets/kit/Deferred.h"
#include "widgets/music/SongPanel.h"

#include <QTreeWidget>

namespace raptor {

/// The game's songs, with the levels that play each, and the player.
class SongsPage : public QWidget {
    Q_OBJECT

public:
    SongsPage(Session& session, AudioPlayer& audio, QWidget* parent = nullptr);

    /// False if the item is no song.
    bool select(ItemId id);
    void import(const QString& path);

private:
    const SoundEntry* current() const;
    void bindCommands();
    void list();
    void load();
    void swap();
    void restore();

    Session& session_;
    AudioPlayer& audio_;
    std::vector<SoundEntry> songs_;
    QTreeWidget* list_ = new QTreeWidget;
    QLabel* title_;
    QLabel* use_;
    SongPanel* player_;
    Deferred listing_;
};

} // namespace raptor
