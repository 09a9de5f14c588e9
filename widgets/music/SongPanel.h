#pragma once

#include "widgets/kit/ChoiceBox.h"
#include "widgets/kit/SeekBar.h"
#include "widgets/music/ChannelList.h"
#include "widgets/music/PianoRoll.h"
#include "widgets/shared/playback/AudioPlayer.h"

#include <QCheckBox>
#include <QLabel>

class QToolButton;

namespace raptor {

/// The player of one song: transport, options, piano roll and channels.
class SongPanel : public QWidget {
    Q_OBJECT

public:
    explicit SongPanel(AudioPlayer& audio, bool isMixing = false, QWidget* parent = nullptr);

    /// Stops, unless nothing differs.
    void setSong(const Song& song, const InstrumentBank& bank);
    /// In place of a song.
    void showProblem(const QString& text);

    bool hasSong() const { return song_.has_value(); }
    bool isPlaying() const { return audio_.stateFor(this) == AudioPlayer::State::Playing; }
    Tick position() const { return position_; }
    PlayOptions options() const;
    SongMix mix() const { return channels_->mix(); }

    void play();
    void togglePlay();
    void stop();

signals:
    void mixChanged();

private:
    void applyMix();
    void connectControls();
    void seek(Tick tick);
    void applyOptions();
    void showShortages();
    void showState();
    void showPosition(Tick tick);

    AudioPlayer& audio_;
    /// Before the mix.
    Song written_;
    std::optional<Song> song_;
    InstrumentBank bank_;
    std::vector<Note> notes_;
    Tick position_ = 0;
    bool wasRunning_ = false;

    QToolButton* play_;
    QToolButton* stop_;
    QToolButton* loop_;
    SeekBar* seekBar_;
    QLabel* time_;
    ChoiceBox* chip_;
    QCheckBox* fade_ = new QCheckBox(tr("Fade in"));
    SeekBar* volume_;
    PianoRoll* roll_ = new PianoRoll;
    ChannelList* channels_;
    QLabel* notice_;
    QTimer follow_;
};

} // namespace raptor
