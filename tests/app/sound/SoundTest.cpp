#include "core/format/InstrumentBank.h"
#include "core/format/Mus.h"
#include "core/project/Campaign.h"
#include "core/project/Sounds.h"
#include "core/sound/EffectConversion.h"
#include "core/sound/Wav.h"
#include "tests/app/sound/NullSink.h"
#include "tests/window_support/WindowTest.h"
#include "widgets/music/SongPanel.h"
#include "widgets/shared/playback/AudioPlayer.h"

#include <QDeadlineTimer>
#include <QThread>

namespace raptor::test {
namespace {

using enum Command;
using Samples = std::vector<std::int16_t>;

int peakOf(const Samples& samples) {
    return samples.empty() ? 0 : std::ranges::max(samples);
}

/// When a busy machine starves the audio thread, the server plays silence and then goes on with the very next sample.
/// So these tests wait for samples, not for time, and leave silence out of what they compare.
Samples withoutSilence(Samples samples) {
    std::erase(samples, 0);
    return samples;
}

/// What the recorder should get of these samples.
Samples recorded(const Samples& stereo) {
    Samples left;
    for (std::size_t i = 0; i < stereo.size(); i += 2) {
        left.push_back(stereo[i]);
    }
    EXPECT_GT(peakOf(left), 200);
    return withoutSilence(left);
}

/// The same of the first half second.
Samples openingOf(auto& source) {
    Samples stereo(NullSink::rate);
    source.render(stereo);
    return recorded(stereo);
}

class Sound : public WindowTest {
protected:
    // Qt keeps its connection to the server for the life of the process.
    static void SetUpTestSuite() { sink = std::make_unique<NullSink>(); }
    static void TearDownTestSuite() { sink.reset(); }

    static Samples heardSince(int start) {
        const Samples all = sink->recording();
        return {all.begin() + start, all.end()};
    }

    static Samples listen(double seconds) {
        const int start = sink->length();
        waitUntil([&] { return sink->length() >= start + seconds * NullSink::rate; });
        return heardSince(start);
    }

    static void waitForSound() {
        waitUntil([] { return peakOf(listen(0.05)) > 100; });
    }

    static void waitForSilence() {
        waitUntil([] { return withoutSilence(listen(0.4)).empty(); });
    }

    /// Does `action`, and waits until every one of these samples has been played in order.
    static void expectToHear(const Samples& expected, const std::function<void()>& action) {
        const int start = sink->length();
        action();
        waitUntil([&] {
            listen(0.1);
            const Samples heard = withoutSilence(heardSince(start));
            return !std::ranges::search(heard, expected).empty();
        });
    }

    /// Makes the first level's song one endless note.
    void openDrone() {
        openDemo();
        const InstrumentBank bank = instrumentBankOf(project());
        const auto holding = std::ranges::find_if(bank.instruments, [](const Instrument& instrument) {
            return instrument.layers[0].carrier.holds() && instrument.layerCount() == 1;
        });
        const Song drone{{MusEvent::program(0, 0, static_cast<int>(holding - bank.instruments.begin())),
                          MusEvent::strike(0, 0, 69, 127)},
                         120 * ticksPerSecond};
        session().document.apply(
            "Drone", [&](Project& game) { game.replaceBytes(*game.find(*songOf({1, 1})), encodeMus(drone)); });
        run(ShowMusic);
    }

