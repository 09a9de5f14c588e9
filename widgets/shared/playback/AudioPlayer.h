#pragma once

#include "core/format/SoundEffect.h"
#include "widgets/shared/playback/AudioOutput.h"

#include <QSettings>
#include <QTimer>

namespace raptor {

/// The window's one voice. Whoever starts something becomes its owner, and takes over from the one before.
class AudioPlayer : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t { Stopped, Playing, Paused };

    explicit AudioPlayer(QSettings& settings, QObject* parent = nullptr);

    /// These give false, after silenced(), if there is no sound device. The sound stops when `owner` is destroyed.
    bool playSong(QObject* owner, const Song& song, const InstrumentBank& bank, const PlayOptions& options,
                  Tick start = 0, ChannelSet muted = {});
    bool playEffect(QObject* owner, const SoundEffect& effect);

    /// Starts the sound of a game that is being played: `song`, from `start` ticks after the level began, with the
    /// effects to come over it. What is missing is silent, a sound device too, and silenced() is not emitted.
    void playGame(QObject* owner, const Project& project, std::string_view song, Tick start = 0,
                  Chip chip = Chip::Opl3);
    void playGameEffects(const QObject* owner, std::span<const EffectRequest> requests);
    void setGameHum(const QObject* owner, bool isOn);
    /// The effects go on.
    void setGameSong(const QObject* owner, std::string_view song, Tick start = 0);

    /// Stopped for all but the owner, and only the owner's calls below have an effect.
    State stateFor(const QObject* owner) const { return owner == owner_ ? state_ : State::Stopped; }
    void setPaused(const QObject* owner, bool paused);
    void stop(const QObject* owner);
    void stopAll() { stop(owner_); }
    void changeSong(const QObject* owner, const std::function<void(SongPlayer&)>& change);

    Mixer::Status status() const { return mixer_.status(); }
    /// In percent. The settings keep it.
    int volume() const;
    void setVolume(int percent);

signals:
    void stateChanged();
    /// There is no sound device, or it went away.
    void silenced(const QString& message);

private:
    bool start(QObject* owner, const std::function<void(int rate)>& load);
    void takeOver(QObject* owner);
    bool isGameOf(const QObject* owner) const { return game_ && owner == owner_; }
    void setState(State state);

    QSettings& settings_;
    Mixer mixer_;
    AudioOutput output_;
    /// Only while a game is playing or paused.
    std::shared_ptr<GameSound> game_;
    State state_ = State::Stopped;
    const QObject* owner_ = nullptr;
    QMetaObject::Connection ownerWatch_;
    QTimer finishPoll_;
    QTimer idleTimer_;
};

} // namespace raptor
