#include "core/format/Mus.h"
#include "core/format/SoundEffect.h"
#include "core/project/Campaign.h"
#include "core/project/Sounds.h"
#include "core/sound/EffectConversion.h"
#include "core/sound/Recording.h"
#include "core/sound/Wav.h"
#include "core/sound/opl/NoteSpans.h"
#include "tests/support/SongBytes.h"
#include "tests/window_support/WindowTest.h"
#include "widgets/music/EffectsPage.h"
#include "widgets/music/SongPanel.h"

#include <QAbstractButton>
#include <QLabel>
#include <QPlainTextEdit>

namespace raptor::test {
namespace {

using enum Command;

class Music : public WindowTest {
protected:
    void SetUp() override {
        WindowTest::SetUp();
        openDemo();
        original = project();
        run(ShowMusic);
        name = toQString(*songOf({1, 1}));
    }

    Song song() { return decodeMus(project().item(name.toStdString())->bytes()); }

    Project original;
    /// The song on show, which is the first level's.
    QString name;
};

TEST_F(Music, SaysThatThereIsNoDevice) {
#ifndef Q_OS_LINUX
    GTEST_SKIP() << "the sound device can be hidden only where it is PulseAudio's";
#endif
    run(PlaySong);
    EXPECT_TRUE(showsLabel("There is no sound device"));
}

TEST_F(Music, AMidiFileReplacesASongAndTheOriginalComesBack) {
    click(rowOf("Songs", "wave 2"));
    run(ExportSong, {path("other.mid")});
    click(rowOf("Songs", name));
    const Tick before = song().length;
    dropFiles({path("other.mid")});
    EXPECT_TRUE(showsLabel("This changes the music of Bravo Sector, wave 1"));
    pushButton("Replace Song");
    EXPECT_EQ(differences(original, project()), QStringList(name));
    EXPECT_NE(song().length, before);
    run(Save);
    run(RestoreSong);
    EXPECT_EQ(project(), original);
}

TEST_F(Music, ADoomSongKeepsItsTempo) {
    const Tick before = song().length;
    run(ExportSong, {path("doom.mus")});
    run(ImportSong, {path("doom.mus")});
    pushButton("Double the tempo, for a song made for Doom's 140 Hz that plays at half speed");
    pushButton("Replace Song");
    EXPECT_NEAR(static_cast<double>(song().length), static_cast<double>(before) / 2, 1);
}

TEST_F(Music, SwapIsOneStep) {
    run(SwapSongs, {"wave 2"});
    EXPECT_EQ(song(), decodeMus(original.item(*songOf({1, 2}))->bytes()));
    EXPECT_EQ(differences(original, project()).size(), 2);
    run(Undo);
    EXPECT_EQ(project(), original);
}

TEST_F(Music, ARecordingIsRefusedWithTheReason) {
    writeFileAtomically(path("hit.mp3"), fromHex("494433 03 00 00 00000000 FFFB9000"));
    dropFiles({path("hit.mp3")});
    EXPECT_TRUE(mentions(takeErrors(), "MP3"));
    EXPECT_EQ(steps(), 0);
}

TEST_F(Music, ExportsAWavOfTheSongsLength) {
    const Song tune{{MusEvent::program(0, 0, 0), MusEvent::strike(0, 0, 60, 100), MusEvent::release(60, 0, 60)}, 700};
    writeFileAtomically(path("tune.mus"), encodeMus(tune));
    run(ImportSong, {path("tune.mus")});
    pushButton("Replace Song");
    run(ExportSong, {path("tune.wav")});
    const Recording wav = decodeRecording(readFile(path("tune.wav").toStdString()));
    EXPECT_NEAR(static_cast<double>(wav.samples.size()) / wav.channels / wav.rate, 10, 2);
    EXPECT_GT(std::ranges::max(wav.samples), 0.01);
}

TEST_F(Music, ListsAndReplacesTheInstruments) {
    showTab("Instruments");
    EXPECT_EQ(rowsOf("Instruments").size(), 175);
    run(ExportInstruments, {path("bank.op2")});
    Bytes bank = readFile(path("bank.op2").toStdString());
    constexpr int firstName = 8 + 175 * 36;
    std::ranges::copy(std::string_view("Kazoo"), bank.begin() + firstName);
    writeFileAtomically(path("bank.op2"), bank);
    run(ImportInstruments, {path("bank.op2")});
    EXPECT_EQ(differences(original, project()), QStringList("GENMIDI_OP2"));
    EXPECT_TRUE(mentions(rowsOf("Instruments"), "Kazoo"));
}

TEST_F(Music, ReplacesAnEffectFromAStereoWav) {
    showTab("Sound Effects");
    std::vector<std::int16_t> second(2 * 48000);
    for (int index = 0; index < countOf(second); ++index) {
        second[index] = static_cast<std::int16_t>(index / 200 % 2 == 0 ? 9000 : -9000);
    }
    writeFileAtomically(path("beep.wav"), encodeWav16(second, 2, 48000));
    run(ImportEffect, {path("beep.wav")});
    EXPECT_EQ(steps(), 0);
    pushButton("Replace");
    EXPECT_TRUE(rowsOf("Sound effects").front().contains("1.00 s at 11025 Hz"));
    run(ExportEffect, {path("back.wav")});
    EXPECT_EQ(decodeRecording(readFile(path("back.wav").toStdString())).rate, 11025);
    run(Undo);
    EXPECT_EQ(project(), original);
}

TEST_F(Music, AnEffectIsTrimmedAndMatchedAndALongOneMustBeCut) {
    showTab("Sound Effects");
    const auto stored = [this] {
        return decodeSoundEffect(project().item(listEffects(project()).front().id)->bytes());
    };
    const double loudness = loudnessOf(draftEffect(stored()).samples);
    std::vector<std::int16_t> quiet(250 * effectRate);
    for (int index = effectRate; index < 2 * effectRate; ++index) {
        quiet[index] = static_cast<std::int16_t>(index / 20 % 2 == 0 ? 900 : -900);
    }
    writeFileAtomically(path("long.wav"), encodeWav16(quiet, 1, effectRate));
    run(ImportEffect, {path("long.wav")});
    EXPECT_FALSE(control<QAbstractButton>("Replace").isEnabled());
    pushButton("Trim Silence");
    pushButton("As loud as the old one");
    pushButton("Replace");
    EXPECT_NEAR(stored().seconds(), 1, 0.02);
    EXPECT_NEAR(loudnessOf(draftEffect(stored()).samples), loudness, 0.02);

    run(TrimEffect);
    QWidget& waveform = control("Waveform");
    click({waveform, QPointF(waveform.width() * 0.75, 20)});
    pushButton("Replace");
    EXPECT_NEAR(stored().seconds(), 0.75, 0.02);
}

TEST_F(Music, ASongIsMendedOnItsWayInAndAfterwards) {
    Song crowded{{MusEvent::program(0, 0, 0), MusEvent::program(0, 1, 0), MusEvent::strike(0, 0, 40, 100)}, 70};
    for (int note = 50; note < 80; ++note) {
        crowded.events.push_back(MusEvent::strike(5, 1, note, 100));
    }
    writeFileAtomically(path("crowded.mus"), encodeMus(crowded));
    run(ImportSong, {path("crowded.mus")});
    EXPECT_TRUE(control<QLabel>("Notes of channel 1 that the chip cuts short").text().contains("cut"));
    pushButton("Keep channel 1");
    EXPECT_FALSE(showsLabel("It cuts"));
    enter("Transpose channel 0, in semitones", "12");
    pushButton("Replace Song");
    std::vector<Note> notes = listNotes(song());
    ASSERT_EQ(notes.size(), 1);
    EXPECT_EQ(notes[0].key, 52);

    run(MixSong);
    choose("Instrument of channel 0", toQString(instrumentBankOf(project()).nameOf(73)));
    pushButton("Replace Song");
    EXPECT_EQ(listNotes(song()).at(0).instrument, 73);
    EXPECT_EQ(steps(), 2);
}

} // namespace
} // namespace raptor::test
