#include "tests/core/sound/MidiText.h"
#include "tests/support/TestData.h"

#include <algorithm>

namespace raptor::test {
namespace {

/// "channel:key start-end" for each note.
std::string heard(const Song& song) {
    std::vector<std::string> notes;
    for (const Note& note : listNotes(song)) {
        notes.push_back(fmt::format("{}:{} {}-{}", note.channel, note.key, note.start, note.end));
    }
    return fmt::format("{}", fmt::join(notes, ", "));
}

std::string heard(const std::string& track) {
    return heard(songOf(midiOf({track + "10FF2F00"})));
}

Bytes sampleMidi(const std::string& name) {
    return readFile(ownData("midi") / name);
}

std::string tunedBy(int semitones, int channel = 0) {
    return fmt::format("00B{:X}6500 006402 0006{:02X}", channel, 64 + semitones);
}

TEST(MidiHearing, OverlappingRepeatsKeepTheirLength) {
    const Bytes file = sampleMidi("repeated-notes.mid");
    EXPECT_EQ(heard(draftSong(file).song), "0:60 0-35, 0:60 35-70, 0:60 70-105, 0:60 105-140");
    EXPECT_EQ(remarksOn(file), "");
}

TEST(MidiHearing, NoteOffsPairWithStrikesInOrder) {
    EXPECT_EQ(heard("00903C64 023C64 023C64 023C00 023C00 023C00"), "0:60 0-2, 0:60 2-4, 0:60 4-10");
    EXPECT_EQ(heard("00903C00 003C64 023C00 013C00 013C64 023C00"), "0:60 0-2, 0:60 4-6");
    EXPECT_EQ(heard("00903C64 023C64 02B07B00 02903C64 023C00"), "0:60 0-2, 0:60 2-4, 0:60 6-8");
    EXPECT_EQ(heard("00B0407F 00903C64 023C64 013C00 01B04000 04803C00"), "0:60 0-2, 0:60 2-8");
    EXPECT_EQ(heard(songOf(midiOf({"00992464 052400", "00FF210101 02992464 082400"}))), "15:36 0-2, 15:36 2-10");
}

TEST(MidiHearing, OtherDrumPartsGoToTheDrumChannel) {
    for (const char* name : {"second-drum-part.mid", "drum-bank.mid"}) {
        const std::vector<Note> notes = listNotes(draftSong(sampleMidi(name)).song);
        EXPECT_EQ(notes.size(), 8U) << name;
        EXPECT_EQ(std::ranges::count(notes, drumChannel, &Note::channel), 8) << name;
        EXPECT_EQ(remarksOn(sampleMidi(name)), "") << name;
    }
}

TEST(MidiHearing, APartPlaysDrumsOnlyWhileItIsToldTo) {
    const std::string gsReset = "00F00A 41104212 40007F 00 41F7";
    const std::string gsDrums = "00F00A 41104212 401315 02 16F7";
    const std::string xgReset = "00F008 43104C 00007E 00F7";
    const std::string note = "00922464 022400";
    const std::vector<std::pair<std::string, int>> cases{
        {gsDrums, drumChannel},
        {gsDrums + "00B20000 00C200", drumChannel},
        {"00F00B 417F4212 401314 0201 16F7", drumChannel},
        {"00F008 43104C 080207 02F7", drumChannel},
        {"00B2007F", drumChannel},
        {"00B20078", drumChannel},
        {xgReset + gsReset + "00B2007F", drumChannel},
        {gsReset + "00B2007F", 0},
        {gsDrums + gsReset, 0},
        {gsDrums + "00F005 7E7F0901F7", 0},
        {gsDrums + "00F00A 41104212 401315 00 18F7", 0},
        {gsDrums + "00FF210101", 0},
        {"00F009 41104212 401314 02 F7", 0},
        {"00F008 43104C 082207 02F7", 0},
    };
    for (const auto& [setUp, channel] : cases) {
        EXPECT_EQ(heard(setUp + note), fmt::format("{}:36 0-2", channel)) << setUp;
    }
    EXPECT_EQ(heard("00922464 01B2007F 00922664 001064 012400 01B20000 00922600 003C64 023C00"),
              "0:36 0-2, 15:38 1-3, 0:60 3-5");
}

TEST(MidiHearing, CoarseTuningTransposesLaterStrikes) {
    const Bytes file = sampleMidi("transposed-part.mid");
    EXPECT_EQ(heard(draftSong(file).song), "0:65 0-33, 0:67 35-68, 0:69 70-103");
    EXPECT_EQ(remarksOn(file), "");
    EXPECT_EQ(heard("00903C64" + tunedBy(-2) + "02903C64 023C00 023C00"), "0:60 0-4, 0:58 2-6");
    EXPECT_EQ(heard("00903E64" + tunedBy(2) + "02903C64 023E00 023C00"), "0:62 0-2, 0:62 2-6");
    EXPECT_EQ(heard(tunedBy(24) + "00B07900 00907864 027800"), "0:120 0-2");
    EXPECT_EQ(heard(tunedBy(5, 9) + "00992464 022400"), "15:36 0-2");
    EXPECT_EQ(heard(tunedBy(0) + "00B06302 000650 00903C64 023C00"), "0:60 0-2");
}

TEST(MidiHearing, ValuesAbove127AreRepairedWithANote) {
    const Bytes file = sampleMidi("loud-volume.mid");
    const Song song = draftSong(file).song;
    EXPECT_EQ(listNotes(song).size(), 4U);
    EXPECT_EQ(std::ranges::count(song.events, MusEvent::controller(0, 0, MusControl::Volume, 127)), 1);
    EXPECT_TRUE(contains(remarksOn(file), "Repaired 1 value above 127"));
    EXPECT_EQ(notesOf("00903C80 05803CFF 05FF2F00"), (std::vector<Note>{{0, 60, 0, 5, 127, 0}}));
}

} // namespace
} // namespace raptor::test
