#pragma once

#include "core/format/SoundEffect.h"
#include "core/project/Project.h"
#include "core/sound/EffectRequest.h"
#include "core/sound/opl/SongPlayer.h"

#include <map>
#include <mutex>

namespace raptor {

/// The sounds of a game that is being played: its songs, and the channels on which its effects run. Any thread may
/// call it. Its lock is its own, so asking for an effect never waits for the music chip.
class GameSound {
public:
    static constexpr int channelCount = 8;

    /// Decodes every effect. One that is missing or damaged is silent.
    GameSound(Project project, Chip chip, int rate);

    /// A song that loops, from `start` ticks after its beginning. Nothing if it or the instruments cannot be read.
    std::optional<SongPlayer> song(std::string_view name, Tick start, bool fadeIn) const;

    /// With every channel busy, an effect replaces the least important one, or of several the oldest, unless that is
    /// more important than itself.
    void play(std::span<const EffectRequest> requests);
    /// The bosses' hum, over and over. It has a channel to itself, since the game restarts it if it is cut off.
    void setHum(const std::optional<EffectRequest>& hum);

    /// Adds the effects to interleaved stereo. The sound does not depend on the sizes of the blocks.
    void addTo(std::span<float> samples);

private:
    struct Voice {
        const Bytes* samples = nullptr;
        double position = 0;
        double step = 0;
        float left = 0;
        float right = 0;
        int priority = 0;
        bool loops = false;

        bool hasEnded() const { return position >= static_cast<double>(samples->size()); }
        void addTo(std::span<float> mix);
    };

    std::optional<Voice> voiceFor(const EffectRequest& request, bool loops) const;

    const Project project_;
    const Chip chip_;
    const int rate_;
    std::map<std::string, SoundEffect, std::less<>> effects_;

    std::mutex mutex_;
    /// Oldest first.
    std::vector<Voice> voices_;
    std::optional<Voice> hum_;
};

} // namespace raptor
