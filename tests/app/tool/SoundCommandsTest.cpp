#include "core/format/InstrumentBank.h"
#include "core/format/Mus.h"
#include "core/format/SoundEffect.h"
#include "tests/app/tool/ToolTest.h"

#include <algorithm>

namespace raptor::test {
namespace {

class SoundTool : public Tool {
protected:
    /// The song holds five notes on each of two channels, which is one too many for an OPL2.
    SoundTool() {
        Song song{.events = {MusEvent::program(0, 0, 0), MusEvent::program(0, 1, 0)}, .length = 70};
        for (int note = 0; note < 10; ++note) {
            song.events.push_back(MusEvent::strike(note, note % 2, 60 + note, 100));
        }
        Project project = smallGame();
        project.append(0, std::array{makeItem("GENMIDI_OP2", encodeInstrumentBank({})),
                                     makeItem("RAP1_MUS", encodeMus(song)), makeItem("GUN_FX"), makeItem("", {0, 0}),
                                     makeItem("", {1, 0}), makeItem("", {2, 0}),
                                     makeItem("", encodeSoundEffect({.samples = {112, 144, 112, 144}}))});
        writeGame(project);
    }

    Bytes exportedRaw(const QString& item) const {
        succeed({"export", game, item, "raw.bin"});
        return readFile(path("raw.bin"));
    }
};

TEST_F(SoundTool, ASongIsMendedInTheGameOrOnItsWayIn) {
    EXPECT_TRUE(contains(succeed({"song", game, "RAP1_MUS", "--chip", "opl2"}), "\n1\t5\t1\t0\t0 Acoustic"));
    succeed({"export", game, "RAP1_MUS", "own.mid"});
    const QStringList mix{"--remove", "1", "--instrument", "0=40", "--transpose", "0=-12", "--volume", "0=50"};
    EXPECT_EQ(succeed(QStringList{"song", game, "RAP1_MUS", "--chip", "opl2", "--out", "mended"} + mix),
              "channel\tnotes\tcut\tthinned\tinstruments\n0\t5\t0\t0\t40 Violin\n");
    succeed(QStringList{"import", game, "RAP1_MUS", "own.mid"} + mix);
    EXPECT_EQ(decodeMus(exportedRaw("RAP1_MUS")).events.at(1), MusEvent::strike(0, 0, 48, 50));
    EXPECT_EQ(succeed({"song", game, "RAP1_MUS"}), succeed({"song", "mended", "RAP1_MUS"}));
    EXPECT_TRUE(contains(run({"import", game, "RAP1_MUS", "own.mid"}).err, "cuts 0 notes short, and an OPL2 cuts 1"));

    expectFailure({"song", game, "RAP1_MUS", "--volume", "16=5"}, "--volume: \"16=5\" is not a channel");
    expectFailure({"song", game, "RAP1_MUS", "--instrument", "0=200"}, "RAP1_MUS: channel 0: the instrument is 200");
    expectFailure({"song", game, "map1g1"}, "not a song");
    expectFailure({"import", game, "RAP1_MUS", "own.mid", "--trim", "0-1"}, "only a sound effect can be trimmed");
}

TEST_F(SoundTool, AnEffectIsTrimmedAndMatched) {
    succeed({"import", game, "GUN_FX", own("effects/tone.flac"), "--trim", "0.02-.06", "--match-loudness"});
    const Bytes samples = decodeSoundEffect(exportedRaw("GUN_FX+4")).samples;
    EXPECT_NEAR(countOf(samples), 441, 1);
    // A sine wave as loud as a square wave of 16.
    EXPECT_NEAR(std::ranges::max(samples), 128 + 23, 1);
    expectFailure({"import", game, "GUN_FX", own("effects/tone.flac"), "--trim", "1,5"}, "not a span of seconds");
    expectFailure({"import", game, "GUN_FX", own("effects/tone.flac"), "--volume", "0=50"}, "only a song has channels");
}

TEST_F(SoundTool, AnEffectThatWouldStopTheGameIsRefusedEvenRaw) {
    writeFile(path("long.bin"), encodeSoundEffect({.samples = Bytes(safeEffectSamples + 1)}));
    expectFailure({"import", game, "GUN_FX+4", "long.bin"}, "more than 240 can make the game quit");
}

TEST_F(SoundTool, AWrongFileForAnEffectIsToldTheFormatsThatWork) {
    for (const QString file : {"a.png", "a.mid", "a.m4a", "a.ogg", "a", "a.bin"}) {
        writeFile(path(file), Bytes(100, 'x'));
        expectFailure({"import", game, "GUN_FX", file}, "use a WAV, Ogg, FLAC, AIFF or VOC file");
    }
    expectFailure({"import", game, "GUN_FX+4", "a.png"}, "use a WAV, Ogg, FLAC, AIFF or VOC file");
    expectFailure({"export", game, "GUN_FX", "b.ogg"}, "exported as .wav");
    expectFailure({"import", game, "RAP1_MUS", own("effects/tone.ogg")}, "cannot play recorded music");
}

} // namespace
} // namespace raptor::test
