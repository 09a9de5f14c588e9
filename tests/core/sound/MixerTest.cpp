#include "core/sound/Mixer.h"

#include "core/project/Sounds.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>

namespace raptor::test {
namespace {

class GameMix : public testing::Test {
protected:
    using Stereo = std::vector<std::int16_t>;
    using Frame = std::array<int, 2>;
    /// At this rate an effect gives a frame for each sample.
    static constexpr int rate = effectRate;

    GameMix() {
        InstrumentBank bank;
        for (Instrument& instrument : bank.instruments) {
            instrument.layers[0].modulator.level = 63;
            instrument.layers[0].carrier = {0x21, 0xF0, 15};
        }
        add(instrumentBankName, encodeInstrumentBank(bank));
        add("LOW_MUS", encodeMus({{MusEvent::program(0, 0, 0), MusEvent::strike(0, 0, 57, 127)}, 20}));
        add("HIGH_MUS", encodeMus({{MusEvent::program(0, 0, 0), MusEvent::strike(0, 0, 69, 127)}, 20}));
        add("BAD_MUS", {1, 2, 3});
        addEffect("ONE_FX", encodeSoundEffect({.samples = Bytes(2000, 129)}));
        addEffect("TEN_FX", encodeSoundEffect({.samples = Bytes(2000, 138)}));
        addEffect("LOUD_FX", encodeSoundEffect({.samples = {255, 192, 160, 0}}));
        addEffect("BOSS_FX", encodeSoundEffect({.samples = Bytes(30, 130)}));
        addEffect("BAD_FX", {3, 0, 17, 43, 255, 255, 0, 0});
        addEffect("EMPTY_FX", encodeSoundEffect({}));
        Project project;
        project.setArchive(0, Archive(items_));
        game = std::make_shared<GameSound>(project, Chip::Opl3, rate);
        mixer.playGame(game, std::nullopt);
    }

    void play(const EffectRequest& request, int times = 1) const { game->play(std::vector(times, request)); }
    SongPlayer song(std::string_view name) const { return game->song(name, 0, false).value(); }

    static Stereo render(auto& source, std::size_t frames) {
        Stereo samples(2 * frames, 77);
        source.render(samples);
        return samples;
    }

    Frame nextFrame() {
        const Stereo samples = render(mixer, 1);
        return {samples[0], samples[1]};
    }

    int framesToSilence() {
        const Stereo samples = render(mixer, 5000);
        return static_cast<int>(std::ranges::find(samples, 0) - samples.begin()) / 2;
    }

    std::shared_ptr<GameSound> game;
    Mixer mixer;

private:
    void add(std::string_view name, Bytes bytes) {
        items_.push_back(Item::fromBytes({ItemName(name)}, std::move(bytes)));
    }

    void addEffect(std::string_view name, Bytes digital) {
        for (const std::string_view each : std::to_array<std::string_view>({name, "", "", ""})) {
            add(each, {});
        }
        add("", std::move(digital));
    }

