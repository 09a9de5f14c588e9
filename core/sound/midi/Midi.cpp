#include "core/sound/midi/Midi.h"

#include "core/base/ByteReader.h"
#include "core/base/Error.h"
#include "core/base/Signature.h"
#include "core/base/Stop.h"
#include "core/format/VariableLength.h"
#include "core/sound/Riff.h"
#include "core/sound/midi/DrumParts.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace raptor {
namespace {

constexpr std::uint8_t sysExStatus = 0xF0;
constexpr std::uint8_t escapeStatus = 0xF7;
constexpr std::uint8_t metaStatus = 0xFF;
constexpr std::uint8_t textMeta = 0x01;
constexpr std::uint8_t portMeta = 0x21;
constexpr std::uint8_t endOfTrackMeta = 0x2F;
constexpr std::uint8_t tempoMeta = 0x51;
constexpr std::int64_t longestDelta = 0x0FFFFFFF;

/// Reads one track into the file. Its reader spans the file up to the track's end, so that errors name true places.
class TrackReader {
public:
    TrackReader(ByteView upToEnd, std::size_t start, MidiFile& file) : reader_(upToEnd), file_(file) {
        reader_.seek(start);
    }

    /// Returns false if the last event is unfinished.
    bool read() {
        try {
            while (!ended_ && !reader_.atEnd()) {
                throwIfStopped();
                readEvent();
                file_.endTime = std::max(file_.endTime, time_);
            }
            return true;
        } catch (const Unfinished&) {
            return false;
        }
    }

private:
    struct Unfinished {};

    ByteView take(std::size_t count) {
        if (count > reader_.remaining()) {
            throw Unfinished{};
        }
        return reader_.bytes(count);
    }

    std::uint8_t byte() { return take(1)[0]; }

    [[noreturn]] void failAtLastByte(std::string_view cause) const {
        ByteReader::failAt(reader_.position() - 1, cause);
    }

    std::uint8_t dataByte() {
        const std::uint8_t value = byte();
        if (value >= 0x80) {
            failAtLastByte(fmt::format("status {:02X} stands where a data byte is due", value));
        }
        return value;
    }

    std::uint32_t variableLength() {
        std::uint32_t value = 0;
        for (int digits = 0; digits < 4; ++digits) {
            const std::uint8_t digit = byte();
            value = value << 7 | (digit & 0x7F);
            if (digit < 0x80) {
                return value;
            }
        }
        failAtLastByte("a variable-length number has more than four bytes");
    }

    void readEvent() {
        time_ += variableLength();
        const std::uint8_t first = byte();
        if (first < 0x80) {
            if (status_ == 0) {
                failAtLastByte("a data byte has no status to repeat");
            }
            readChannelEvent(first);
        } else if (first < sysExStatus) {
            status_ = first;
            readChannelEvent(dataByte());
        } else if (first == sysExStatus || first == escapeStatus) {
            readSysEx();
        } else if (first == metaStatus) {
            readMeta();
        } else {
            failAtLastByte(fmt::format("status {:02X} is not allowed in a MIDI file", first));
        }
    }

    void readChannelEvent(std::uint8_t first) {
        MidiEvent event{time_, static_cast<MidiEventType>(status_ & 0xF0), port_,
                        static_cast<std::uint8_t>(status_ & 15), first};
        if (event.type == MidiEventType::Bend) {
            event.value = dataByte() << 7 | std::exchange(event.number, 0);
        } else if (event.type == MidiEventType::KeyPressure) {
            event.value = dataByte();
        } else if (event.type != MidiEventType::Program && event.type != MidiEventType::ChannelPressure) {
            const int value = byte();
            event.value = std::min(value, 127);
            file_.loweredValues += value > 127 ? 1 : 0;
        }
        file_.events.push_back(event);
    }

    void readSysEx() {
        if (std::optional<MidiEvent> event = eventOfSysEx(take(variableLength()))) {
            event->time = time_;
            event->port = port_;
            file_.events.push_back(*event);
        } else {
            ++file_.skippedSysEx;
        }
    }

    void readMeta() {
        const std::uint8_t kind = byte();
        const ByteView data = take(variableLength());
        if (kind == tempoMeta && data.size() == 3) {
            file_.events.push_back(
                {.time = time_, .type = MidiEventType::Tempo, .value = data[0] << 16 | data[1] << 8 | data[2]});
        } else if (kind == portMeta && data.size() == 1) {
            port_ = data[0];
        }
        ended_ = kind == endOfTrackMeta;
    }

