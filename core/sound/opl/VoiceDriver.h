#pragma once

#include "core/format/InstrumentBank.h"
#include "core/sound/opl/OplRegisters.h"
#include "core/sound/opl/PlayOptions.h"

#include <functional>

namespace raptor {

/// The game's FM driver: shares the chip's voices out among notes, and makes the very writes that the game makes.
class VoiceDriver {
public:
    /// An idle voice keeps all this from its last note.
    struct Voice {
        bool busy = false;
        int channel = 0;
        int key = 0;
        int velocity = 0;
        int pitchWord = 0;
        /// Nothing until the voice is first used.
        std::optional<int> instrument;
        int layer = 0;
        /// Which of the driver's strikes it plays, from 1.
        std::size_t strike = 0;
        bool muted = false;
    };

    /// Told of each layer of a strike that gets no voice, or loses it to a later strike.
    using LossSink = std::function<void(std::size_t strike, int layer)>;

    /// Makes the power-on writes. The bank must outlive the driver.
    VoiceDriver(const InstrumentBank& bank, Chip chip, ChipSink sink);

    void strike(int channel, int key, int velocity, int instrument);
    void release(int channel, int key);
    void silence(int channel);
    void setVolume(int channel, int volume);
    /// In 1/32 semitones.
    void setBend(int channel, int bend);
    void setPan(int channel, int pan);

    /// The editor's addition. Voices are shared out as ever, but those of muted channels are kept quiet.
    void setMutedChannels(ChannelSet muted);
    void setLossSink(LossSink sink) { lossSink_ = std::move(sink); }

    std::span<const Voice> voices() const { return voices_; }
    /// From 0 (loudest) to 63, whether or not the voice is muted.
    int attenuation(int voice) const { return registers_[opl::level + opl::carrierOffset(voice)] & opl::quietest; }

private:
    struct Channel {
        int volume = fullVolume;
        int bend = 0;
        int side = opl::bothSides;
    };

    void powerOn();
    void clearRegisterSet(int base);

    void startLayer(int channel, int key, int velocity, int instrument, int layer);
    void load(int voice);
    void loadOperator(int voice, int offset, const FmOperator& fm, int level);
    void updateLoudness(int voice);
    void sendPitch(int voice);
    void sendConnection(int voice);
    void free(int voice);
    void freeChannel(int channel, std::optional<int> key);
    int voiceToSteal() const;
    void updateMuting(int voice);

    bool plays(int voice, int channel) const { return voices_[voice].busy && voices_[voice].channel == channel; }
    const InstrumentLayer& layerOf(int voice) const;
    int pitchWordNow(int voice) const;

    void write(int reg, int value);
    /// Like `write`, for the registers that muting overrides.
    void writeLevel(int voice, int offset, int value);
    void writeKey(int voice, int value);

    const InstrumentBank* bank_;
    Chip chip_;
    ChipSink sink_;
    LossSink lossSink_ = [](std::size_t, int) {};
    std::size_t strikes_ = 0;
    /// As the game would have them, without muting.
    std::array<std::uint8_t, opl::registerCount> registers_{};
    std::array<Channel, musChannelCount> channels_;
    std::vector<Voice> voices_;
    /// Voice numbers. The order of both decides which voice is taken next.
    std::vector<int> idle_;
    std::vector<int> busy_;
    ChannelSet muted_;
};

} // namespace raptor
