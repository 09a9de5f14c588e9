#include "core/format/MusScore.h"

#include "core/base/ByteReader.h"
#include "core/base/Error.h"
#include "core/base/Stop.h"

namespace raptor {
namespace {

constexpr std::uint8_t highBit = 0x80;
constexpr Tick delayLimit = Tick{1} << 31;

/// Returns false if the data ends first.
bool readOperands(ByteReader& reader, MusEvent& event) {
    using enum MusEventType;
    if (event.type == Undefined5 || event.type == Undefined7) {
        return true;
    }
    if (reader.atEnd()) {
        return false;
    }
    const std::uint8_t first = reader.u8();
    event.number = event.type == Release || event.type == Strike ? first & 0x7F : first;
    if (event.type == Controller || (event.type == Strike && (first & highBit) != 0)) {
        if (reader.atEnd()) {
            return false;
        }
        event.value = reader.u8();
    }
    return true;
}

/// Nothing if the data ends first. It gives up at the limit.
std::optional<Tick> readDelay(ByteReader& reader) {
    Tick delay = 0;
    while (!reader.atEnd()) {
        const std::uint8_t digit = reader.u8();
        delay = delay << 7 | (digit & 0x7F);
        if ((digit & highBit) == 0 || delay >= delayLimit) {
            return delay;
        }
    }
    return std::nullopt;
}

ScoreEnding readEvents(ByteReader& reader, MusScore& score) {
    while (!reader.atEnd()) {
        throwIfStopped();
        score.endPosition = reader.position();
        const std::uint8_t head = reader.u8();
        const bool waits = (head & highBit) != 0;
        MusEvent event{.tick = score.song.length,
                       .type = static_cast<MusEventType>(head >> 4 & 7),
                       .channel = static_cast<std::uint8_t>(head & 15)};
        if (event.type == MusEventType::End) {
            return waits ? ScoreEnding::WaitingEndEvent : ScoreEnding::EndEvent;
        }
        if (!readOperands(reader, event)) {
            return ScoreEnding::CutShort;
        }
        score.song.events.push_back(event);
        score.positions.push_back(score.endPosition);

        const std::optional<Tick> delay = waits ? readDelay(reader) : 0;
        if (!delay) {
            return ScoreEnding::CutShort;
        }
        if (*delay >= delayLimit) {
            return ScoreEnding::DelayTooLong;
        }
        score.song.length += *delay;
    }
    score.endPosition = reader.position();
    return ScoreEnding::NoEndEvent;
}

} // namespace

MusScore readMusScore(ByteView data) {
    if (!hasMusSignature(data)) {
        throw Error("this is not a MUS song: it lacks the MUS signature");
    }
    if (data.size() < musHeaderSize) {
        throw Error("the song is cut short inside its header");
    }
    ByteReader reader(data);
    reader.skip(musSignature.size());
    const std::size_t length = reader.u16();
    const std::size_t offset = reader.u16();
    MusScore score{.song = {.declaredChannels = reader.u16()}, .statedEnd = offset + length};
    if (offset > data.size()) {
        score.ending = ScoreEnding::StartsOutside;
        score.endPosition = 6;
    } else {
        reader.seek(offset);
        score.ending = readEvents(reader, score);
    }
    return score;
}

} // namespace raptor
