#pragma once

#include "core/sound/GameSound.h"

#include <functional>
#include <mutex>

namespace raptor {

/// What is playing, shared by the GUI thread and the audio thread. It gives silence when there is nothing else, so
/// the sound device never runs dry.
class Mixer {
public:
    struct Status {
        bool isFinished = true;
        Tick tick = 0;
        /// Of a clip, from 0 to 1.
        double progress = 0;
        ChannelStatuses channels;
    };

    void playSong(SongPlayer song);
    /// Interleaved stereo.
    void playClip(std::vector<std::int16_t> clip);
    /// A game's effects over a song, if there is one. It never finishes.
    void playGame(std::shared_ptr<GameSound> game, std::optional<SongPlayer> song);
    /// The old song dies away under the new one, and the effects go on.
    void replaceSong(std::optional<SongPlayer> song);
    /// Fades out over a few milliseconds.
    void stop();
    void setPaused(bool paused);
    void setVolume(double volume);
    /// Does nothing unless a song is loaded.
    void withSong(const std::function<void(SongPlayer&)>& change);

    Status status() const;
    void render(std::span<std::int16_t> samples);

private:
    void start();
    void renderSource(std::span<std::int16_t> samples);
    void renderGame(std::span<std::int16_t> samples);

    mutable std::mutex mutex_;
    std::optional<SongPlayer> song_;
    std::optional<SongPlayer> oldSong_;
    std::shared_ptr<GameSound> game_;
    std::vector<float> mix_;
    /// Below 1 while a game is too loud for 16 bits.
    float limiter_ = 1;
    std::vector<std::int16_t> clip_;
    std::size_t clipPosition_ = 0;
    double volume_ = 1;
    double gain_ = 0;
    bool isPaused_ = false;
    bool isStopping_ = false;
};

} // namespace raptor
