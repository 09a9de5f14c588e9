#include "core/sound/opl/Sequencer.h"

#include <algorithm>
#include <utility>

namespace raptor {
namespace {

constexpr int centrePan = 64;
constexpr int fadeStepsPerSecond = 50;

} // namespace

Sequencer::Sequencer(const Song& song, const InstrumentBank& bank, const PlayOptions& options, ChipSink sink)
    : song_(&song), driver_(bank, options.chip, std::move(sink)), loop_(options.loop),
      masterVolume_(std::clamp(options.masterVolume, 0, fullVolume)), ceiling_(masterVolume_) {
    restart();
    if (options.fadeIn) {
        ceiling_ = 0;
        fadeStep_ = 1;
    }
}

void Sequencer::playTick() {
    playDueEvents();
    if (!ended_ && fadeStep_ && tick_ + 1 >= *fadeStep_ * ticksPerSecond / fadeStepsPerSecond) {
        stepFade();
    }
    ++tick_;
}

void Sequencer::playUntil(Tick tick) {
    while (tick_ < tick) {
        if (ended_) {
            tick_ = tick;
        } else if (!fadeStep_ && nextDueTick() > tick_) {
            tick_ = std::min(tick, nextDueTick());
        } else {
            playTick();
        }
    }
}

void Sequencer::stop() {
    for (int channel = 0; channel < musChannelCount; ++channel) {
        driver_.silence(channel);
    }
    ended_ = true;
}

Tick Sequencer::position() const {
    return std::min(tick_ - passStart_, song_->length);
}

void Sequencer::restart() {
    nextEvent_ = 0;
    passStart_ = tick_;
    for (int channel = 0; channel < musChannelCount; ++channel) {
        driver_.silence(channel);
        channels_[channel].wanted = channels_[channel].noted = startVolume;
        if (isDeclared(channel)) {
            centre(channel);
            driver_.setVolume(channel, std::min(startVolume, ceiling_));
        }
    }
}

Tick Sequencer::nextDueTick() const {
    return passStart_ + (nextEvent_ < song_->events.size() ? song_->events[nextEvent_].tick : song_->length);
}

void Sequencer::playDueEvents() {
    while (!ended_ && nextDueTick() <= tick_) {
        if (nextEvent_ < song_->events.size()) {
            play(song_->events[nextEvent_++]);
        } else if (loop_ && tick_ > passStart_) { // A pass that takes no time would loop for ever.
            restart();
        } else {
            ended_ = true;
        }
    }
}

void Sequencer::play(const MusEvent& event) {
    switch (event.type) {
    case MusEventType::Release: driver_.release(event.channel, event.number); break;
    case MusEventType::Strike: strike(event); break;
    case MusEventType::Bend: driver_.setBend(event.channel, (event.number >> 1) - noBend / 2); break;
    case MusEventType::System:
    case MusEventType::Controller: control(event); break;
    default: break;
    }
}

void Sequencer::strike(const MusEvent& event) {
    Channel& channel = channels_.at(event.channel);
    if (event.value) {
        channel.velocity = std::min<int>(*event.value, fullVolume);
    }
    const auto instrument =
        event.channel == drumChannel ? drumInstrument(event.number) : channel.instrument.value_or(0);
    if (channel.velocity == 0) {
        driver_.release(event.channel, event.number);
    } else if (instrument) {
        channel.instrument = instrument;
        driver_.strike(event.channel, event.number, channel.velocity, *instrument);
    }
}

/// A system event mostly acts as a controller with the value 0.
void Sequencer::control(const MusEvent& event) {
    Channel& channel = channels_.at(event.channel);
    const bool isController = event.type == MusEventType::Controller;
    const int value = event.value.value_or(0);
    switch (event.control()) {
    case MusControl::Program:
        if (event.channel != drumChannel) {
            channel.instrument = value % programCount;
        }
        break;
    case MusControl::Volume:
        if (isController) {
            channel.wanted = value;
            channel.noted = std::min(value, ceiling_);
        }
        driver_.setVolume(event.channel, std::min(value, ceiling_));
        break;
    case MusControl::Pan: driver_.setPan(event.channel, value); break;
    case MusControl::SoundsOff:
    case MusControl::NotesOff: driver_.silence(event.channel); break;
    case MusControl::Reset:
        driver_.silence(event.channel);
        if (isController) {
            driver_.setVolume(event.channel, std::min(channel.velocity, ceiling_));
        } else {
            centre(event.channel);
        }
        break;
    default: break;
    }
}

void Sequencer::centre(int channel) {
    driver_.setBend(channel, 0);
    driver_.setPan(channel, centrePan);
}

void Sequencer::stepFade() {
    const int step = fadeStep_.value();
    ceiling_ = std::min(masterVolume_, 2 * step + (25 * step - 12) / 127);
    for (int number = 0; number < musChannelCount; ++number) {
        Channel& channel = channels_[number];
        // The game's fade takes the drums to the master volume, whatever the score asked for.
        const int volume = number == drumChannel ? ceiling_ : std::min(ceiling_, channel.wanted);
        if (isDeclared(number) && std::exchange(channel.noted, volume) != volume) {
            driver_.setVolume(number, volume);
        }
    }
    fadeStep_ = ceiling_ < masterVolume_ ? std::optional(step + 1) : std::nullopt;
}

} // namespace raptor
