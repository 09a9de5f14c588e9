#pragma once

#include "core/sim/Flight.h"
#include "widgets/shared/playback/AudioPlayer.h"

namespace raptor {

/// The song and the effects of a flight that is being played or replayed. It falls silent when it is destroyed.
class FlightSound : public QObject {
public:
    explicit FlightSound(AudioPlayer& audio) : audio_(audio) {}

    /// From the flight's frame on. A map without a song gives only the effects.
    void start(const Flight& flight, std::string_view map);
    /// Call it once for each frame.
    void hear(const Flight& flight);
    void stop() { audio_.stop(this); }

private:
    AudioPlayer& audio_;
    bool mourns_ = false;
};

} // namespace raptor
