#include "core/sound/opl/SongExport.h"

#include "core/base/Error.h"
#include "core/format/MusFaults.h"
#include "core/sound/Wav.h"
#include "core/sound/opl/Sequencer.h"
#include "core/sound/opl/SongPlayer.h"

#include <fmt/format.h>

#include <ostream>

namespace raptor {

std::optional<Bytes> renderSongToWav(const Song& song, const InstrumentBank& bank, PlayOptions options,
                                     const RenderProgress& progress) {
    constexpr Tick longest = Tick{3600} * ticksPerSecond;
    constexpr std::size_t samplesInTick = 2 * gameSampleRate / ticksPerSecond;
    constexpr std::size_t samplesInBlock = 35 * samplesInTick;
    if (song.length > longest) {
        throw Error(fmt::format("the song lasts {}, and only an hour can be rendered", formatSongTime(song.length)));
    }
    options.loop = false;
    SongPlayer player(song, bank, options);
    std::vector<std::int16_t> samples((song.length + SongPlayer::tailTicks) * samplesInTick);
    for (std::size_t done = 0; done < samples.size();) {
        const std::size_t count = std::min(samplesInBlock, samples.size() - done);
        player.render(std::span(samples).subspan(done, count));
        done += count;
        if (progress && !progress(static_cast<double>(done) / static_cast<double>(samples.size()))) {
            return std::nullopt;
        }
    }
    return encodeWav16(samples, 2, gameSampleRate);
}

void writeOplLog(std::ostream& out, const Song& song, const InstrumentBank& bank, const PlayOptions& options,
                 Tick ticks) {
    Tick tick = -1;
    Sequencer sequencer(song, bank, options,
                        [&](int reg, int value) { out << fmt::format("{} {:03x} {:02x}\n", tick, reg, value); });
    for (tick = 0; tick < ticks && !sequencer.ended() && out; ++tick) {
        sequencer.playTick();
    }
}

} // namespace raptor
