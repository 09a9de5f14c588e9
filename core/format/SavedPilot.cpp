#include "core/format/SavedPilot.h"

#include "core/base/ByteReader.h"
#include "core/base/ByteWriter.h"
#include "core/base/Error.h"
#include "core/format/Cipher.h"

#include <fmt/format.h>

#include <algorithm>

namespace raptor {
namespace {

constexpr std::string_view pilotKey = "CASTLE";
constexpr std::size_t pilotHeaderBytes = 88;
constexpr std::size_t possessionBytes = 24;
constexpr std::size_t pilotNameBytes = 20;
constexpr std::size_t callsignBytes = 12;
constexpr int mostPossessions = 20;

std::string readPaddedText(ByteReader& reader, std::size_t size) {
    const ByteView text = reader.bytes(size);
    return {text.begin(), std::ranges::find(text, 0)};
}

void writePaddedText(ByteWriter& writer, std::string_view text, std::size_t size) {
    if (text.size() >= size) {
        throw Error(fmt::format("\"{}\" is longer than the {} characters that a pilot has room for", text, size - 1));
    }
    writer.text(text);
    writer.bytes(Bytes(size - text.size()));
}

void writePilotWords(ByteWriter& writer, std::span<const std::int32_t> words) {
    for (const std::int32_t word : words) {
        writer.int32(word);
    }
}

Possession decodePossession(ByteView stored) {
    const Bytes plain = decipher(stored, pilotKey);
    ByteReader reader(plain);
    Possession possession;
    reader.skip(8);
    possession.amount = reader.i32();
    possession.kind = reader.i32();
    reader.skip(4);
    possession.isEquipped = reader.i32() != 0;
    return possession;
}

} // namespace

SavedPilot decodeSavedPilot(ByteView data) {
    ByteReader file(data);
    const Bytes plain = decipher(file.bytes(pilotHeaderBytes), pilotKey);
    ByteReader header(plain);
    SavedPilot pilot;
    pilot.name = readPaddedText(header, pilotNameBytes);
    pilot.callsign = readPaddedText(header, callsignBytes);
    pilot.portrait = header.i32();
    pilot.credits = header.u32();
    pilot.special = header.i32();
    pilot.sector = header.i32();
    std::ranges::generate(pilot.waves, [&] { return header.i32(); });
    const std::size_t countPlace = header.position();
    const int count = header.i32();
    if (count < 0 || count > mostPossessions) {
        ByteReader::failAt(countPlace, fmt::format("a pilot cannot have {} possessions", count));
    }
    std::ranges::generate(pilot.difficulties, [&] { return header.i32(); });
    pilot.isNewTrainee = header.i32() != 0;
    pilot.hasFinishedTraining = header.i32() != 0;
    for (int number = 0; number < count; ++number) {
        pilot.possessions.push_back(decodePossession(file.bytes(possessionBytes)));
    }
    return pilot;
}

Bytes encodeSavedPilot(const SavedPilot& pilot) {
    if (countOf(pilot.possessions) > mostPossessions) {
        throw Error(fmt::format("a pilot cannot have {} possessions", pilot.possessions.size()));
    }
    ByteWriter header;
    writePaddedText(header, pilot.name, pilotNameBytes);
    writePaddedText(header, pilot.callsign, callsignBytes);
    header.int32(pilot.portrait);
    header.int32(pilot.credits);
    header.int32(pilot.special);
    header.int32(pilot.sector);
    writePilotWords(header, pilot.waves);
    header.int32(countOf(pilot.possessions));
    writePilotWords(header, pilot.difficulties);
    header.int32(pilot.isNewTrainee ? 1 : 0);
    header.int32(pilot.hasFinishedTraining ? 1 : 0);

    ByteWriter file;
    file.bytes(encipher(header.take(), pilotKey));
    for (const Possession& possession : pilot.possessions) {
        ByteWriter record;
        writePilotWords(record, std::array{0, 0, possession.amount, possession.kind, 0, possession.isEquipped ? 1 : 0});
        file.bytes(encipher(record.take(), pilotKey));
    }
    return file.take();
}

} // namespace raptor
