#pragma once

#include "core/sound/opl/VoiceDriver.h"

namespace raptor {

/// The game's sequencer: carries out a song's events tick by tick, with its loop and fade-in.
class Sequencer {
public:
    /// Powers the chip on. The song and the bank must outlive the sequencer.
    Sequencer(const Song& song, const InstrumentBank& bank, const PlayOptions& options, ChipSink sink);

    void playTick();
    /// Plays every tick before `tick`, in a time that depends on the events and not on the pauses.
    void playUntil(Tick tick);
    /// Releases every note and ends the song.
    void stop();

    /// The next tick to be played, counted on through loops.
    Tick tick() const { return tick_; }
    /// The same, from the start of this pass, and never past the song's end.
    Tick position() const;
    /// As in the game, notes held at the end sound on until stop().
    bool ended() const { return ended_; }

    void setLoop(bool loop) { loop_ = loop; }
    void setMutedChannels(ChannelSet muted) { driver_.setMutedChannels(muted); }
    void setLossSink(VoiceDriver::LossSink sink) { driver_.setLossSink(std::move(sink)); }

    /// The channel's program, or the drum last struck.
    std::optional<int> instrumentOf(int channel) const { return channels_.at(channel).instrument; }
    const VoiceDriver& driver() const { return driver_; }

private:
    struct Channel {
        std::optional<int> instrument;
        int velocity = 0;
        /// The volume that the score asked for, and the one that the fade believes it has.
        int wanted = 0;
        int noted = 0;
    };

    void restart();
    void playDueEvents();
    Tick nextDueTick() const;
    void play(const MusEvent& event);
    void strike(const MusEvent& event);
    void control(const MusEvent& event);
    void centre(int channel);
    void stepFade();
    bool isDeclared(int channel) const { return channel < song_->declaredChannels || channel == drumChannel; }

    const Song* song_;
    VoiceDriver driver_;
    std::array<Channel, musChannelCount> channels_;
    bool loop_;
    int masterVolume_;
    /// The limit on channel volumes: the master volume, except during the fade-in.
    int ceiling_;
    /// Counts from 1. Nothing if no fade is under way.
    std::optional<int> fadeStep_;
    std::size_t nextEvent_ = 0;
    Tick tick_ = 0;
    Tick passStart_ = 0;
    bool ended_ = false;
};

} // namespace raptor
