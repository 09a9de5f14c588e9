#include "core/sound/opl/SongPlayer.h"

#include "core/base/Error.h"
#include "core/sound/opl/OplChip.h"
#include "core/sound/opl/Sequencer.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace raptor {
namespace {

constexpr int lowestOutputRate = 8000;
constexpr int highestOutputRate = 384000;
/// Some instruments never die away, so the end of the tail is faded out.
constexpr Tick tailFadeTicks = 35;
constexpr Tick stopTicks = 4;

/// The emulator does not tell its envelopes, so the meters follow a likeness of them.
class VoiceMeter {
public:
    void follow(const VoiceDriver::Voice& voice, bool holds) {
        constexpr float releasedDecay = 0.8F;
        constexpr float struckDecay = 0.96F;
        if (std::exchange(strike_, voice.strike) != voice.strike) {
            envelope_ = 1;
        } else if (!voice.busy || !holds) {
            envelope_ = envelope_ < 0.01F ? 0 : envelope_ * (voice.busy ? struckDecay : releasedDecay);
        }
    }

    float level(int attenuation) const { return envelope_ * (1 - static_cast<float>(attenuation) / opl::quietest); }

private:
    std::size_t strike_ = 0;
    float envelope_ = 0;
};

/// One run of the chip, from power-on. A seek starts another.
class ChipRun {
public:
    ChipRun(const Song& song, const InstrumentBank& bank, const PlayOptions& options, int rate, ChannelSet muted,
            Tick from)
        : bank_(bank), rate_(rate), chip_(rate),
          sequencer_(song, bank, options, [this](int reg, int value) { chip_.write(reg, value); }) {
        sequencer_.setMutedChannels(muted);
        chip_.warmUp();
        if (from > 0) {
            chip_.beginSkip();
            sequencer_.playUntil(from);
            chip_.endSkip();
        }
    }

    std::size_t render(std::span<std::int16_t> samples) {
        std::size_t done = 0;
        while (done < samples.size() / 2 && !finished()) {
            if (frame_ == frameOf(ticksPlayed_)) {
                playTick();
            }
            const auto frames = std::min<std::size_t>(samples.size() / 2 - done, frameOf(ticksPlayed_) - frame_);
            const std::span block = samples.subspan(2 * done, 2 * frames);
            chip_.render(block);
            fadeOut(block);
            frame_ += static_cast<std::int64_t>(frames);
            done += frames;
        }
        std::ranges::fill(samples.subspan(2 * done), 0);
        return done;
    }

    void stop() {
        sequencer_.stop();
        // A fade-out that has begun goes on from its present gain, only faster.
        const std::int64_t end = frame_ + frameOf(stopTicks);
        if (!ending_ || ending_->end > end) {
            ending_ = {frame_, end, gainAt(frame_)};
        }
    }

    bool finished() const { return ending_ && frame_ >= ending_->end; }
    Sequencer& sequencer() { return sequencer_; }

    ChannelStatuses channels() const {
        ChannelStatuses statuses;
        for (int channel = 0; channel < musChannelCount; ++channel) {
            statuses[channel].instrument = sequencer_.instrumentOf(channel);
        }
        const VoiceDriver& driver = sequencer_.driver();
        for (int voice = 0; voice < countOf(driver.voices()) && !finished(); ++voice) {
            ChannelStatus& status = statuses[driver.voices()[voice].channel];
            status.level = std::max(status.level, meters_[voice].level(driver.attenuation(voice)));
            status.voices += driver.voices()[voice].busy ? 1 : 0;
        }
        return statuses;
    }

private:
    /// In frames.
    struct Ending {
        std::int64_t fadeStart = 0;
        std::int64_t end = 0;
        double startGain = 1;
    };

    std::int64_t frameOf(Tick tick) const { return tick * rate_ / ticksPerSecond; }

