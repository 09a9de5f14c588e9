#include "core/sound/midi/MidiClock.h"

#include "core/base/Error.h"
#include "core/sound/midi/MidiControllers.h"

#include <algorithm>

namespace raptor {

MidiClock::MidiClock(const MidiFile& file)
    : followsTempo_(file.framesPerSecond == 0), numerator_(midi::defaultTempo),
      denominator_(std::int64_t{1000000} * file.division) {
    if (!followsTempo_) {
        const bool dropFrame = file.framesPerSecond == 29;
        numerator_ = dropFrame ? 1001 : 1;
        denominator_ = std::int64_t{dropFrame ? 30000 : file.framesPerSecond} * file.division;
    }
}

Tick MidiClock::advanceTo(std::int64_t time) {
    constexpr std::int64_t longestSeconds = (std::int64_t{1} << 31) / ticksPerSecond - 1;
    // Small enough that its product with a 24-bit tempo fits.
    constexpr std::int64_t longestStep = std::int64_t{1} << 32;
    while (time_ < time) {
        const std::int64_t step = std::min(time - time_, longestStep);
        time_ += step;
        fraction_ += step * numerator_;
        seconds_ += fraction_ / denominator_;
        fraction_ %= denominator_;
        if (seconds_ > longestSeconds) {
            throw Error("the song is too big: it lasts for more than 355 days, past what the game can count");
        }
    }
    return seconds_ * ticksPerSecond + (2 * fraction_ * ticksPerSecond + denominator_) / (2 * denominator_);
}

void MidiClock::setTempo(int tempo) {
    if (followsTempo_ && tempo > 0) {
        numerator_ = tempo;
    }
}

} // namespace raptor
