#include "core/sound/EffectConversion.h"
#include "tests/support/TestData.h"

#include <algorithm>

namespace raptor::test {
namespace {

/// A second each of silence, a square wave and silence.
EffectDraft beepOf(float level) {
    EffectDraft draft{std::vector<float>(std::size_t{3} * effectRate)};
    for (int i = 0; i < effectRate; ++i) {
        draft.samples[effectRate + i] = i % 2 == 0 ? level : -level;
    }
    return draft;
}

SoundEffect shapedBeep(float level, const EffectShaping& shaping) {
    return finishEffect(beepOf(level), shaping, {}).effect;
}

TEST(EffectShaping, ATrimKeepsItsSpanAndFadesOnlyWhereItCuts) {
    const Bytes middle = shapedBeep(0.5F, {.kept = {1.2, 1.6}}).samples;
    ASSERT_EQ(middle.size(), 4410U);
    EXPECT_NEAR(middle.front(), SoundEffect::silence, 3);
    EXPECT_NEAR(middle.back(), SoundEffect::silence, 3);
    EXPECT_EQ(middle[100], 64);
    EXPECT_EQ(
        finishEffect(draftEffect(SoundEffect{.samples = Bytes(9000, 200)}), {.kept = {0, 0.4}}, {}).effect.samples[0],
        200);
    EXPECT_TRUE(contains(errorOf([] { shapedBeep(0.5F, {.kept = {4, 5}}); }), "lasts 3.00 seconds"));
    EXPECT_TRUE(contains(errorOf([] { shapedBeep(0.5F, {.kept = {2, 1}}); }), "leaves nothing"));
}

TEST(EffectShaping, TrimmingSilenceLeavesTheAttackWhole) {
    const SoundEffect beep = shapedBeep(0.5F, {.trimSilence = true});
    EXPECT_NEAR(beep.seconds(), 1, 0.005);
    EXPECT_EQ(std::ranges::count(beep.samples, 192) + std::ranges::count(beep.samples, 64), effectRate);
    EXPECT_EQ(shapedBeep(0, {.trimSilence = true}).seconds(), 3);
}

TEST(EffectShaping, LoudnessIsMatchedBeforeRoundingToEightBits) {
    const SoundEffect original = shapedBeep(0.25F, {.trimSilence = true});
    for (const float level : {0.001F, 3.0F}) {
        const ImportedEffect matched = finishEffect(beepOf(level), {.matchLoudness = true}, original);
        EXPECT_TRUE(matched.effect == shapedBeep(0.25F, {})) << level;
        EXPECT_EQ(matched.notes.size(), 1U);
    }
}

TEST(EffectShaping, MatchingStopsShortOfClippingAndSaysSo) {
    EffectDraft spiky = beepOf(0.05F);
    spiky.samples[0] = 0.5F;
    const ImportedEffect matched = finishEffect(spiky, {.matchLoudness = true}, shapedBeep(0.5F, {}));
    EXPECT_EQ(matched.effect.samples[0], 255);
    EXPECT_TRUE(contains(matched.notes.at(0), "raised by 6.0 dB, and is still 14.0 dB under"));
    EXPECT_TRUE(contains(finishEffect(spiky, {.matchLoudness = true}, {}).notes.at(0), "replaces is silent"));
}

TEST(EffectShaping, ASoundThatIsTooLongMustBeTrimmed) {
    const EffectDraft draft{std::vector<float>(safeEffectSamples + 1)};
    EXPECT_TRUE(contains(errorOf([&] { finishEffect(draft, {}, {}); }), "lasts 241 seconds"));
    EXPECT_EQ(finishEffect(draft, {.kept = {.end = 240}}, {}).effect.samples.size(), safeEffectSamples);
}

} // namespace
} // namespace raptor::test
