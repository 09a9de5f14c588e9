#include "widgets/shared/playback/AudioPlayer.h"

#include "core/sim/SoundCue.h"
#include "core/sound/EffectConversion.h"

namespace raptor {

using namespace std::chrono_literals;

namespace {

const QString volumeSetting = QStringLiteral("music/volume");

/// The ear hears loudness on a curve.
double gainOf(int percent) {
    return percent * percent / 10000.0;
}

} // namespace

AudioPlayer::AudioPlayer(QSettings& settings, QObject* parent) : QObject(parent), settings_(settings), output_(mixer_) {
    mixer_.setVolume(gainOf(volume()));
    finishPoll_.setInterval(50ms);
    connect(&finishPoll_, &QTimer::timeout, this, [this] {
        if (!game_ && mixer_.status().isFinished) {
            setState(State::Stopped);
        }
    });
    // The device stays open for a while, so that the end of a sound is heard and the next starts at once.
    idleTimer_.setSingleShot(true);
    idleTimer_.setInterval(3s);
    connect(&idleTimer_, &QTimer::timeout, &output_, &AudioOutput::close);
    connect(&output_, &AudioOutput::lost, this, [this] {
        const bool isMissed = state_ != State::Stopped && !game_;
        stop(owner_);
        output_.close();
        if (isMissed) {
            emit silenced(tr("The sound device does not answer."));
        }
    });
}

bool AudioPlayer::playSong(QObject* owner, const Song& song, const InstrumentBank& bank, const PlayOptions& options,
                           Tick startTick, ChannelSet muted) {
    return start(owner, [&](int rate) {
        SongPlayer player(song, bank, options, rate);
        player.setMutedChannels(muted);
        if (startTick > 0) {
            player.seek(startTick);
        }
        mixer_.playSong(std::move(player));
    });
}

bool AudioPlayer::playEffect(QObject* owner, const SoundEffect& effect) {
    return start(owner, [&](int rate) { mixer_.playClip(renderEffect(effect, rate)); });
}

bool AudioPlayer::start(QObject* owner, const std::function<void(int)>& load) {
    const std::optional<int> rate = output_.findDevice();
    if (!rate) {
        emit silenced(tr("There is no sound device, so nothing can be heard. Everything else works, export included."));
        return false;
    }
    load(*rate);
    game_.reset();
    output_.open(*rate, AudioOutput::latency);
    takeOver(owner);
    return true;
}

void AudioPlayer::playGame(QObject* owner, const Project& project, std::string_view song, Tick startTick, Chip chip) {
    if (const std::optional<int> rate = output_.findDevice()) {
        game_ = std::make_shared<GameSound>(project, chip, *rate);
        mixer_.playGame(game_, game_->song(song, startTick, startTick == 0));
        output_.open(*rate, AudioOutput::gameLatency);
        takeOver(owner);
    }
}

void AudioPlayer::playGameEffects(const QObject* owner, std::span<const EffectRequest> requests) {
    if (isGameOf(owner)) {
        game_->play(requests);
    }
}

void AudioPlayer::setGameHum(const QObject* owner, bool isOn) {
    if (isGameOf(owner)) {
        game_->setHum(isOn ? std::optional(bossHum) : std::nullopt);
    }
}

void AudioPlayer::setGameSong(const QObject* owner, std::string_view song, Tick startTick) {
    if (isGameOf(owner)) {
        mixer_.replaceSong(game_->song(song, startTick, false));
    }
}

void AudioPlayer::takeOver(QObject* owner) {
    disconnect(ownerWatch_);
    owner_ = owner;
    ownerWatch_ = connect(owner, &QObject::destroyed, this, [this] {
        // The owner's own slots must not run any more.
        disconnect(this, nullptr, owner_, nullptr);
        stop(owner_);
        owner_ = nullptr;
    });
    setState(State::Playing);
}

void AudioPlayer::setPaused(const QObject* owner, bool paused) {
    if (stateFor(owner) != State::Stopped) {
        mixer_.setPaused(paused);
        setState(paused ? State::Paused : State::Playing);
    }
}

void AudioPlayer::stop(const QObject* owner) {
    if (stateFor(owner) != State::Stopped) {
        mixer_.stop();
        setState(State::Stopped);
    }
}

void AudioPlayer::changeSong(const QObject* owner, const std::function<void(SongPlayer&)>& change) {
    if (stateFor(owner) != State::Stopped) {
        mixer_.withSong(change);
    }
}

int AudioPlayer::volume() const {
    return std::clamp(settings_.value(volumeSetting, 100).toInt(), 0, 100);
}

void AudioPlayer::setVolume(int percent) {
    settings_.setValue(volumeSetting, percent);
    mixer_.setVolume(gainOf(percent));
}

void AudioPlayer::setState(State state) {
    state_ = state;
    if (state == State::Stopped) {
        game_.reset();
        finishPoll_.stop();
        idleTimer_.start();
    } else {
        finishPoll_.start();
        idleTimer_.stop();
    }
    emit stateChanged();
}

} // namespace raptor
