#include "core/sound/EffectConversion.h"

#include "core/project/Sounds.h"
#include "core/sound/Recording.h"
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
            EXPECT_EQ(decodeRecording(wav).samples, (std::vector{0.5F, -1.0F}));
        }
    }
}

TEST(Wav, OnlyAStreamMayStateMoreDataThanItHas) {
    Bytes wav = wavOf(1, 8, 1, "808080");
    wav.pop_back();
    EXPECT_TRUE(contains(errorOf([&] { decodeRecording(wav); }), "2 of 3 bytes"));
    std::fill_n(wav.end() - 6, 4, 0xFF);
    EXPECT_EQ(decodeRecording(wav).samples.size(), 2U);
}

TEST(Wav, HeadersThatLibsndfileRefusesOrMisreadsAreTaken) {
    const std::string format = "666D7420 10000000 0100 0100 112B0000 22560000 0200 1000";
    const std::string data = "64617461 04000000 0040 0080";
    for (const std::string& chunks : {
             data + format,
             format + "6E6F7465 01000000 41" + data,
             format + "5045414B 02000000 FFFF" + data,
             format + data + "64617461 02000000 1111",
             format + "64617461 05000000 0040 0080 11",
             "666D7420 10000000 0100 0100 112B0000 00000000 0000 0C00" + data,
             "666D7420 1A000000 FEFF 0100 112B0000 22560000 0200 1000 1600 1000 00000000 0100" + data,
             std::string("666D7420 10000000 0100 0100 112B0000 44AC0000 0400 1800 64617461 08000000 00000040 00000080"),
         }) {
        EXPECT_EQ(decodeRecording(fromHex("52494646 00000000 57415645" + chunks)).samples, (std::vector{0.5F, -1.0F}))
            << chunks;
    }
}

TEST(Voc, ContinuationBlocksAreOneSound) {
    const auto samplesOf = [](const std::string& blocks) {
        return decodeRecording(fromHex("437265617469766520566F6963652046696C651A 1A00 1401 1F11" + blocks)).samples;
    };
    for (const char* blocks : {"01 040000 9C00 C000 00", "05 020000 4100 01 030000 9C00 C0 02 010000 00",
                               "01 030000 9C00 C0 04 020000 0100 01 030000 9C00 00 05 020000 4100 00",
                               "09 0E0000 112B0000 10 01 0400 00000000 0040 02 020000 0080 00"}) {
        EXPECT_EQ(samplesOf(blocks), (std::vector{0.5F, -1.0F})) << blocks;
    }
    EXPECT_TRUE(contains(errorOf([&] { samplesOf("01 080000 9C00 C000"); }), "cut short"));
    EXPECT_TRUE(contains(errorOf([&] { samplesOf("01 040000 9C00 C000 03 030000 1000 9C 00"); }), "pauses"));
    EXPECT_TRUE(contains(errorOf([&] { samplesOf("01 030000 9C00 C0 01 030000 8300 00 00"); }), "changes of format"));
}

TEST(EffectImport, OggFlacAiffAndVocGiveTheSoundOfTheWav) {
    const Bytes expected = importEffect(readFile(ownData("effects/tone.wav"))).effect.samples;
    for (const std::string extension : {"flac", "aiff", "voc", "ogg"}) {
        SCOPED_TRACE(extension);
        Bytes file = readFile(ownData("effects/tone." + extension));
        const Bytes samples = importEffect(file).effect.samples;
        ASSERT_EQ(samples.size(), expected.size());
        for (std::size_t i = 0; i < samples.size(); ++i) {
            ASSERT_NEAR(samples[i], expected[i], extension == "ogg" ? 6 : 0) << i;
        }
        file.resize(file.size() - 40);
        EXPECT_TRUE(contains(errorOf([&] { importEffect(file); }), "cut short"));
    }
}

TEST(EffectImport, RefusalsSayWhy) {
    EXPECT_TRUE(contains(errorOf([] { importEffect(wavOf(0x161, 4, 1, "00")); }), "cannot be read"));
    EXPECT_TRUE(contains(errorOf([] { importEffect(wavOf(1, 16, 0, "00")); }), "0 channels"));
    EXPECT_TRUE(contains(errorOf([] { importEffect(wavOf(1, 16, 1, "")); }), "no sound"));
    EXPECT_TRUE(contains(errorOf([] { importEffect(fromHex("4F676753")); }), "use a WAV, Ogg, FLAC, AIFF or VOC file"));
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
