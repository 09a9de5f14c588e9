#include "core/sound/midi/ScoreBuilder.h"

#include <algorithm>
#include <utility>

namespace raptor {

void ScoreBuilder::advanceTo(Tick tick) {
    if (tick > tick_) {
        ++tick_;
        for (const auto& [channel, key] : std::exchange(waiting_, {})) {
            cut(channel, key);
        }
        tick_ = tick;
    }
}

void ScoreBuilder::add(MusEvent event) {
    if (event.type == MusEventType::Strike) {
        Key& key = keys_.at(event.channel).at(event.number);
        if (key.releaseWaits) {
            cut(event.channel, event.number);
        }
        key = {.sounding = true, .struck = tick_};
        afterLastStrike_ = tick_ + 1;
    }
    event.tick = tick_;
    events_.push_back(event);
}

void ScoreBuilder::release(int channel, int key) {
    Key& state = keys_.at(channel).at(key);
    if (!state.sounding || state.struck < tick_) {
        cut(channel, key);
    } else if (!std::exchange(state.releaseWaits, true)) {
        waiting_.emplace_back(channel, key);
    }
}

void ScoreBuilder::cut(int channel, int key) {
    const Key state = std::exchange(keys_.at(channel).at(key), {});
    if (state.releaseWaits) {
        std::erase(waiting_, std::pair(channel, key));
    }
    if (state.sounding) {
        events_.push_back(MusEvent::release(tick_, channel, key));
    }
}

Song ScoreBuilder::finish(Tick end) {
    advanceTo(std::max(end, afterLastStrike_));
    for (int channel = 0; channel < musChannelCount; ++channel) {
        for (int key = 0; key < keyCount; ++key) {
            cut(channel, key);
        }
    }
    return {.events = std::move(events_), .length = tick_};
}

} // namespace raptor
