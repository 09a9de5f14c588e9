#include "core/sound/midi/SongMix.h"
#include "core/sound/opl/ChannelReport.h"
#include "core/sound/opl/Sequencer.h"
#include "core/sound/opl/SongExport.h"
#include "core/sound/opl/SongPlayer.h"

#include <adplug/nemuopl.h>
#include <benchmark/benchmark.h>

namespace raptor {
namespace {

constexpr int framesInTick = gameSampleRate / ticksPerSecond;

InstrumentBank ringingBank() {
    InstrumentBank bank;
    for (int i = 0; i < instrumentCount; ++i) {
        const auto waveform = static_cast<std::uint8_t>(i % 4);
        const InstrumentLayer layer{{0x21, 0xF3, 0x44, waveform, 0, 20}, 6, {0x21, 0xF2, 0x34}};
        bank.instruments[i] = {.flags = Instrument::twoLayersFlag, .layers = {layer, layer}};
    }
    return bank;
}

/// Keeps every voice busy, with a new note and a bend in each tick.
Song denseSong(int seconds) {
    Song song{.length = Tick{seconds} * ticksPerSecond, .declaredChannels = 8};
    for (int tick = 0; tick < song.length; ++tick) {
        const int channel = tick % song.declaredChannels;
        song.events.insert(song.events.end(), {MusEvent::system(tick, channel, MusControl::NotesOff),
                                               MusEvent::program(tick, channel, tick % programCount),
                                               MusEvent::strike(tick, channel, 36 + tick * 7 % 48, 100),
                                               MusEvent::bend(tick, channel, tick % 256)});
    }
    return song;
}

void reportSpeed(benchmark::State& state, Tick ticks) {
    state.counters["times_real_time"] = {static_cast<double>(ticks) / ticksPerSecond,
                                         benchmark::Counter::kIsIterationInvariantRate};
}

/// The yardstick: the emulator alone, fed the same song's writes from a list.
void bareEmulator(benchmark::State& state) {
    const Song song = denseSong(10);
    const InstrumentBank bank = ringingBank();
    std::vector<std::vector<std::pair<int, int>>> ticks(1);
    Sequencer sequencer(song, bank, {}, [&](int reg, int value) { ticks.back().emplace_back(reg, value); });
    while (countOf(ticks) < song.length + SongPlayer::tailTicks) {
        sequencer.playTick();
        if (sequencer.ended()) {
            sequencer.stop();
        }
        ticks.emplace_back();
    }
    std::array<short, std::size_t{2} * framesInTick> samples{};
    for ([[maybe_unused]] auto iteration : state) {
        CNemuopl chip(gameSampleRate);
        for (const auto& writes : ticks) {
            for (const auto& [reg, value] : writes) {
                chip.setchip(reg >> 8);
                chip.write(reg & 0xFF, value);
            }
            chip.update(samples.data(), framesInTick);
        }
        benchmark::DoNotOptimize(samples);
    }
    reportSpeed(state, countOf(ticks));
}

void songToWav(benchmark::State& state) {
    const Song song = denseSong(10);
    const InstrumentBank bank = ringingBank();
    for ([[maybe_unused]] auto iteration : state) {
        benchmark::DoNotOptimize(renderSongToWav(song, bank));
    }
    reportSpeed(state, song.length + SongPlayer::tailTicks);
}

/// The song has about as many events as a MUS file can hold.
void seekToEnd(benchmark::State& state) {
    SongPlayer player(denseSong(90), ringingBank());
    for ([[maybe_unused]] auto iteration : state) {
        player.seek(player.length() - 1);
    }
}

/// All that one change to a channel costs until it is heard, near the end of such a song.
void changeMix(benchmark::State& state) {
    const Song song = denseSong(90);
    const InstrumentBank bank = ringingBank();
    SongPlayer player(song, bank);
    player.seek(player.length() - 1);
    for ([[maybe_unused]] auto iteration : state) {
        const Song mixed = withMix(song, {ChannelMix{40, 120, 12}});
        benchmark::DoNotOptimize(reportOnSong(mixed, bank, Chip::Opl3));
        player.setSong(mixed);
    }
}

BENCHMARK(bareEmulator)->Unit(benchmark::kMillisecond);
BENCHMARK(songToWav)->Unit(benchmark::kMillisecond);
BENCHMARK(changeMix)->Unit(benchmark::kMillisecond);
BENCHMARK(seekToEnd)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace raptor
