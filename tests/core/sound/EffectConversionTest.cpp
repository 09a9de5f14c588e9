#include "core/sound/EffectConversion.h"

#include "core/project/Sounds.h"
#include "core/sound/Wav.h"
#include "tests/support/SongBytes.h"
#include "tests/support/TestData.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace raptor::test {
namespace {

/// A WAV file with a chunk of odd length between its format and its data.
Bytes wavOf(int coding, int bits, int channels, const std::string& samples, bool extensible = false) {
    ByteWriter writer;
    writer.text("RIFF....WAVEfmt ");
    writer.int32(extensible ? 40 : 16);
    writer.int16(extensible ? 0xFFFE : coding);
    writer.int16(channels);
    writer.int32(effectRate);
    writer.int32(effectRate * channels * bits / 8);
    writer.int16(channels * bits / 8);
    writer.int16(bits);
    if (extensible) {
        writer.bytes(
            fromHex(fmt::format("1600 {:02X}00 00000000 {:02X}00 000000001000800000AA00389B71", bits, coding)));
    }
    writer.text("note");
    writer.bytes(fromHex("01000000 4100"));
    writer.text("data");
    writer.int32(countOf(fromHex(samples)));
    writer.bytes(fromHex(samples));
    return writer.take();
}

/// One second at half of full scale.
Bytes toneWav(double frequency, int rate) {
    std::vector<std::int16_t> samples(rate);
    for (int i = 0; i < rate; ++i) {
        samples[i] = static_cast<std::int16_t>(16384 * std::sin(2 * std::numbers::pi * frequency * i / rate));
    }
    return encodeWav16(samples, 1, rate);
}

TEST(Wav, EverySampleFormatReadsAlike) {
    for (const bool extensible : {false, true}) {
        for (const Bytes& wav :
             {wavOf(1, 8, 1, "C000", extensible), wavOf(1, 16, 1, "0040 0080", extensible),
              wavOf(1, 24, 1, "000040 000080", extensible), wavOf(1, 32, 1, "00000040 00000080", extensible),
              wavOf(3, 32, 1, "0000003F 000080BF", extensible),
              wavOf(3, 64, 1, "000000000000E03F 000000000000F0BF", extensible)}) {
            EXPECT_EQ(decodeWav(wav).samples, (std::vector{0.5F, -1.0F}));
        }
    }
}

TEST(Wav, OnlyAStreamMayStateMoreDataThanItHas) {
    Bytes wav = wavOf(1, 8, 1, "808080");
    wav.pop_back();
    EXPECT_TRUE(contains(errorOf([&] { decodeWav(wav); }), "2 of 3 bytes"));
    std::fill_n(wav.end() - 6, 4, 0xFF);
    EXPECT_EQ(decodeWav(wav).samples.size(), 2U);
}

TEST(EffectImport, RefusalsSayWhy) {
    EXPECT_TRUE(contains(errorOf([] { importEffect(wavOf(2, 4, 1, "00")); }), "compressed"));
    EXPECT_TRUE(contains(errorOf([] { importEffect(wavOf(1, 16, 0, "00")); }), "0 channels"));
    EXPECT_TRUE(contains(errorOf([] { importEffect(wavOf(1, 16, 1, "")); }), "no sound"));
    EXPECT_TRUE(contains(errorOf([] { importEffect(fromHex("4F676753")); }), "not a WAV"));
    EXPECT_TRUE(contains(errorOf([] { importEffect(encodeWav8(Bytes(1000), 1)); }), "1000 seconds"));
}

TEST(EffectImport, MixesClipsAndPads) {
    const ImportedEffect imported = importEffect(wavOf(3, 32, 2, "0000003F 00000000 0000807F 0000C07F"));
    Bytes expected(minEffectSamples, SoundEffect::silence);
    expected[0] = 160;
    expected[1] = 255;
    EXPECT_EQ(imported.effect.samples, expected);
    EXPECT_EQ(imported.notes.size(), 3U);
}

TEST(EffectImport, KeepsWhatTheGameCanPlayAndFiltersOutTheRest) {
    for (const int rate : {8000, 22050, 44100, 48000, 192000}) {
        const Bytes samples = importEffect(toneWav(1000, rate)).effect.samples;
        ASSERT_EQ(countOf(samples), effectRate);
        for (int i = 200; i < effectRate - 200; ++i) {
            ASSERT_NEAR(samples[i], 128 + 64 * std::sin(2 * std::numbers::pi * 1000 * i / effectRate), 1) << rate;
        }
    }
    const Bytes tooHigh = importEffect(toneWav(7000, 44100)).effect.samples;
    EXPECT_EQ(Bytes(tooHigh.begin() + 200, tooHigh.end() - 200), Bytes(effectRate - 400, SoundEffect::silence));
}

TEST(EffectImport, TakesExtremeRates) {
    EXPECT_EQ(importEffect(encodeWav8(Bytes(3, 200), 1)).effect.samples.size(), 3U * effectRate);
    EXPECT_EQ(importEffect(encodeWav8(Bytes(3, 200), 3000000)).effect.samples.size(), minEffectSamples);
}

TEST(SoundEffect, IsPaddedWithItsEndSamples) {
    const SoundEffect effect{.samples = {0x11, 0x80, 0x22}};
    Bytes item = encodeSoundEffect(effect);
    EXPECT_EQ(item, fromHex("0300 112B 23000000" + std::string(34, '1') + "80" + std::string(34, '2')));
    EXPECT_EQ(decodeSoundEffect(item), effect);
    item.pop_back();
    EXPECT_TRUE(contains(errorOf([&] { decodeSoundEffect(item); }), "cut short"));
    EXPECT_TRUE(contains(errorOf([] { encodeSoundEffect({.rate = 44100}); }), "87 to 32767"));
}

TEST(SoundEffect, IsRenderedInStereoAtThePlayersRate) {
    const auto stereo = renderEffect(importEffect(toneWav(1000, effectRate)).effect, 48000);
    ASSERT_EQ(stereo.size(), 96000U);
    constexpr std::size_t crest = 24012;
    EXPECT_NEAR(stereo[2 * crest], 16384, 256);
    EXPECT_EQ(stereo[2 * crest], stereo[2 * crest + 1]);
}

TEST(SoundEffect, SharewareEffectsSurviveWav) {
    REQUIRE_REFERENCE_DATA("shareware");
    const Project project = readProject(referenceData("shareware"));
    ASSERT_EQ(listEffects(project).size(), 26U);
    for (const SoundEntry& entry : listEffects(project)) {
        EXPECT_EQ(digitalEffectOf(project, project.find(entry.name).value()), entry.id);
        EXPECT_EQ(digitalEffectOf(project, entry.id), entry.id);
        EXPECT_FALSE(digitalEffectOf(project, entry.id + -1));
        const SoundEffect effect = decodeSoundEffect(project.item(entry.id)->bytes());
        EXPECT_TRUE(importEffect(exportEffect(effect)).effect == effect) << entry.name;
    }
}

} // namespace
} // namespace raptor::test
