#pragma once

#include "core/format/InstrumentBank.h"
#include "core/sound/opl/PlayOptions.h"

#include <memory>

namespace raptor {

struct ChannelStatus {
    /// The channel's program, or the drum last struck. Nothing until there is one.
    std::optional<int> instrument;
    /// From 0 to 1, estimated from the notes' loudness and age. A muted channel keeps its level.
    float level = 0;
    /// The chip voices that it holds.
    int voices = 0;
};

using ChannelStatuses = std::array<ChannelStatus, musChannelCount>;

/// Turns a song into sound as the game does, from power-on. It owns all that it needs, so it can be moved to an audio
/// thread, but it has no lock: use it from one thread at a time.
class SongPlayer {
public:
    /// Throws for a rate outside 8,000 to 384,000 Hz.
    SongPlayer(Song song, const InstrumentBank& bank, PlayOptions options = {}, int rate = gameSampleRate);
    SongPlayer(SongPlayer&&) noexcept;
    SongPlayer& operator=(SongPlayer&&) noexcept;
    ~SongPlayer();

    /// Fills `samples` with interleaved stereo. Returns how many frames (pairs) belong to the song; once it has
    /// finished, the rest is silence. The sound does not depend on the sizes of the blocks.
    std::size_t render(std::span<std::int16_t> samples);

    /// From 0 to length(); it starts again at each loop.
    Tick position() const;
    Tick length() const;
    /// After the end of a song that does not loop, its notes are released and die away for `tailTicks`.
    bool finished() const;
    static constexpr Tick tailTicks = 105;

    /// Takes a few milliseconds. Notes held at that place are struck anew. It also revives a finished
    /// player, and after seek(0) the sound is that of a new one.
    void seek(Tick tick);
    /// Goes on from the present position with another version of the song, as `seek` does. An ended song stays ended.
    void setSong(Song song);
    /// Releases every note, and finishes within a tenth of a second, without a click.
    void stop();

    const PlayOptions& options() const;
    /// A change of `loop` alone is seamless; any other seeks to the present position.
    void setOptions(const PlayOptions& options);
    /// Muted channels still take their voices, so the others sound as in the full song. For solo, mute all the rest.
    void setMutedChannels(ChannelSet muted);

    ChannelStatuses channels() const;

private:
    class State;
    std::unique_ptr<State> state_;
};

} // namespace raptor
