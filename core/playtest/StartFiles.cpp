#include "core/playtest/StartFiles.h"

#include "core/format/Cipher.h"

namespace raptor {
namespace {

constexpr std::string_view pilotKey = "CASTLE";
constexpr int sectorCount = 3;

struct Possession {
    int pickup;
    int amount;
};

constexpr Possession machineGuns{0, 1};
constexpr Possession energy{16, 100};

void writeText(ByteWriter& writer, std::string_view text, std::size_t size) {
    writer.text(text);
    writer.bytes(Bytes(size - text.size()));
}

void writeWords(ByteWriter& writer, std::initializer_list<int> words) {
    for (const int word : words) {
        writer.int32(word);
    }
}

} // namespace

Bytes testPilotFile(const PlayTest& test) {
    constexpr int portrait = 0;
    constexpr int credits = 500000;
    constexpr int noSpecialWeapon = -1;
    constexpr std::array possessions{machineGuns, energy};
    const int difficulty = static_cast<int>(test.difficulty);

    ByteWriter header;
    writeText(header, testPilotName, 20);
    writeText(header, "TESTER", 12);
    writeWords(header, {portrait, credits, noSpecialWeapon, test.map.sector - 1});
    for (int sector = 1; sector <= sectorCount; ++sector) {
        header.int32(sector == test.map.sector ? test.map.wave - 1 : 0);
    }
    writeWords(header, {countOf(possessions), difficulty, difficulty, difficulty, difficulty});
    // Not a new trainee, and training is finished.
    writeWords(header, {0, 1});

    ByteWriter file;
    file.bytes(encipher(header.take(), pilotKey));
    for (const auto [pickup, amount] : possessions) {
        constexpr int equipped = 1;
        ByteWriter record;
        writeWords(record, {0, 0, amount, pickup, 0, equipped});
        file.bytes(encipher(record.take(), pilotKey));
    }
    return file.take();
}

Bytes watchRecording(MapSlot map) {
    constexpr int recordCount = 2800;
    constexpr int startX = 144;
    constexpr int startY = 160;
    constexpr int levelFlight = 3;
    ByteWriter writer;
    const auto writeRecord = [&](int x, int y, int picture) {
        constexpr int noButtons = 0;
        writer.int32(noButtons);
        for (const int value : {x, y, picture, 0}) {
            writer.int16(value);
        }
    };
    writeRecord(map.sector - 1, map.wave - 1, recordCount);
    for (int record = 1; record < recordCount; ++record) {
        writeRecord(startX, startY, levelFlight);
    }
    return writer.take();
}

} // namespace raptor
