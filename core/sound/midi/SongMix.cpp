#include "core/sound/midi/SongMix.h"

#include "core/base/Error.h"
#include "core/format/InstrumentBank.h"
#include "core/sound/midi/SongRewriting.h"
#include "core/sound/opl/PlayOptions.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace raptor {
namespace {

void requireValid(const ChannelMix& mix, int channel) {
    const auto requireWithin = [](std::string_view what, int value, int least, int most) {
        if (value < least || value > most) {
            throw Error(fmt::format("the {} is {}, and must be from {} to {}", what, value, least, most));
        }
    };
    if (channel == drumChannel && (mix.instrument || mix.transposition != 0)) {
        throw Error("the drums take no instrument or transposition, because each key is another drum");
    }
    requireWithin("instrument", mix.instrument.value_or(0), 0, programCount - 1);
    requireWithin("volume", mix.volume, 0, ChannelMix::maxVolume);
    requireWithin("transposition", mix.transposition, -ChannelMix::maxTransposition, ChannelMix::maxTransposition);
}

/// Factors for a channel's velocities and for its volume.
struct ChannelGains {
    double velocity = 1;
    double volume = 1;
};

/// The most that leaves the loudest in range, so that accents and fades keep their shape.
ChannelGains roomOf(const Song& song, int channel) {
    int velocity = 1;
    int volume = 1;
    bool hasVolume = false;
    for (const MusEvent& event : song.events) {
        if (event.channel == channel && event.type == MusEventType::Strike) {
            velocity = std::max<int>(velocity, event.value.value_or(0));
            volume = std::max(volume, hasVolume ? 0 : startVolume);
        } else if (event.channel == channel && event.sets(MusControl::Volume)) {
            volume = std::max<int>(volume, event.value.value_or(0));
            hasVolume = true;
        }
    }
    const auto roomAbove = [](int loudest) { return std::max(1.0, static_cast<double>(fullVolume) / loudest); };
    return {roomAbove(velocity), roomAbove(volume)};
}

/// Velocities go first, because the game's fade-in and master volume override a channel's volume.
ChannelGains gainsFor(const Song& song, int channel, int percent) {
    const double wanted = percent / 100.0;
    if (percent <= 100) {
        return {.velocity = wanted};
    }
    const ChannelGains room = roomOf(song, channel);
    return {std::min(wanted, room.velocity), std::clamp(wanted / room.velocity, 1.0, room.volume)};
}

/// A velocity of 0 is a release, so 0 stays 0 and nothing else becomes it.
std::uint8_t scaledLevel(int level, double gain) {
    return static_cast<std::uint8_t>(level == 0 ? 0 : std::max(1L, std::lround(level * gain)));
}

MusEvent mixedEvent(MusEvent event, const ChannelMix& mix, ChannelGains gains) {
    if (event.type == MusEventType::Strike || event.type == MusEventType::Release) {
        event.number = static_cast<std::uint8_t>(transposedKey(event.number, mix.transposition));
        if (event.value) {
            event.value = scaledLevel(*event.value, gains.velocity);
        }
    } else if (event.sets(MusControl::Volume)) {
        event.value = scaledLevel(event.value.value_or(0), gains.volume);
    } else if (event.sets(MusControl::Program) && mix.instrument) {
        event.value = static_cast<std::uint8_t>(*mix.instrument);
    }
    return event;
}

} // namespace

Song withMix(const Song& song, const SongMix& mix) {
    if (mix == SongMix{}) {
        return song;
    }
    const Song safe = withSafeEvents(song);
    std::array<ChannelGains, musChannelCount> gains;
    for (int channel = 0; channel < musChannelCount; ++channel) {
        within(fmt::format("channel {}", channel), [&] { requireValid(mix[channel], channel); });
        gains[channel] = gainsFor(safe, channel, mix[channel].volume);
    }

    Song mixed{.length = safe.length, .declaredChannels = safe.declaredChannels};
    ChannelSet hasVolume;
    for (const MusEvent& event : safe.events) {
        const int channel = event.channel;
        if (mix[channel].removed) {
            continue;
        }
        // The volume that a song starts with has no event to scale.
        if (event.type == MusEventType::Strike && gains[channel].volume > 1 && !hasVolume[channel]) {
            mixed.events.push_back(MusEvent::controller(event.tick, channel, MusControl::Volume,
                                                        scaledLevel(startVolume, gains[channel].volume)));
        }
        if (event.type == MusEventType::Strike || event.sets(MusControl::Volume)) {
            hasVolume.set(channel);
        }
        mixed.events.push_back(mixedEvent(event, mix[channel], gains[channel]));
    }
    return withChannelsDeclared(std::move(mixed));
}

int volumeRoomOf(const Song& song, int channel) {
    const ChannelGains room = roomOf(song, channel);
    return static_cast<int>(std::lround(std::min<double>(100 * room.velocity * room.volume, ChannelMix::maxVolume)));
}

} // namespace raptor
