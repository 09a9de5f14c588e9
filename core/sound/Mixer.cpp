#include "core/sound/Mixer.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace raptor {

void Mixer::playSong(SongPlayer song) {
    const std::lock_guard lock(mutex_);
    start();
    song_ = std::move(song);
}

void Mixer::playClip(std::vector<std::int16_t> clip) {
    const std::lock_guard lock(mutex_);
    start();
    clip_ = std::move(clip);
}

void Mixer::playGame(std::shared_ptr<GameSound> game, std::optional<SongPlayer> song) {
    const std::lock_guard lock(mutex_);
    start();
    game_ = std::move(game);
    song_ = std::move(song);
}

void Mixer::replaceSong(std::optional<SongPlayer> song) {
    const std::lock_guard lock(mutex_);
    oldSong_ = std::exchange(song_, std::move(song));
    if (oldSong_) {
        oldSong_->stop();
    }
}

void Mixer::start() {
    song_.reset();
    oldSong_.reset();
    game_.reset();
    limiter_ = 1;
    clip_.clear();
    clipPosition_ = 0;
    gain_ = volume_;
    isPaused_ = isStopping_ = false;
}

void Mixer::stop() {
    const std::lock_guard lock(mutex_);
    isStopping_ = true;
}

void Mixer::setPaused(bool paused) {
    const std::lock_guard lock(mutex_);
    isPaused_ = paused;
}

void Mixer::setVolume(double volume) {
    const std::lock_guard lock(mutex_);
    volume_ = std::clamp(volume, 0.0, 1.0);
}

void Mixer::withSong(const std::function<void(SongPlayer&)>& change) {
    const std::lock_guard lock(mutex_);
    if (song_) {
        change(*song_);
    }
}

Mixer::Status Mixer::status() const {
    const std::lock_guard lock(mutex_);
    if (song_) {
        return {.isFinished = !game_ && song_->finished(), .tick = song_->position(), .channels = song_->channels()};
    }
    return {.isFinished = !game_ && clipPosition_ == clip_.size(),
            .progress =
                static_cast<double>(clipPosition_) / static_cast<double>(std::max<std::size_t>(clip_.size(), 1))};
}

void Mixer::render(std::span<std::int16_t> samples) {
    const std::lock_guard lock(mutex_);
    std::ranges::fill(samples, 0);
    const bool isHeld = isPaused_ || isStopping_;
    if (isHeld && gain_ == 0) {
        return;
    }
    // A sudden change of gain would click.
    constexpr std::size_t rampSamples = 512;
    constexpr double step = 1.0 / rampSamples;
    const std::span<std::int16_t> audible = isHeld ? samples.first(std::min(samples.size(), rampSamples + 2)) : samples;
    renderSource(audible);
    const double target = isHeld ? 0 : volume_;
    for (std::int16_t& sample : audible) {
        gain_ = std::clamp(target, gain_ - step, gain_ + step);
        sample = static_cast<std::int16_t>(sample * gain_);
    }
}

void Mixer::renderSource(std::span<std::int16_t> samples) {
    if (game_) {
        renderGame(samples);
        return;
    }
    if (song_) {
        song_->render(samples);
        return;
    }
    const std::size_t count = std::min(samples.size(), clip_.size() - clipPosition_);
    std::ranges::copy(std::span(clip_).subspan(clipPosition_, count), samples.begin());
    clipPosition_ += count;
}

void Mixer::renderGame(std::span<std::int16_t> samples) {
    mix_.assign(samples.size(), 0);
    for (std::optional<SongPlayer>* song : {&song_, &oldSong_}) {
        if (song->has_value()) {
            (*song)->render(samples);
            std::ranges::transform(mix_, samples, mix_.begin(),
                                   [](float sum, std::int16_t sample) { return sum + static_cast<float>(sample); });
        }
    }
    game_->addTo(mix_);
    // Turning a pile of explosions down at once, and up again over a third of a second, keeps them from clipping.
    constexpr float loudest = 32767;
    constexpr float recovery = 1.0F / 65536;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        limiter_ = std::min(limiter_ + recovery, loudest / std::max(std::abs(mix_[i]), loudest));
        samples[i] = static_cast<std::int16_t>(mix_[i] * limiter_);
    }
}

} // namespace raptor