    std::vector<ItemPtr> items_;
};

TEST_F(GameMix, EffectsAreAddedToTheSongFromTheNextSample) {
    mixer.playGame(game, song("LOW_MUS"));
    SongPlayer alone = song("LOW_MUS");
    EXPECT_EQ(render(mixer, 100), render(alone, 100));
    play({"ONE_FX"});
    play({"TEN_FX"});
    Stereo expected = render(alone, 3000);
    ASSERT_GT(std::ranges::max(expected), 1000);
    std::for_each_n(expected.begin(), 4000, [](std::int16_t& sample) { sample += 11 * 128; });
    EXPECT_EQ(render(mixer, 3000), expected);
}

TEST_F(GameMix, PitchVolumeAndPanAreHeard) {
    play({.sample = "TEN_FX", .pitch = 192});
    EXPECT_EQ(framesToSilence(), 1000);
    play({.sample = "TEN_FX", .pitch = 64});
    EXPECT_EQ(framesToSilence(), 4000);
    for (const auto& [volume, pan, heard] :
         {std::tuple{127, 1, Frame{1280, 0}}, {127, 255, {0, 1280}}, {127, 191, {640, 1280}}, {30, 127, {302, 302}}}) {
        play({.sample = "TEN_FX", .volume = volume, .pan = pan});
        EXPECT_EQ(nextFrame(), heard);
        render(mixer, 2000);
    }
}

TEST_F(GameMix, WhenChannelsRunShortTheLowerPriorityNumberWins) {
    play({.sample = "ONE_FX", .priority = 2}, GameSound::channelCount - 1);
    play({.sample = "TEN_FX", .priority = 3});
    play({.sample = "ONE_FX", .priority = 4});
    EXPECT_EQ(nextFrame()[0], 17 * 128) << "the newcomer is dropped";
    play({.sample = "ONE_FX", .priority = 0});
    EXPECT_EQ(nextFrame()[0], 8 * 128) << "the least important goes";
    play({.sample = "TEN_FX", .priority = 2});
    EXPECT_EQ(nextFrame()[0], 17 * 128) << "an equal gives way";
}

TEST_F(GameMix, APileOfEffectsIsTurnedDownAndKeepsItsShape) {
    play({"LOUD_FX"}, GameSound::channelCount);
    for (const int level : {127, 64, 32, -127}) {
        EXPECT_NEAR(nextFrame()[0], level * 32767.0 / 127, 20);
    }
    render(mixer, 40000);
    play({"TEN_FX"});
    EXPECT_EQ(nextFrame()[0], 1280);
}

TEST_F(GameMix, TheHumGoesOnUntilItIsTurnedOff) {
    game->setHum(EffectRequest{"BOSS_FX"});
    EXPECT_EQ(render(mixer, 500), Stereo(1000, 256));
    game->setHum(std::nullopt);
    EXPECT_EQ(framesToSilence(), 0);
    EXPECT_FALSE(mixer.status().isFinished);
}

TEST_F(GameMix, ANewSongLeavesTheEffectsPlaying) {
    mixer.playGame(game, song("LOW_MUS"));
    play({"TEN_FX"});
    render(mixer, 500);
    mixer.replaceSong(song("HIGH_MUS"));
    SongPlayer alone = song("HIGH_MUS");
    EXPECT_NE(render(mixer, 500), render(alone, 500));
    Stereo expected = render(alone, 1000);
    std::ranges::for_each(expected, [](std::int16_t& sample) { sample += 1280; });
    EXPECT_EQ(render(mixer, 1000), expected);
}

TEST_F(GameMix, APauseHoldsTheEffects) {
    play({"TEN_FX"});
    mixer.setPaused(true);
    render(mixer, 1000);
    EXPECT_EQ(render(mixer, 5000), Stereo(10000, 0));
    mixer.setPaused(false);
    render(mixer, 1000);
    EXPECT_EQ(nextFrame()[0], 1280);
}

TEST_F(GameMix, WhatIsMissingOrDamagedIsSilent) {
    for (const char* name : {"NONE_FX", "BAD_FX", "EMPTY_FX"}) {
        play({name});
    }
    EXPECT_EQ(render(mixer, 100), Stereo(200, 0));
    EXPECT_FALSE(game->song("NONE_MUS", 0, false));
    EXPECT_FALSE(game->song("BAD_MUS", 0, false));
}

TEST_F(GameMix, ASongThatStartsPastItsEndHasLooped) {
    EXPECT_EQ(game->song("LOW_MUS", 47, false).value().position(), 7);
}

TEST_F(GameMix, ASecondPlayIsTheFirstWhateverCameBetweenAndWhateverTheBlocks) {
    mixer.playSong(song("LOW_MUS"));
    const Stereo first = render(mixer, 2100);
    mixer.playGame(game, song("HIGH_MUS"));
    play({"TEN_FX"});
    mixer.stop();
    render(mixer, 100);
    mixer.playSong(song("LOW_MUS"));
    Stereo second;
    while (second.size() < first.size()) {
        std::ranges::copy(render(mixer, 7), std::back_inserter(second));
    }
    EXPECT_EQ(second, first);
}

} // namespace
} // namespace raptor::test
