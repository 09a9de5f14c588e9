#include "core/sound/opl/SongPlayer.h"

#include "core/sound/Recording.h"
#include "core/sound/opl/NoteSpans.h"
#include "core/sound/opl/SongExport.h"
#include "core/sound/opl/Tuning.h"
#include "tests/support/TestData.h"

#include <algorithm>
#include <sstream>

namespace raptor::test {
namespace {

using Samples = std::vector<std::int16_t>;
constexpr int twoLayerProgram = 1;

/// Sine waves that start at once and hold. `release` is the chip's rate: at 0 a note never dies.
InstrumentBank sineBank(int release = 15) {
    InstrumentBank bank;
    for (Instrument& instrument : bank.instruments) {
        for (InstrumentLayer& layer : instrument.layers) {
            layer.modulator.level = 63;
            layer.carrier = {0x21, 0xF0, static_cast<std::uint8_t>(release)};
        }
    }
    bank.instruments[twoLayerProgram].flags = Instrument::twoLayersFlag;
    return bank;
}

/// Channel 0 holds 440 Hz from tick 0, and channel 1 holds 880 Hz from tick 10, until the song ends in tick 20.
Song duet() {
    return {.events = {MusEvent::program(0, 0, 5), MusEvent::strike(0, 0, 57, 127), MusEvent::program(0, 1, 7),
                       MusEvent::strike(10, 1, 69, 127)},
            .length = 20,
            .declaredChannels = 2};
}

Samples play(SongPlayer& player, Tick ticks) {
    Samples samples(2 * ticks * gameSampleRate / ticksPerSecond, 77);
    player.render(samples);
    return samples;
}

int peakOf(const Samples& samples) {
    return std::ranges::max(samples);
}

int cyclesOf(const Samples& samples) {
    int cycles = 0;
    for (std::size_t i = 2; i < samples.size(); i += 2) {
        cycles += samples[i - 2] < 100 && samples[i] >= 100 ? 1 : 0;
    }
    return cycles;
}

TEST(SongPlayer, PitchAndTempoHoldAtAnyRate) {
    for (const int rate : {22050, 44100, 48000}) {
        SongPlayer player(duet(), sineBank(), {}, rate);
        Samples tenthOfSecond(2 * rate / 10);
        player.render(tenthOfSecond);
        EXPECT_NEAR(cyclesOf(tenthOfSecond), 44, 1) << rate;
        EXPECT_EQ(player.position(), 7) << rate;
    }
    EXPECT_TRUE(contains(errorOf([] { SongPlayer(duet(), sineBank(), {}, 0); }), "0 Hz"));
}

TEST(SongPlayer, SecondPlayEqualsTheFirstInBlocksOfAnySize) {
    SongPlayer player(duet(), sineBank());
    const Samples first = play(player, 25);
    player.seek(0);
    Samples second(first.size());
    for (std::size_t done = 0; done < second.size(); done += 202) {
        player.render(std::span(second).subspan(done, std::min<std::size_t>(202, second.size() - done)));
    }
    EXPECT_EQ(first, second);
}

TEST(SongPlayer, SeekingSoundsTheNotesHeldThere) {
    SongPlayer player(duet(), sineBank());
    player.seek(3);
    EXPECT_EQ(player.position(), 3);
    EXPECT_NEAR(cyclesOf(play(player, 7)), 44, 1);
}

TEST(SongPlayer, SeekingSkipsLongPausesAtOnce) {
    Song song = duet();
    song.length = Tick{1} << 40;
    SongPlayer player(song, sineBank(), {.fadeIn = true});
    player.seek(song.length - 5);
    EXPECT_GT(peakOf(play(player, 2)), 1000);
}

TEST(SongPlayer, NotesThatNeverDieAreFadedOutAtTheEnd) {
    SongPlayer player(duet(), sineBank(0));
    play(player, player.length() + SongPlayer::tailTicks - 1);
    EXPECT_FALSE(player.finished());
    EXPECT_EQ(player.position(), player.length());
    EXPECT_LT(peakOf(play(player, 1)), 300);
    EXPECT_TRUE(player.finished());
    Samples after(100, 77);
    EXPECT_EQ(player.render(after), 0U);
    EXPECT_EQ(after, Samples(100));
}

TEST(SongPlayer, StopEndsALoopingSong) {
    SongPlayer player(duet(), sineBank(0), {.loop = true});
    play(player, 25);
    EXPECT_EQ(player.position(), 5);
    player.stop();
    play(player, 7);
    EXPECT_TRUE(player.finished());
    EXPECT_EQ(player.channels()[0].level, 0);
}

TEST(SongPlayer, OptionsChangeWhilePlaying) {
    SongPlayer player(duet(), sineBank());
    const int loud = peakOf(play(player, 3));
    player.setOptions({.masterVolume = 40});
    EXPECT_EQ(player.position(), 3);
    EXPECT_LT(peakOf(play(player, 3)), loud / 2);
    player.setOptions({.loop = true, .masterVolume = 40});
    play(player, 16);
    EXPECT_EQ(player.position(), 2);
}

TEST(SongPlayer, MutingSilencesOnlyItsChannels) {
    for (const Chip chip : {Chip::Opl3, Chip::Opl2}) {
        SongPlayer player(duet(), sineBank(), {.chip = chip, .loop = true});
        player.setMutedChannels(0b01);
        EXPECT_LE(peakOf(play(player, 10)), 2);
        EXPECT_NEAR(cyclesOf(play(player, 7)), 88, 1);
        player.setMutedChannels(0b10);
        play(player, 3);
        EXPECT_NEAR(cyclesOf(play(player, 14)), 88, 2);
    }
}

TEST(SongPlayer, ChannelsShowTheirInstrumentAndLevel) {
    SongPlayer player(duet(), sineBank());
    play(player, 2);
    const ChannelStatuses channels = player.channels();
    EXPECT_EQ(channels[0].instrument, 5);
    EXPECT_GT(channels[0].level, 0.5);
    EXPECT_EQ(channels[0].voices, 1);
    EXPECT_EQ(channels[1].instrument, 7);
    EXPECT_EQ(channels[1].level, 0);
    EXPECT_FALSE(channels[2].instrument);
}

TEST(SongPlayer, HarmfulSongsPlayLikeTheirSafeTwins) {
    const auto logOf = [](std::vector<MusEvent> events, bool loop) {
        std::ostringstream out;
        writeOplLog(out, {std::move(events), 0, 1}, sineBank(), {.loop = loop}, 5);
        return out.str();
    };
    EXPECT_EQ(logOf({MusEvent::strike(0, 0, 60, 255)}, true),
              logOf({MusEvent::program(0, 0, 0), MusEvent::strike(0, 0, 60, 127)}, false));
    EXPECT_EQ(logOf({MusEvent::program(0, 0, 128 + twoLayerProgram), MusEvent::strike(0, 0, 60, 99)}, true),
              logOf({MusEvent::program(0, 0, twoLayerProgram), MusEvent::strike(0, 0, 60, 99)}, false));
}

TEST(Tuning, ExtremeTranspositionsFoldByOctaves) {
    Instrument instrument;
    const int lowest = pitchWordOf(instrument, 0, 4, 0);
    const int highest = pitchWordOf(instrument, 0, 91, 0);
    instrument.layers[0].transposition = -32768;
    EXPECT_EQ(pitchWordOf(instrument, 0, 0, 0), lowest);
    instrument.layers[0].transposition = 32767;
    EXPECT_EQ(pitchWordOf(instrument, 0, 0, 0), highest);
}

TEST(SongExport, WavHoldsOnePassAndItsTail) {
    std::vector<double> reports;
    const auto wav = renderSongToWav(duet(), sineBank(), {.loop = true}, [&](double done) {
        reports.push_back(done);
        return true;
    });
    const Recording recording = decodeRecording(wav.value());
    EXPECT_EQ(recording.rate, 44100);
    EXPECT_EQ(recording.samples.size(), 2 * 630 * (20 + SongPlayer::tailTicks));
    EXPECT_GT(std::ranges::max(recording.samples), 0.05);
    EXPECT_TRUE(std::ranges::is_sorted(reports));
    EXPECT_EQ(reports.back(), 1);
}

TEST(SongExport, CanBeCancelledAndRefusesEndlessSongs) {
    EXPECT_FALSE(renderSongToWav(duet(), sineBank(), {}, [](double) { return false; }));
    EXPECT_TRUE(contains(errorOf([] { renderSongToWav({.length = 1 << 30}, sineBank()); }), "only an hour"));
}

TEST(Notes, EndWhereTheDriverFreesThem) {
    const Song song{.events = {MusEvent::program(0, 0, 9), MusEvent::strike(0, 0, 60, 90),
                               MusEvent::strike(1, 0, 60, 80), MusEvent::strike(2, 0, 60, 0),
                               MusEvent::strike(3, drumChannel, 20, 70), MusEvent::strike(3, drumChannel, 36, 70),
                               MusEvent::system(4, drumChannel, MusControl::NotesOff), MusEvent::strike(5, 0, 62, 200)},
                    .length = 9};
    const std::vector<Note> expected{
        {0, 60, 0, 2, 90, 9}, {0, 60, 1, 2, 80, 9}, {15, 36, 3, 4, 70, 129}, {0, 62, 5, 9, 127, 9}};
    EXPECT_EQ(listNotes(song), expected);
}

TEST(Notes, ShortagesCountSecondLayers) {
    std::vector<Note> notes(4, {.start = 0, .end = 50, .instrument = twoLayerProgram});
    notes.push_back({.start = 10, .end = 20, .instrument = twoLayerProgram});
    notes.push_back({.start = 15, .end = 30});
    EXPECT_EQ(findVoiceShortages(notes, sineBank(), Chip::Opl2), (std::vector<VoiceShortage>{{10, 20, 11}}));
    EXPECT_TRUE(findVoiceShortages(notes, sineBank(), Chip::Opl3).empty());
}

TEST(Notes, EveryInstrumentHasAnAudition) {
    for (int instrument = 0; instrument < instrumentCount; ++instrument) {
        const std::vector<Note> notes = listNotes(auditionSong(instrument));
        ASSERT_FALSE(notes.empty());
        EXPECT_EQ(std::ranges::count(notes, instrument, &Note::instrument), countOf(notes));
    }
}

TEST(SongPlayer, AnotherVersionOfTheSongIsHeardFromTheSamePlace) {
    SongPlayer player(duet(), sineBank());
    play(player, 3);
    const int before = cyclesOf(play(player, 2));
    Song higher = duet();
    higher.events[1].number += 12;
    player.setSong(higher);
    EXPECT_EQ(player.position(), 5);
    EXPECT_NEAR(cyclesOf(play(player, 2)), 2 * before, 2);
}

} // namespace
} // namespace raptor::test
