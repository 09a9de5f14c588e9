#include "core/format/Mus.h"
#include "core/format/SoundEffect.h"
#include "core/project/Campaign.h"
#include "core/project/Sounds.h"
#include "core/sound/Recording.h"
#include "core/sound/Wav.h"
#include "core/sound/opl/NoteSpans.h"
#include "tests/support/SongBytes.h"
#include "tests/window_support/WindowTest.h"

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
    EXPECT_TRUE(rowsOf("Sound effects").front().contains("1.00 s at 11025 Hz"));
    run(ExportEffect, {path("back.wav")});
    EXPECT_EQ(decodeRecording(readFile(path("back.wav").toStdString())).rate, 11025);
    run(Undo);
    EXPECT_EQ(project(), original);
}

} // namespace
} // namespace raptor::test
