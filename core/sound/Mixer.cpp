#include "core/sound/Mixer.h"

#include <algorithm>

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

void Mixer::start() {
    song_.reset();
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
        return {.isFinished = song_->finished(), .tick = song_->position(), .channels = song_->channels()};
    }
    return {.isFinished = clipPosition_ == clip_.size(),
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
    if (song_) {
        song_->render(samples);
        return;
    }
    const std::size_t count = std::min(samples.size(), clip_.size() - clipPosition_);
    std::ranges::copy(std::span(clip_).subspan(clipPosition_, count), samples.begin());
    clipPosition_ += count;
}

} // namespace raptor
