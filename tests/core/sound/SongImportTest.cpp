#include "core/sound/midi/SongImport.h"

#include "core/format/MusFaults.h"
#include "core/project/Sounds.h"
#include "core/sound/midi/MidiExport.h"
#include "core/sound/opl/NoteSpans.h"
#include "tests/core/sound/MidiText.h"
#include "tests/support/TestData.h"

#include <fmt/format.h>

#include <algorithm>

namespace raptor::test {
namespace {

using Events = std::vector<MusEvent>;

Events eventsOfType(Song song, MusEventType type) {
    std::erase_if(song.events, [&](const MusEvent& event) { return event.type != type; });
    return song.events;
}

TEST(MidiImport, OneNoteBareOrWrapped) {
    const std::string midi = midiOf({"00C005 00903C64 810C803C00 00FF2F00"}, "008C");
    const Bytes expected = fromHex("4D55531A 0A00 1200 0100 0000 0100 0000 0500 400005 90BC6423 003C 60");
    EXPECT_EQ(importSong(fromHex(midi)).mus, expected);
    EXPECT_EQ(remarksOn(fromHex(midi)), "");
    EXPECT_EQ(importSong(fromHex("52494646 00000000 524D4944 4C495354 01000000 0000 64617461 26000000" + midi)).mus,
              expected);
}

TEST(MidiImport, ADraftSoundsAsTheStoredSong) {
    const SongDraft draft = draftSong(fromHex(midiOf({"00903C64 00914064 60803C00 00814000"})));
    for (const SongMix& mix : {SongMix{}, SongMix{{{.volume = 60}}}}) {
        EXPECT_EQ(withMix(draft.song, mix).declaredChannels, 2);
        EXPECT_EQ(decodeMus(finishSong(draft, mix).mus).declaredChannels, 2);
    }
    EXPECT_EQ(finishSong(draft, {{{.removed = true}}}).notes, draft.notes);
    EXPECT_EQ(finishSong(draft, {{{.removed = true}, {.removed = true}}}).notes,
              std::vector<std::string>{"Every channel was removed, so the song is silent."});
}

TEST(MidiImport, TimeIsRoundedOnlyOnce) {
    std::string track = "00903C64";
    for (int i = 0; i < 1000; ++i) {
        track += "01B00700";
    }
    EXPECT_EQ(songOf(midiOf({track}, "0064")).length, 350);
    EXPECT_EQ(songOf(midiOf({"00903C64 14803C00", "0AFF51030F4240 00FF5103000000"})).length, 30);
    EXPECT_EQ(songOf(midiOf({"00FF51030F4240 00903C64 8768803C00"}, "E728")).length, 70);
    EXPECT_EQ(songOf(midiOf({"00903C64 81EA30803C00"}, "E301")).length, 70070);
}

TEST(MidiImport, PedalHoldsNotesButNotDrums) {
    EXPECT_EQ(notesOf("00B0407F 00903C64 05803C00 00B07B00 05B04000 05FF2F00").at(0).end, 10);
    EXPECT_EQ(notesOf("00B0407F 00903C64 05B07800 05B04000").at(0).end, 5);
    EXPECT_EQ(notesOf("00B0407F 00903C64 02803C00 05B07900 05FF2F00").at(0).end, 7);
    EXPECT_EQ(notesOf("00B9407F 00993C64 05893C00 05B94000").at(0).end, 5);
}

TEST(MidiImport, TheShortestNotesLastATick) {
    const std::vector<Note> expected{{15, 36, 0, 0, 100, 129}, {15, 36, 0, 1, 90, 129}, {15, 38, 9, 10, 90, 131}};
    EXPECT_EQ(notesOf("00992464 002400 00245A 002400 09265A"), expected);
}

TEST(MidiImport, ExpressionAndBendRangeAreWorkedIn) {
    const Song song = songOf(midiOf({"00B06500 006400 000601 000B40 00E00000 00903C64 01B0060C 01B07900"}));
    EXPECT_EQ(eventsOfType(song, MusEventType::Bend),
              (Events{MusEvent::bend(0, 0, 64), MusEvent::bend(1, 0, 0), MusEvent::bend(2, 0, 128)}));
    EXPECT_EQ(eventsOfType(song, MusEventType::Controller),
              (Events{MusEvent::program(0, 0, 0), MusEvent::controller(0, 0, MusControl::Volume, 50),
                      MusEvent::controller(2, 0, MusControl::Volume, 100)}));
}

TEST(MidiImport, DrumVolumeIsRepeatedAfterTheFadeIn) {
    EXPECT_EQ(eventsOfType(songOf(midiOf({"50992464 012464 012464"})), MusEventType::Controller),
              Events{MusEvent::controller(81, drumChannel, MusControl::Volume, 100)});
}

TEST(MidiImport, TheSixteenthPartSharesTheEmptiestChannel) {
    std::vector<std::string> tracks{"00903064"};
    for (int port = 0; port < 16; ++port) {
        tracks.push_back(fmt::format("00FF2101{0:02X} 00C0{0:02X} {0:02X}903C64", port));
    }
    const Note last = listNotes(songOf(midiOf(tracks))).back();
    EXPECT_EQ(last.channel, 1);
    EXPECT_EQ(last.instrument, 15);
    EXPECT_TRUE(contains(remarksOn(fromHex(midiOf(tracks))), "1 part had to share"));
    EXPECT_TRUE(contains(remarksOn(fromHex(midiOf(tracks))), "channel 14"));
}

TEST(MidiImport, SaysWhatWasLost) {
    const std::string remarks = remarksOn(fromHex(midiOf({"00903C64 00991064 00B00140 00D010 00F001F7 05903C"})));
    for (const char* part : {"1 drum note", "1 (modulation)", "1 aftertouch", "1 SysEx", "cut short in 1 track"}) {
        EXPECT_TRUE(contains(remarks, part));
    }
}

TEST(SongImport, RefusalsSayWhy) {
    const std::vector<std::pair<std::string, std::string_view>> cases{
        {"", "empty"},
        {"494433 0400", "an MP3 recording"},
        {"FFFB9000", "an MP3 recording"},
        {"4F676753", "an Ogg recording"},
        {"664C6143", "a FLAC recording"},
        {"52494646 00000000 57415645", "a WAV recording"},
        {"4D546864 00000006 0002 0001 0060", "format 2"},
        {midiOf({"00903C64"}, "0000"), "division is zero"},
        {midiOf({"00903C00"}), "no notes"},
        {midiOf({"003C64"}), "byte 23: a data byte has no status"},
        {midiOf({"00909064"}), "data byte is due"},
        {midiOf({"00F4"}), "F4 is not allowed"},
        {midiOf({"8080808000 903C64"}), "more than four bytes"},
        {midiOf({"00FF5103FFFFFF 00903C64 FFFFFF7F803C00"}, "0001"), "too big"},
    };
    for (const auto& refusal : cases) {
        EXPECT_TRUE(contains(errorOf([&] { importSong(fromHex(refusal.first)); }), refusal.second));
    }
    EXPECT_TRUE(contains(errorOf([] { importSong(musWithScore("400005 10BC64 60")); }), "hangs"));
    EXPECT_TRUE(contains(errorOf([] { importSong(fromHex("4D55531A 0000 FF00 0100 0000 0000 0000")); }), "outside"));
}

TEST(SongImport, AHarmlessMusKeepsItsBytes) {
    const Bytes mus = musWithScore("410005 91BC64 808023 60 ABCD");
    EXPECT_EQ(importSong(mus).mus, mus);
    EXPECT_TRUE(contains(remarksOn(mus), "channel 1 is not declared"));
}

TEST(SongImport, AHarmfulMusIsRepaired) {
    const Bytes mus = musWithScore("90BCFF 05 400085 D0 05 90BE64 05 40");
    const ImportedSong repaired = importSong(mus);
    EXPECT_TRUE(findMusFaults(repaired.mus).empty());
    EXPECT_EQ(repaired.notes.size(), 5U);
    EXPECT_EQ(listNotes(decodeMus(repaired.mus)), listNotes(decodeMus(mus)));
}

TEST(SongImport, DoomTempoIsHalvedWithoutLosingNotes) {
    const Bytes mus = musWithScore("C00005 01 90BC64 01 803C 08 903E 0A 803E 64 60");
    const Song song = decodeMus(importSong(mus, {.from140Hz = true}).mus);
    EXPECT_EQ(listNotes(song), (std::vector<Note>{{0, 60, 1, 2, 100, 5}, {0, 62, 5, 10, 100, 5}}));
    EXPECT_EQ(song.length, 60);
}

/// Import numbers the channels anew, so they are left out.
std::vector<std::tuple<Tick, int, int, int>> strikesOf(const Song& song) {
    std::vector<std::tuple<Tick, int, int, int>> strikes;
    for (const Note& note : listNotes(song)) {
        strikes.emplace_back(note.start, note.key, note.velocity, note.instrument);
    }
    return strikes;
}

void expectToSurviveMidi(ByteView mus) {
    const Song song = decodeMus(mus);
    const Song again = decodeMus(importSong(exportMidi(song)).mus);
    EXPECT_EQ(again.length, song.length);
    EXPECT_TRUE(strikesOf(again) == strikesOf(song));
}

TEST(SongImport, SharewareSongsAreHarmlessAndSurviveMidi) {
    REQUIRE_REFERENCE_DATA("shareware");
    const Project project = readProject(referenceData("shareware"));
    ASSERT_EQ(listSongs(project).size(), 16U);
    for (const SoundEntry& song : listSongs(project)) {
        SCOPED_TRACE(song.name);
        const ByteView mus = project.item(song.id)->bytes();
        EXPECT_TRUE(std::ranges::equal(importSong(mus).mus, mus));
        expectToSurviveMidi(mus);
    }
}

TEST(SongImport, PublicMidiFilesImportOrAreRefusedWithReason) {
    REQUIRE_REFERENCE_DATA("public");
    int imported = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(referenceData("public/midi"))) {
        if (entry.path().extension() != ".mid") {
            continue;
        }
        SCOPED_TRACE(entry.path().filename());
        Bytes mus;
        const std::string error = errorOf([&] { mus = importSong(readFile(entry.path())).mus; });
        if (mus.empty()) {
            const std::array reasons{"not a MIDI", "format 2", "no notes", "not allowed in a MIDI file"};
            EXPECT_TRUE(std::ranges::any_of(reasons, [&](const char* reason) { return bool(contains(error, reason)); }))
                << error;
        } else {
            expectToSurviveMidi(mus);
            ++imported;
        }
    }
    EXPECT_GT(imported, 40);
}

} // namespace
} // namespace raptor::test
