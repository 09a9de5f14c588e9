#include "core/project/Sounds.h"
#include "core/sound/midi/SongImport.h"
#include "core/sound/opl/SongExport.h"
#include "core/sound/opl/SongPlayer.h"
#include "tests/support/TestData.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <sstream>

namespace raptor::test {
namespace {

struct Log {
    Song song;
    PlayOptions options;
    Tick ticks = 0;
};

std::map<std::string, Log> readLogIndex() {
    std::map<std::string, Log> logs;
    for (const auto& row : readTsv(ownData("opl/index.tsv"))) {
        logs[row[0]] = {decodeMus(readFile(ownData("opl") / row[1])),
                        {row[2] == "opl2" ? Chip::Opl2 : Chip::Opl3, row[3] == "1", row[4] == "1", std::stoi(row[5])},
                        std::stoi(row[6])};
    }
    return logs;
}

InstrumentBank referenceBank() {
    return decodeInstrumentBank(readFile(ownData("opl/bank.op2")));
}

std::string logOf(const Song& song, const PlayOptions& options, Tick ticks) {
    std::ostringstream out;
    writeOplLog(out, song, referenceBank(), options, ticks);
    return out.str();
}

TEST(Recordings, EveryLogMatchesLineForLine) {
    const auto logs = readLogIndex();
    EXPECT_EQ(logs.size(), 48U);
    for (const auto& [name, log] : logs) {
        const std::string ours = logOf(log.song, log.options, log.ticks);
        const std::string theirs = readGzippedText(ownData("opl") / name);
        EXPECT_TRUE(ours == theirs) << name << " differs in line "
                                    << std::count(ours.begin(), std::ranges::mismatch(ours, theirs).in1, '\n') + 1;
    }
}

TEST(Recordings, LoudnessMatchesTheGame) {
    const auto logs = readLogIndex();
    const auto rows = readTsv(ownData("opl/levels.tsv"));
    ASSERT_FALSE(rows.empty());
    constexpr std::size_t frames = 4410;
    std::vector<std::int16_t> samples(2 * frames);
    std::optional<SongPlayer> player;
    for (const auto& row : rows) {
        if (row[1] == "0") {
            player.emplace(logs.at(row[0]).song, referenceBank(), logs.at(row[0]).options);
        }
        player.value().render(samples);
        for (const std::size_t side : {0, 1}) {
            double energy = 0;
            for (std::size_t frame = 0; frame < frames; ++frame) {
                energy += std::pow(samples[2 * frame + side], 2);
            }
            const double expected = std::stod(row[2 + side]);
            EXPECT_NEAR(std::sqrt(energy / frames), expected, 0.05 * expected + 20) << row[0] << ", tick " << row[1];
        }
    }
}

TEST(Recordings, ARepairedSongMakesTheSameWrites) {
    const Bytes harmful = readFile(ownData("opl/08-system.mus"));
    const Bytes repaired = repairSong(harmful).mus;
    EXPECT_NE(repaired, harmful);
    EXPECT_TRUE(logOf(decodeMus(repaired), {}, 5000) == logOf(decodeMus(harmful), {}, 5000));
}

/// Runs the driver through the whole song, and listens at some places.
void expectToPlay(const Song& song, const InstrumentBank& bank) {
    SongPlayer player(song, bank);
    std::vector<std::int16_t> samples(8820);
    int peak = 0;
    for (const int fifth : {1, 2, 3}) {
        player.seek(song.length * fifth / 5);
        player.render(samples);
        peak = std::max<int>(peak, std::ranges::max(samples));
    }
    EXPECT_GT(peak, 100);
    player.seek(song.length);
    EXPECT_EQ(player.position(), song.length);
}

TEST(Recordings, PublicSongsPlay) {
    REQUIRE_REFERENCE_DATA("public");
    const InstrumentBank bank = decodeInstrumentBank(readFile(referenceData("public/genmidi/freedoom-genmidi.op2")));
    int count = 0;
    for (const auto& entry : std::filesystem::directory_iterator(referenceData("public/mus/freedoom"))) {
        if (entry.path().extension() == ".mus") {
            SCOPED_TRACE(entry.path().filename());
            expectToPlay(decodeMus(readFile(entry.path())), bank);
            ++count;
        }
    }
    EXPECT_EQ(count, 14);
}

TEST(Recordings, SharewareSongsPlay) {
    REQUIRE_REFERENCE_DATA("shareware");
    const Project project = readProject(referenceData("shareware"));
    const auto songs = listSongs(project);
    EXPECT_EQ(songs.size(), 16U);
    for (const SoundEntry& song : songs) {
        SCOPED_TRACE(song.name);
        EXPECT_FALSE(song.purpose.empty());
        expectToPlay(decodeMus(project.item(song.id)->bytes()), instrumentBankOf(project));
    }
}

} // namespace
} // namespace raptor::test