    static inline std::unique_ptr<NullSink> sink;
};

TEST_F(Sound, PlaysPausesSeeksAndStops) {
    openDemo();
    run(ShowMusic);
    const auto& player = *editor->window.findChild<SongPanel*>();
    pushButton("Play or pause");
    waitForSound();
    click(control("Place in the song"));
    const Tick middle = player.position();
    EXPECT_GT(middle, 10 * ticksPerSecond);
    waitUntil([&] { return player.position() > middle + 20; });
    run(PlaySong);
    waitForSilence();
    EXPECT_GT(player.position(), middle);
    run(PlaySong);
    waitForSound();
    run(StopSong);
    waitForSilence();
    EXPECT_EQ(player.position(), 0);
}

TEST_F(Sound, GoesOnWhileTheWindowIsBusy) {
    openDrone();
    const int start = sink->length();
    run(PlaySong);
    // No event is handled meanwhile, and this is far more than the device's buffer holds.
    const QDeadlineTimer patience(std::chrono::minutes(1));
    while (std::ssize(withoutSilence(heardSince(start))) < NullSink::rate) {
        ASSERT_FALSE(patience.hasExpired());
        QThread::msleep(100);
    }
}

TEST_F(Sound, ASecondPlaySoundsLikeTheFirst) {
    openDemo();
    run(ShowMusic);
    SongPlayer song(decodeMus(project().item(*songOf({1, 1}))->bytes()), instrumentBankOf(project()));
    const Samples opening = openingOf(song);
    for (int play = 0; play < 2; ++play) {
        expectToHear(opening, [this] { run(PlaySong); });
        run(StopSong);
    }
}

TEST_F(Sound, MuteAndVolumeAreHeard) {
    openDrone();
    const int start = sink->length();
    run(PlaySong);
    waitUntil([&] { return std::ssize(withoutSilence(heardSince(start))) > NullSink::rate / 2; });
    const int full = peakOf(heardSince(start));
    pushButton("Mute channel 0");
    waitUntil([] { return peakOf(listen(0.2)) < 10; });
    pushButton("Solo channel 0");
    waitForSound();
    click(control("Volume"));
    waitUntil([&] {
        const int peak = peakOf(listen(0.2));
        return peak > 100 && peak < full / 3;
    });
}

TEST_F(Sound, EachChangeToAMixIsHeardWhileTheSongGoesOn) {
    openDrone();
    const Song drone = decodeMus(project().item(*songOf({1, 1}))->bytes());
    const InstrumentBank bank = instrumentBankOf(project());
    run(MixSong);
    const auto& panel = *frontWindow().findChild<SongPanel*>();
    pushButton("Play or pause");
    click(control("Place in the song"));
    waitForSound();

    SongMix mix;
    const auto expectTheMix = [&](const std::function<void()>& change) {
        // The note is struck anew, which sounds the same at any place.
        SongPlayer mixed(withMix(drone, mix), bank);
        mixed.seek(ticksPerSecond);
        expectToHear(openingOf(mixed), change);
    };
    mix[0].transposition = 7;
    expectTheMix([] { enter("Transpose channel 0, in semitones", "7"); });
    mix[0].volume = 70;
    expectTheMix([] { enter("Volume of channel 0", "70"); });
    mix[0].instrument = 73;
    expectTheMix([&] { choose("Instrument of channel 0", toQString(bank.nameOf(73))); });
    pushButton("Keep channel 0");
    waitForSilence();
    expectTheMix([] { pushButton("Keep channel 0"); });
    EXPECT_GT(panel.position(), drone.length / 3);

    pushButton("Cancel");
    waitForSilence();
}

TEST_F(Sound, AnEffectIsHeardAsItWillBeStoredAndBesideTheOldOne) {
    openDemo();
    run(ShowMusic);
    showTab("Sound Effects");
    const auto stored = [this] {
        return decodeSoundEffect(project().item(listEffects(project()).front().id)->bytes());
    };
    const auto soundOf = [](const SoundEffect& effect) { return recorded(renderEffect(effect, NullSink::rate)); };
    const SoundEffect old = stored();
    Samples sweep(effectRate);
    for (int index = 0; index < effectRate / 2; ++index) {
        sweep[effectRate / 4 + index] = static_cast<std::int16_t>(3000 * std::sin(index * (0.1 + index * 1e-5)));
    }
    const Bytes file = encodeWav16(sweep, 1, effectRate);
    writeFileAtomically(path("sweep.wav"), file);

    run(ImportEffect, {path("sweep.wav")});
    expectToHear(soundOf(importEffect(file).effect), [] { pushButton("Play"); });
    expectToHear(soundOf(old), [] { pushButton("Play the Old One"); });
    EXPECT_EQ(steps(), 0);

    fillIn("Start", "0.3");
    fillIn("End", "0.6");
    pushButton("As loud as the old one");
    const SoundEffect shaped = finishEffect(draftEffect(file), {.kept = {0.3, 0.6}, .matchLoudness = true}, old).effect;
    expectToHear(soundOf(shaped), [] { pushButton("Play"); });
    pushButton("Replace");
    EXPECT_EQ(stored().samples, shaped.samples);
}

TEST_F(Sound, ThePreviewInstrumentsAndEffectsAreHeard) {
    openDemo();
    run(PlayPreview);
    waitForSound();
    run(ShowMusic);
    waitForSilence();
    for (const auto& [tab, list] : {std::pair("Instruments", "Instruments"), {"Sound Effects", "Sound effects"}}) {
        showTab(tab);
        const int start = sink->length();
        click(rowOf(list, ""));
        waitUntil([&] { return peakOf(heardSince(start)) > 200; });
        waitForSilence();
    }
}

TEST_F(Sound, AGameIsHeardAsItIsMixed) {
    openDemo();
    QSettings settings(path("sound.ini"), QSettings::IniFormat);
    AudioPlayer audio(settings);
    QObject owner;
    const auto game = std::make_shared<GameSound>(project(), Chip::Opl3, NullSink::rate);
    Mixer mixer;

    mixer.playGame(game, game->song("RAP8_MUS", 700, false));
    expectToHear(openingOf(mixer), [&] { audio.playGame(&owner, project(), "RAP8_MUS", 700); });

    audio.playGame(&owner, project(), "NONE_MUS");
    const std::array requests{EffectRequest{"EXPLO_FX", 140}, EffectRequest{"GUN_FX", 125, 30, 60}};
    mixer.playGame(game, std::nullopt);
    game->play(requests);
    expectToHear(openingOf(mixer), [&] { audio.playGameEffects(&owner, requests); });

    audio.playGame(&owner, project(), "NONE_MUS");
    SongPlayer death = game->song("RAP5_MUS", 0, false).value();
    expectToHear(openingOf(death), [&] { audio.setGameSong(&owner, "RAP5_MUS"); });

    audio.setPaused(&owner, true);
    waitForSilence();
    EXPECT_EQ(audio.stateFor(&owner), AudioPlayer::State::Paused);
    audio.setPaused(&owner, false);
    waitForSound();
    audio.stop(&owner);
    waitForSilence();
}

TEST_F(Sound, ComesBackAfterTheServerRestarts) {
    openDrone();
    run(PlaySong);
    waitForSound();
    // Shorter and longer than the time after which Qt tries again by itself.
    for (const int outageMs : {0, 4000}) {
        sink->stop();
        const QDeadlineTimer outage(outageMs);
        waitUntil([&] { return outage.hasExpired() && !editor->window.findChild<SongPanel*>()->isPlaying(); });
        sink->start();
        const QDeadlineTimer settling(4000 - outageMs);
        waitUntil([&] { return settling.hasExpired(); });
        run(PlaySong);
        waitForSound();
    }
}

} // namespace
} // namespace raptor::test
