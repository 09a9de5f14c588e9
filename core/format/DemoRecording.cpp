#include "core/format/DemoRecording.h"

#include "core/base/ByteReader.h"
#include "core/base/ByteWriter.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace raptor {
namespace {

constexpr std::size_t recordBytes = 12;
constexpr std::size_t countOffset = 8;

RecordedFrame readRecord(ByteReader& reader) {
    RecordedFrame record;
    std::ranges::copy(reader.bytes(record.buttons.size()), record.buttons.begin());
    record.x = reader.i16();
    record.y = reader.i16();
    record.bankPicture = reader.i16();
    reader.skip(2);
    return record;
}

void writeRecord(ByteWriter& writer, const RecordedFrame& record) {
    writer.bytes(record.buttons);
    for (const int value : {record.x, record.y, record.bankPicture, 0}) {
        writer.int16(value);
    }
}

} // namespace

DemoRecording decodeDemoRecording(ByteView data) {
    ByteReader reader(data);
    // The header is a record too, and is counted.
    const RecordedFrame header = readRecord(reader);
    const int count = header.bankPicture;
    const std::size_t present = data.size() / recordBytes;
    if (count < 1 || std::cmp_greater(count, present)) {
        ByteReader::failAt(countOffset, fmt::format("the header counts {} records, but there are {}", count, present));
    }
    if (header.x < 0 || header.y < 0) {
        ByteReader::failAt(header.buttons.size(), "the sector or the wave is negative");
    }
    DemoRecording recording{.sector = header.x + 1, .wave = header.y + 1};
    std::generate_n(std::back_inserter(recording.frames), count - 1, [&] { return readRecord(reader); });
    return recording;
}

Bytes encodeDemoRecording(const DemoRecording& recording) {
    ByteWriter writer;
    writeRecord(writer, {{}, recording.sector - 1, recording.wave - 1, countOf(recording.frames) + 1});
    for (const RecordedFrame& frame : recording.frames) {
        writeRecord(writer, frame);
    }
    return writer.take();
}

} // namespace raptor
