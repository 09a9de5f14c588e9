#include "core/format/Mus.h"

#include "core/base/ByteReader.h"
#include "core/base/Error.h"
#include "core/base/Signature.h"
#include "core/format/InstrumentBank.h"
#include "core/format/MusFaults.h"
#include "core/format/MusScore.h"
#include "core/format/VariableLength.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

namespace raptor {
namespace {

using enum MusEventType;

constexpr int listedDrumBase = 100;

std::uint8_t byteOf(int value, int highest, std::string_view what) {
    if (value < 0 || value > highest) {
        throw Error(fmt::format("{} {} is outside 0 to {}", what, value, highest));
    }
    return static_cast<std::uint8_t>(value);
}

MusEvent makeEvent(Tick tick, MusEventType type, int channel, std::uint8_t number,
                   std::optional<std::uint8_t> value = std::nullopt) {
    return {tick, type, byteOf(channel, musChannelCount - 1, "channel"), number, value};
}

void writeEvent(ByteWriter& writer, const MusEvent& event, Tick delay) {
    writer.int8((delay > 0 ? 0x80 : 0) | static_cast<int>(event.type) << 4 | event.channel);
    const bool hasVelocity = event.type == Strike && event.value;
    if (event.type != Undefined5 && event.type != Undefined7) {
        writer.int8(event.number | (hasVelocity ? 0x80 : 0));
    }
    if (hasVelocity || event.type == Controller) {
        writer.int8(event.value.value_or(0));
    }
    if (delay > 0) {
        writeVariableLength(writer, delay);
    }
}

Bytes encodeScore(const Song& song) {
    ByteWriter writer;
    std::array<std::optional<std::uint8_t>, musChannelCount> velocities;
    for (std::size_t i = 0; i < song.events.size(); ++i) {
        MusEvent event = song.events[i];
        if (event.type == Strike && event.value &&
            std::exchange(velocities.at(event.channel), event.value) == event.value) {
            event.value.reset();
        }
        writeEvent(writer, event, (i + 1 < song.events.size() ? song.events[i + 1].tick : song.length) - event.tick);
    }
    writer.int8(static_cast<int>(End) << 4);
    return writer.take();
}

struct Usage {
    std::set<int> instruments;
    int melodicChannels = 0;
};

Usage usageOf(const Song& song) {
    Usage usage;
    std::array<int, musChannelCount> programs{};
    for (const MusEvent& event : song.events) {
        if (event.sets(MusControl::Program)) {
            programs.at(event.channel) = event.value.value_or(0);
        } else if (event.type == Strike && event.channel != drumChannel) {
            usage.instruments.insert(programs.at(event.channel));
            usage.melodicChannels = std::max(usage.melodicChannels, event.channel + 1);
        } else if (event.type == Strike && drumInstrument(event.number)) {
            usage.instruments.insert(listedDrumBase + event.number);
        }
    }
    return usage;
}

void putInPlayingOrder(Song& song) {
    std::ranges::stable_sort(song.events, {}, &MusEvent::tick);
    // A delay can only follow an event.
    if (song.events.empty() || song.events.front().tick > 0) {
        song.events.insert(song.events.begin(), MusEvent::bend(0, 0, noBend));
    }
    if (song.events.front().tick < 0) {
        throw Error("an event comes before the start of the song");
    }
    song.length = std::max(song.length, song.events.back().tick);
}

} // namespace

MusEvent MusEvent::strike(Tick tick, int channel, int key, int velocity) {
    return makeEvent(tick, Strike, channel, byteOf(key, keyCount - 1, "key"), byteOf(velocity, 255, "velocity"));
}

MusEvent MusEvent::release(Tick tick, int channel, int key) {
    return makeEvent(tick, Release, channel, byteOf(key, keyCount - 1, "key"));
}

MusEvent MusEvent::bend(Tick tick, int channel, int amount) {
    return makeEvent(tick, Bend, channel, byteOf(amount, 255, "bend"));
}

MusEvent MusEvent::controller(Tick tick, int channel, MusControl control, int value) {
    return makeEvent(tick, Controller, channel, static_cast<std::uint8_t>(control), byteOf(value, 255, "value"));
}

MusEvent MusEvent::program(Tick tick, int channel, int program) {
    return controller(tick, channel, MusControl::Program, program);
}

MusEvent MusEvent::system(Tick tick, int channel, MusControl control) {
    return makeEvent(tick, System, channel, static_cast<std::uint8_t>(control));
}

int transposedKey(int key, int semitones) {
    constexpr int octave = 12;
    key += semitones;
    while (key < 0 || key >= keyCount) {
        key += key < 0 ? octave : -octave;
    }
    return key;
}

bool hasMusSignature(ByteView data) {
    return hasTag(data, musSignature);
}

Song decodeMus(ByteView data) {
    MusScore score = readMusScore(data);
    if (score.ending == ScoreEnding::DelayTooLong) {
        ByteReader::failAt(score.endPosition, "a pause is too long for the game's counter");
    }
    return std::move(score.song);
}

Song withChannelsDeclared(Song song) {
    song.declaredChannels = std::max(song.declaredChannels, usageOf(song).melodicChannels);
    return song;
}

Bytes encodeMus(Song song) {
    putInPlayingOrder(song);
    const Bytes score = encodeScore(song);
    const Usage usage = usageOf(song);
    const std::size_t offset = musHeaderSize + 2 * usage.instruments.size();
    if (offset + score.size() > maxMusBytes) {
        throw Error(fmt::format("the song would take {} bytes, and the game allows {}; shorten it, remove a channel, "
                                "or thin out its bends and controllers",
                                offset + score.size(), maxMusBytes));
    }

    ByteWriter writer;
    writer.text(musSignature);
    writer.int16(countOf(score));
    writer.int16(static_cast<int>(offset));
    writer.int16(std::max(song.declaredChannels, usage.melodicChannels));
    writer.int16(0);
    writer.int16(countOf(usage.instruments));
    writer.int16(0);
    for (const int instrument : usage.instruments) {
        writer.int16(instrument);
    }
    writer.bytes(score);

    Bytes file = writer.take();
    if (const auto faults = findMusFaults(file); !faults.empty() && faults.front().isHarmful()) {
        throw Error(faults.front().message);
    }
    return file;
}

} // namespace raptor