    ByteReader reader_;
    MidiFile& file_;
    std::int64_t time_ = 0;
    std::uint8_t status_ = 0;
    std::uint8_t port_ = 0;
    bool ended_ = false;
};

MidiFile readHeader(ByteReader& reader) {
    reader.skip(4);
    const std::uint32_t size = reader.u32();
    if (size < 6) {
        ByteReader::failAt(4, "this is not a MIDI file: its header is too short");
    }
    if (const int format = reader.u16(); format > 1) {
        ByteReader::failAt(8, format == 2
                                  ? "MIDI format 2 holds separate patterns, not one song; save it as format 0 or 1"
                                  : fmt::format("there is no MIDI format {}", format));
    }
    reader.skip(2);
    MidiFile file{.division = reader.u16()};
    if (file.division >= 0x8000) {
        const int rate = 256 - (file.division >> 8);
        if (rate != 24 && rate != 25 && rate != 29 && rate != 30) {
            ByteReader::failAt(12, fmt::format("SMPTE time has no rate of {} frames a second", rate));
        }
        file.framesPerSecond = rate;
        file.division &= 0xFF;
    }
    if (file.division == 0) {
        ByteReader::failAt(12, "the time division is zero ticks");
    }
    reader.skip(size - 6);
    return file;
}

MidiFile decodeBareMidi(ByteView data) {
    if (!hasTag(data, "MThd")) {
        throw Error("this is not a MIDI file: it does not start with MThd");
    }
    ByteReader reader(data, std::endian::big);
    MidiFile file = readHeader(reader);
    while (reader.remaining() >= 8) {
        const bool isTrack = hasTag(reader.bytes(4), "MTrk");
        const std::size_t size = reader.u32();
        const std::size_t start = reader.position();
        const bool fits = size <= reader.remaining();
        reader.skip(fits ? size : reader.remaining());
        if (isTrack && (!TrackReader(data.first(reader.position()), start, file).read() || !fits)) {
            ++file.damagedTracks;
        }
    }
    std::ranges::stable_sort(file.events, {}, &MidiEvent::time);
    return file;
}

void writeDelta(ByteWriter& track, std::int64_t delta) {
    for (; delta > longestDelta; delta -= longestDelta) {
        writeVariableLength(track, longestDelta);
        track.bytes(Bytes{metaStatus, textMeta, 0});
    }
    writeVariableLength(track, std::max<std::int64_t>(delta, 0));
}

void writeEvent(ByteWriter& track, const MidiEvent& event) {
    if (event.type == MidiEventType::Tempo) {
        track.bytes(Bytes{metaStatus, tempoMeta, 3});
        track.int8(event.value >> 16);
        track.int16(event.value);
        return;
    }
    track.int8(static_cast<int>(event.type) | event.channel);
    track.int8(event.type == MidiEventType::Bend ? event.value & 0x7F : event.number);
    if (event.type != MidiEventType::Program && event.type != MidiEventType::ChannelPressure) {
        track.int8(event.type == MidiEventType::Bend ? event.value >> 7 : event.value);
    }
}

} // namespace

bool hasMidiSignature(ByteView data) {
    return hasTag(data, "MThd") || isRiff(data, "RMID");
}

MidiFile decodeMidi(ByteView data) {
    if (!isRiff(data, "RMID")) {
        return decodeBareMidi(data);
    }
    const std::optional<RiffChunk> chunk = findRiffChunk(data, "data");
    if (!chunk) {
        throw Error("this is not a MIDI file: the RMID wrapper has no data chunk");
    }
    return within("data chunk", [&] { return decodeBareMidi(chunk->data); });
}

Bytes encodeMidi(const MidiFile& file) {
    ByteWriter track(std::endian::big);
    std::int64_t time = 0;
    for (const MidiEvent& event : file.events) {
        writeDelta(track, event.time - std::exchange(time, event.time));
        writeEvent(track, event);
    }
    writeDelta(track, file.endTime - time);
    track.bytes(Bytes{metaStatus, endOfTrackMeta, 0});

    ByteWriter writer(std::endian::big);
    writer.text("MThd");
    writer.int32(6);
    writer.int16(0);
    writer.int16(1);
    writer.int16(-256 * file.framesPerSecond + file.division);
    writer.text("MTrk");
    writer.int32(static_cast<std::int64_t>(track.size()));
    writer.bytes(track.take());
    return writer.take();
}

} // namespace raptor
