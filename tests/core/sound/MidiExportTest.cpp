#include "core/sound/midi/MidiExport.h"

#include "core/sound/midi/Midi.h"

#include <gtest/gtest.h>

namespace raptor::test {
namespace {

using enum MidiEventType;

TEST(MidiExport, MapsChannelsAndReleasesWhatIsStillHeld) {
    const Song song{.events = {MusEvent::program(0, 9, 130), MusEvent::program(0, drumChannel, 1),
                               MusEvent::strike(0, 9, 60, 200), MusEvent::strike(5, drumChannel, 36, 90),
                               MusEvent::bend(6, 0, 255), MusEvent::system(7, drumChannel, MusControl::Reset)},
                    .length = 20};
    const MidiFile file = decodeMidi(exportMidi(song));
    EXPECT_EQ(file.division, 35);
    EXPECT_EQ(file.endTime, 20);
    const std::vector<MidiEvent> expected{
        {0, Tempo, 0, 0, 0, 500000}, {0, Program, 0, 10, 2, 0},     {0, NoteOn, 0, 10, 60, 127},
        {5, NoteOn, 0, 9, 36, 90},   {6, Bend, 0, 0, 0, 16320},     {7, Controller, 0, 9, 123, 0},
        {7, Bend, 0, 9, 0, 8192},    {7, Controller, 0, 9, 10, 64}, {20, NoteOff, 0, 10, 60, 64}};
    EXPECT_EQ(file.events, expected);
}

TEST(MidiExport, SplitsAPauseThatMidiCannotHold) {
    const Tick length = (Tick{1} << 30) + 5;
    EXPECT_EQ(decodeMidi(exportMidi({.length = length})).endTime, length);
}

} // namespace
} // namespace raptor::test
