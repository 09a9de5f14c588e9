#include "core/format/InstrumentBank.h"
#include "core/format/Mus.h"
#include "core/project/Campaign.h"
#include "core/project/Sounds.h"
#include "tests/app/sound/NullSink.h"
#include "tests/window_support/WindowTest.h"
#include "widgets/music/SongPanel.h"

#include <QThread>

namespace raptor::test {
namespace {

using enum Command;
using Samples = std::vector<std::int16_t>;

double loudness(std::span<const std::int16_t> samples) {
    double sum = 0;
    for (const double sample : samples) {
        sum += sample * sample;
    }
    return std::sqrt(sum / static_cast<double>(samples.size()));
}

class Sound : public WindowTest {
protected:
    // Qt keeps its connection to the server for the life of the process.
    static void SetUpTestSuite() { sink = std::make_unique<NullSink>(); }
    static void TearDownTestSuite() { sink.reset(); }

    /// Runs `meanwhile` over and over.
    static Samples listen(double seconds, const std::function<void()>& meanwhile = [] {}) {
        const int start = sink->length();
        const int end = start + static_cast<int>(seconds * NullSink::rate);
        waitUntil([&] {
            meanwhile();
            return sink->length() >= end;
        });
        const Samples all = sink->recording();
        return {all.begin() + start, all.begin() + end};
    }

    static void waitForSound() {
        waitUntil([] { return loudness(listen(0.05)) > 50; });
    }

    static void waitForSilence() {
        waitUntil([] { return loudness(listen(0.4)) == 0; });
    }

    /// Makes the first level's song one endless note, in which any gap shows.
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

TEST_F(Sound, HasNoGapWhileTheCanvasIsPainted) {
    openDrone();
    run(PlaySong);
    waitForSound();
    run(ShowLevel);
    int stroke = 0;
    const Samples heard = listen(4, [&] {
        pickTile(stroke % 7);
        drag(cell(0, 133 + stroke % 5), cell(8, 139));
        // Far longer than the device's buffer lasts.
        if (++stroke == 3) {
            QThread::msleep(600);
        }
    });
    EXPECT_GE(steps(), 4);
    constexpr int millisecond = NullSink::rate / 1000;
    EXPECT_TRUE(std::ranges::search_n(heard, 2 * millisecond, 0).empty());
}

TEST_F(Sound, ASecondPlaySoundsLikeTheFirst) {
    openDemo();
    run(ShowMusic);
    const auto play = [this] {
        const int start = sink->length();
        run(PlaySong);
        waitForSound();
        listen(1.2);
        run(StopSong);
        waitForSilence();
        // Without the silence before it, which depends on when the key was pressed.
        Samples heard = sink->recording();
        heard.erase(heard.begin(), heard.begin() + start);
        std::erase(heard, 0);
        heard.resize(NullSink::rate);
        return heard;
    };
    const Samples first = play();
    EXPECT_TRUE(play() == first);
}

TEST_F(Sound, MuteAndVolumeAreHeard) {
    openDrone();
    run(PlaySong);
    waitForSound();
    pushButton("Mute channel 0");
    waitUntil([] { return loudness(listen(0.2)) < 5; });
    pushButton("Solo channel 0");
    waitForSound();
    const double full = loudness(listen(0.5));
    click(control("Volume"));
    waitUntil([&] { return loudness(listen(0.2)) < full / 2; });
    EXPECT_GT(loudness(listen(0.2)), 0);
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
        listen(0.6);
        waitForSilence();
        const Samples all = sink->recording();
        EXPECT_GT(*std::max_element(all.begin() + start, all.end()), 200) << tab;
    }
}

} // namespace
} // namespace raptor::test