    void playTick() {
        if (!ending_) {
            sequencer_.playTick();
            if (sequencer_.ended()) {
                sequencer_.stop();
                const Tick end = ticksPlayed_ + SongPlayer::tailTicks;
                ending_ = {frameOf(end - tailFadeTicks), frameOf(end)};
            }
        }
        ++ticksPlayed_;
        const auto voices = sequencer_.driver().voices();
        for (std::size_t i = 0; i < voices.size(); ++i) {
            if (const auto instrument = voices[i].instrument) {
                meters_[i].follow(voices[i], bank_.instruments[*instrument].layers[voices[i].layer].carrier.holds());
            }
        }
    }

    double gainAt(std::int64_t frame) const {
        if (!ending_ || frame < ending_->fadeStart) {
            return 1;
        }
        const auto left = static_cast<double>(std::max<std::int64_t>(ending_->end - frame, 0));
        return ending_->startGain * left / static_cast<double>(ending_->end - ending_->fadeStart);
    }

    void fadeOut(std::span<std::int16_t> block) const {
        for (std::size_t i = 0; ending_ && i < block.size(); ++i) {
            block[i] = static_cast<std::int16_t>(block[i] * gainAt(frame_ + static_cast<std::int64_t>(i / 2)));
        }
    }

    const InstrumentBank& bank_;
    int rate_;
    OplChip chip_;
    Sequencer sequencer_;
    std::array<VoiceMeter, opl::maxVoices> meters_;
    /// Both count from the start of this run.
    Tick ticksPlayed_ = 0;
    std::int64_t frame_ = 0;
    std::optional<Ending> ending_;
};

} // namespace

class SongPlayer::State {
public:
    Song song;
    InstrumentBank bank;
    PlayOptions options;
    int rate = gameSampleRate;
    ChannelSet muted;
    std::unique_ptr<ChipRun> run;
};

SongPlayer::SongPlayer(Song song, const InstrumentBank& bank, PlayOptions options, int rate)
    : state_(std::make_unique<State>(State{std::move(song), bank, options, rate})) {
    if (rate < lowestOutputRate || rate > highestOutputRate) {
        throw Error(fmt::format("music cannot be played at {} Hz, only at {} to {}", rate, lowestOutputRate,
                                highestOutputRate));
    }
    seek(0);
}

SongPlayer::SongPlayer(SongPlayer&&) noexcept = default;
SongPlayer& SongPlayer::operator=(SongPlayer&&) noexcept = default;
SongPlayer::~SongPlayer() = default;

std::size_t SongPlayer::render(std::span<std::int16_t> samples) {
    return state_->run->render(samples);
}

Tick SongPlayer::position() const {
    return state_->run->sequencer().position();
}

Tick SongPlayer::length() const {
    return state_->song.length;
}

bool SongPlayer::finished() const {
    return state_->run->finished();
}

void SongPlayer::seek(Tick tick) {
    State& state = *state_;
    state.run = std::make_unique<ChipRun>(state.song, state.bank, state.options, state.rate, state.muted,
                                          std::min(tick, length()));
}

void SongPlayer::setSong(Song song) {
    const Tick place = position();
    state_->song = std::move(song);
    if (!state_->run->sequencer().ended()) {
        seek(place);
    }
}

void SongPlayer::stop() {
    state_->run->stop();
}

const PlayOptions& SongPlayer::options() const {
    return state_->options;
}

void SongPlayer::setOptions(const PlayOptions& options) {
    PlayOptions before = std::exchange(state_->options, options);
    before.loop = options.loop;
    Sequencer& sequencer = state_->run->sequencer();
    if (before == options || sequencer.ended()) {
        sequencer.setLoop(options.loop);
    } else {
        seek(position());
    }
}

void SongPlayer::setMutedChannels(ChannelSet muted) {
    state_->muted = muted;
    state_->run->sequencer().setMutedChannels(muted);
}

ChannelStatuses SongPlayer::channels() const {
    return state_->run->channels();
}

} // namespace raptor
