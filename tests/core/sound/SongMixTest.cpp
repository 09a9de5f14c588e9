#include "core/sound/midi/SongMix.h"

#include "core/sound/opl/ChannelReport.h"
#include "tests/core/sound/MidiText.h"
#include "tests/support/TestData.h"

#include <algorithm>

namespace raptor::test {
namespace {

/// Channel 0 changes its program, channel 1 starts late at volume 50, and there is one drum.
Bytes trio() {
    return importSong(fromHex(midiOf({"00C005 00903C28 053C00 00C006 00907814 057800", "02B10732 0091307F 0A3000",
                                      "00992464 022400"})))
        .mus;
}

SongMix mixOf(int channel, const ChannelMix& change) {
    SongMix mix{};
    mix.at(channel) = change;
    return mix;
}

std::vector<Note> notesOn(int channel, const Song& song) {
    std::vector<Note> notes = listNotes(song);
    std::erase_if(notes, [&](const Note& note) { return note.channel != channel; });
    return notes;
}

Song mixedTrio(int channel, const ChannelMix& change) {
    return decodeMus(importSong(trio(), {.mix = mixOf(channel, change)}).mus);
}

TEST(SongMix, ChangesOneChannelAndNoOther) {
    const Song song = mixedTrio(0, {.instrument = 40, .volume = 50, .transposition = 13});
    EXPECT_EQ(notesOn(0, song), (std::vector<Note>{{0, 73, 0, 5, 20, 40}, {0, 121, 5, 10, 10, 40}}));
    for (const int other : {1, drumChannel}) {
        EXPECT_EQ(notesOn(other, song), notesOn(other, decodeMus(trio())));
    }
}

TEST(SongMix, RemovalKeepsTheLengthAndTheOthersPlaces) {
    SongMix mix = mixOf(0, {.removed = true});
    mix[drumChannel].removed = true;
    const Song song = decodeMus(importSong(trio(), {.mix = mix}).mus);
    EXPECT_EQ(listNotes(song), (std::vector<Note>{{1, 48, 2, 12, 127, 0}}));
    mix[1].removed = true;
    EXPECT_EQ(decodeMus(importSong(trio(), {.mix = mix}).mus).length, 12);
}

TEST(SongMix, LouderUsesVelocityThenVolumeAndKeepsAccents) {
    EXPECT_EQ(
        std::ranges::count(mixedTrio(1, {.volume = 200}).events, MusEvent::controller(2, 1, MusControl::Volume, 100)),
        1);
    const Song loudest = mixedTrio(0, {.volume = 400});
    EXPECT_EQ(notesOn(0, loudest).at(0).velocity, 127);
    EXPECT_NEAR(notesOn(0, loudest).at(1).velocity, 63.5, 0.5);
    EXPECT_EQ(std::ranges::count(loudest.events, MusEvent::controller(0, 0, MusControl::Volume, 126)), 1);
    EXPECT_EQ(volumeRoomOf(decodeMus(trio()), 1), 254);
    EXPECT_TRUE(contains(importSong(trio(), {.mix = mixOf(1, {.volume = 300})}).notes.at(0), "loudest from 254%"));
    EXPECT_EQ(notesOn(drumChannel, mixedTrio(drumChannel, {.volume = 0})).at(0).velocity, 1);
}

TEST(SongMix, OneThatChangesNothingKeepsEveryByte) {
    const Bytes mus = musWithScore("400005 10BC64 90BE64 808023 60 ABCD");
    for (const SongMix& mix : {SongMix{}, mixOf(0, {.instrument = 5}), mixOf(7, {.removed = true})}) {
        EXPECT_EQ(importSong(mus, {.mix = mix}).mus, mus);
    }
    EXPECT_TRUE(contains(importSong(mus, {.mix = mixOf(7, {.removed = true})}).notes.at(0), "7 has no notes"));
}

TEST(SongMix, RefusesWhatCannotBe) {
    EXPECT_TRUE(contains(errorOf([] { mixedTrio(0, {.instrument = 128}); }), "channel 0: the instrument is 128"));
    EXPECT_TRUE(contains(errorOf([] { mixedTrio(1, {.volume = -1}); }), "from 0 to 400"));
    EXPECT_TRUE(contains(errorOf([] { mixedTrio(drumChannel, {.transposition = 1}); }), "the drums take no"));
}

TEST(SongMix, RemovalLetsATooBigSongIn) {
    std::string busy = "00913C64";
    for (int i = 0; i < 6000; ++i) {
        busy += "013C00 013C64 013C00 013C64";
    }
    const SongDraft draft = draftSong(fromHex(midiOf({"00903C64", busy})));
    EXPECT_TRUE(contains(errorOf([&] { finishSong(draft, {}); }), "remove a channel"));
    EXPECT_EQ(listNotes(decodeMus(finishSong(draft, mixOf(1, {.removed = true})).mus)).size(), 1U);
}

/// Channel 2 holds `held` notes from tick 0 to 10. Channel 0 strikes two more in `tick`, before any release.
Song crowdedSong(int held, Tick tick) {
    Song song{.events = {MusEvent::program(0, 2, 1), MusEvent::strike(tick, 0, 70, 100),
                         MusEvent::strike(tick, 0, 71, 100), MusEvent::program(0, 0, 0)},
              .length = 20};
    for (int key = 0; key < held; ++key) {
        song.events.push_back(MusEvent::strike(0, 2, key, 100));
        song.events.push_back(MusEvent::release(10, 2, key));
    }
    return decodeMus(encodeMus(song));
}

TEST(ChannelReport, CountsTheNotesThatTheDriverCuts) {
    const Song song = crowdedSong(9, 5);
    const SongReport report = reportOnSong(song, {}, Chip::Opl2);
    EXPECT_EQ(report.channels[0], (ChannelReport{{0}, 2, 0, 0}));
    EXPECT_EQ(report.channels[2], (ChannelReport{{1}, 9, 2, 0}));
    EXPECT_EQ(report.cutNotes(), 2);
    EXPECT_EQ(reportOnSong(song, {}, Chip::Opl3).cutNotes(), 0);
    EXPECT_EQ(reportOnSong(withMix(song, mixOf(0, {.removed = true})), {}, Chip::Opl2).cutNotes(), 0);
    EXPECT_EQ(reportOnSong(crowdedSong(9, 10), {}, Chip::Opl2).cutNotes(), 0);
}

TEST(ChannelReport, ALostSecondLayerIsNoCut) {
    InstrumentBank bank;
    bank.instruments[1].flags = Instrument::twoLayersFlag;
    // The fifth note gets one voice of nine. Then it is cut, and the fourth loses its second layer.
    EXPECT_EQ(reportOnSong(crowdedSong(5, 15), bank, Chip::Opl2).channels[2], (ChannelReport{{1}, 5, 0, 1}));
    EXPECT_EQ(reportOnSong(crowdedSong(5, 5), bank, Chip::Opl2).channels[2], (ChannelReport{{1}, 5, 1, 1}));
}

} // namespace
} // namespace raptor::test
