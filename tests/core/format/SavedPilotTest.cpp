#include "core/format/SavedPilot.h"

#include "tests/support/TestData.h"

namespace raptor::test {
namespace {

TEST(SavedPilots, ComeBackAsTheyWereWritten) {
    const SavedPilot pilot{
        "A NAME", "SIGN", 2, 4'000'000'000, 5, 1, {3, 4, 5}, {0, 1, 2, 3}, true, false, {{16, 70}, {15, 100, false}}};
    Bytes file = encodeSavedPilot(pilot);
    EXPECT_EQ(decodeSavedPilot(file), pilot);
    file.pop_back();
    EXPECT_TRUE(contains(errorOf([&] { decodeSavedPilot(file); }), "byte 112"));
}

TEST(SavedPilots, RefuseWhatTheGameHasNoRoomFor) {
    EXPECT_TRUE(contains(errorOf([] { encodeSavedPilot({.callsign = "TWELVE CHARS"}); }), "11 characters"));
    EXPECT_TRUE(contains(errorOf([] { encodeSavedPilot({.possessions = std::vector<Possession>(21)}); }), "21"));
    EXPECT_TRUE(contains(errorOf([] { decodeSavedPilot(Bytes(600, 'x')); }), "byte 60"));
}

} // namespace
} // namespace raptor::test
