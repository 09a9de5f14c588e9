#include "core/sound/midi/SongRewriting.h"

#include "core/base/Stop.h"
#include "core/format/InstrumentBank.h"
#include "core/sound/midi/ScoreBuilder.h"

#include <algorithm>
#include <utility>

namespace raptor {
namespace {

class EventMender {
    using enum MusControl;

public:
    Song mend(const Song& song) {
        for (const MusEvent& event : song.events) {
            throwIfStopped();
            switch (event.type) {
            case MusEventType::Strike: strike(event); break;
            case MusEventType::System:
            case MusEventType::Controller: control(event); break;
            case MusEventType::Release:
            case MusEventType::Bend: events_.push_back(event); break;
            default: break;
            }
        }
        return {std::move(events_), song.length, song.declaredChannels};
    }

private:
    struct Channel {
        bool hasProgram = false;
        std::uint8_t velocity = 0;
    };

    void strike(MusEvent event) {
        Channel& channel = channels_.at(event.channel);
        if (event.value) {
            event.value = channel.velocity = std::min<std::uint8_t>(*event.value, 127);
        }
        if (event.channel != drumChannel && !std::exchange(channel.hasProgram, true)) {
            events_.push_back(MusEvent::program(event.tick, event.channel, 0));
        }
        events_.push_back(event);
    }

    /// The game gives some numbers a meaning in the wrong type of event too.
    void control(const MusEvent& event) {
        Channel& channel = channels_.at(event.channel);
        const MusControl control = event.control();
        const bool isController = event.type == MusEventType::Controller;
        const int value = event.value.value_or(0);
        if (control == Program) {
            channel.hasProgram = true;
            events_.push_back(MusEvent::program(event.tick, event.channel, value % programCount));
        } else if (control == Volume || control == Pan || (isController && control <= SoftPedal)) {
            events_.push_back(MusEvent::controller(event.tick, event.channel, control, value));
        } else if (control == Reset && isController) {
            events_.push_back(MusEvent::system(event.tick, event.channel, NotesOff));
            events_.push_back(MusEvent::controller(event.tick, event.channel, Volume, channel.velocity));
        } else if (control >= SoundsOff && control <= Reset) {
            events_.push_back(MusEvent::system(event.tick, event.channel, control));
        }
    }

    std::array<Channel, musChannelCount> channels_;
    std::vector<MusEvent> events_;
};

} // namespace

Song withSafeEvents(const Song& song) {
    return EventMender().mend(song);
}

Song withHalvedTicks(const Song& song) {
    const auto halved = [](Tick tick) { return (tick + 1) / 2; };
    ScoreBuilder score;
    std::array<std::optional<std::uint8_t>, musChannelCount> velocities;
    for (const MusEvent& event : song.events) {
        throwIfStopped();
        score.advanceTo(halved(event.tick));
        const bool isStrike = event.type == MusEventType::Strike;
        if (isStrike && event.value) {
            velocities.at(event.channel) = event.value;
        }
        if (event.type == MusEventType::Release || (isStrike && velocities.at(event.channel) == 0)) {
            score.release(event.channel, event.number);
        } else {
            score.add(event);
        }
    }
    Song result = score.finish(halved(song.length));
    result.declaredChannels = song.declaredChannels;
    return result;
}

} // namespace raptor
