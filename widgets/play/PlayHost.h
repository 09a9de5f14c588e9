#pragma once

#include "widgets/document/Session.h"
#include "widgets/play/PlayView.h"

namespace raptor {

/// Answers the wishes to play: it loads the level, shows the play view, and brings the run back to the editor.
class PlayHost : public QObject {
    Q_OBJECT

public:
    /// The commands are bound to `owner`, which also owns this.
    PlayHost(Session& session, AudioPlayer& audio, QWidget* owner);
    ~PlayHost() override;

private:
    void play(const PlayRequest& request);
    void start();
    Run load() const;
    QString title(const Run& run) const;
    QString warning() const;
    void keepRun();
    void leave();
    void editSettings();

    Session& session_;
    AudioPlayer& audio_;
    QWidget* owner_;
    PlayRequest request_;
    bool hasKeptRun_ = false;
    QPointer<PlayView> view_;
    QPointer<QWidget> earlierFocus_;
};

} // namespace raptor
