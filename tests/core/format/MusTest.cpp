#include "core/format/InstrumentBank.h"
#include "core/format/MusFaults.h"
#include "tests/support/SongBytes.h"
#include "tests/support/TestData.h"

namespace raptor::test {
namespace {

using enum MusFaultKind;

std::vector<MusFaultKind> kindsOf(const Bytes& mus) {
    std::vector<MusFaultKind> kinds;
    for (const MusFault& fault : findMusFaults(mus)) {
        kinds.push_back(fault.kind);
    }
    return kinds;
}

TEST(Mus, EncoderSortsDeclaresAndPacks) {
    const Song song{.events = {MusEvent::release(200, 2, 60), MusEvent::program(3, 2, 5),
                               MusEvent::strike(3, 2, 60, 100), MusEvent::strike(3, 2, 62, 100),
                               MusEvent::strike(3, drumChannel, 36, 100)}};
    EXPECT_EQ(encodeMus(song), fromHex("4D55531A 1300 1400 0300 0000 0200 0000 0500 8800"
                                       "A08003 420005 12BC64 123E 9FA464 8145 023C 60"));
}

TEST(Mus, DecoderAddsUpDelays) {
    const Song song = decodeMus(musWithScore("C00005 808100 90BC64 00 D0 23 60 FFFF"));
    EXPECT_EQ(song.events.at(1), MusEvent::strike(128, 0, 60, 100));
    EXPECT_EQ(song.length, 163);
}

TEST(Mus, EncoderRefusesToHarmTheGame) {
    EXPECT_TRUE(contains(errorOf([] { encodeMus({{MusEvent::strike(0, 0, 60, 9)}, 5}); }), "before it chooses"));
    EXPECT_TRUE(contains(errorOf([] { encodeMus({}); }), "hangs"));
    EXPECT_TRUE(contains(errorOf([] { encodeMus({.length = Tick{1} << 31}); }), "too long"));
    EXPECT_TRUE(contains(errorOf([] { encodeMus({std::vector(40000, MusEvent::bend(0, 0, 1)), 1}); }), "80018 bytes"));
}

TEST(MusFaults, EachIsFound) {
    const std::vector<std::pair<std::string, std::vector<MusFaultKind>>> cases{
        {"400005 90BC64 23 60", {}},
        {"400005 10BC64 60", {NoLength}},
        {"90BC64 23 60", {StrikeWithoutProgram}},
        {"90BC00 23 60", {}},
        {"C00080 23 60", {ProgramTooHigh}},
        {"9FBC80 23 60", {VelocityTooHigh}},
        {"803C 23", {NoEnd}},
        {"803C 23 40 00", {NoEnd}},
        {"803C 23 803C 81", {NoEnd}},
        {"803C 23 E0", {WaitAfterEnd}},
        {"803C 87FFFFFF7F 60", {}},
        {"803C 8880808000 60", {DelayTooLong}},
        {"D0 23 60", {UndefinedEvent}},
        {"B009 23 60", {UndefinedEvent}},
        {"C00A00 23 60", {UndefinedEvent}},
        {"400005 903C 23 60", {StrikeWithoutVelocity}},
        {"9EBC64 23 60", {StrikeWithoutProgram, UndeclaredChannel, EffectsChannelUsed}},
        {std::string(140000, '0') + "803C 23 60", {TooBig}},
    };
    for (const auto& [score, kinds] : cases) {
        EXPECT_EQ(kindsOf(musWithScore(score)), kinds) << score.substr(0, 40);
    }
    EXPECT_EQ(kindsOf(fromHex("4D55531A 0000 FF00 0100 0000 0000 0000 60")), std::vector{NoEnd});
    EXPECT_EQ(kindsOf(fromHex("4D55531A 00")), std::vector{NoEnd});
    EXPECT_EQ(kindsOf({}), std::vector{NotMus});
}

TEST(MusFaults, RepeatsAreCountedAtTheFirstPlace) {
    const auto faults = findMusFaults(musWithScore("803C 69 10BC64 903E 01 60"));
    ASSERT_EQ(faults.size(), 1U);
    EXPECT_EQ(faults[0].count, 2);
    EXPECT_EQ(faults[0].harm, MusHarm::Fatal);
    EXPECT_TRUE(contains(faults[0].describe(), "byte 19 (0:01.5): channel 0 plays"));
}

TEST(InstrumentBank, SurvivesEncodingAndFallsBackOnGeneralMidiNames) {
    InstrumentBank bank;
    bank.instruments[3] = {
        5, 130, 60, {InstrumentLayer{{1, 2, 3, 4, 64, 6}, 7, {8, 9, 10, 11, 128, 13}, 14, -12}}, "Saw"};
    bank.instruments[4].name = "\x01\xFF";
    Bytes file = encodeInstrumentBank(bank);
    EXPECT_EQ(file.size(), 11908U);
    EXPECT_EQ(decodeInstrumentBank(file), bank);
    EXPECT_EQ(bank.nameOf(3), "Saw");
    EXPECT_EQ(bank.nameOf(4), "Electric Piano 1");
    EXPECT_EQ(bank.nameOf(drumInstrument(56).value()), "Cowbell");

    file.resize(6308);
    EXPECT_EQ(decodeInstrumentBank(file).nameOf(3), "Honky-tonk Piano");
    file.pop_back();
    EXPECT_TRUE(contains(errorOf([&] { decodeInstrumentBank(file); }), "174 of 175"));
}

} // namespace
} // namespace raptor::test
