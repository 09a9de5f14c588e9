#include "widgets/shared/playback/FlightSound.h"

#include "core/project/Campaign.h"

namespace raptor {

void FlightSound::start(const Flight& flight, std::string_view map) {
    const std::optional<MapSlot> slot = parseMapName(map);
    mourns_ = false;
    audio_.playGame(this, flight.mission().project(), slot ? songOf(*slot).value_or("") : "",
                    Tick{flight.frame()} * songTicksPerFrame,
                    flight.mission().options().engine == Engine::Dos ? Chip::Opl2 : Chip::Opl3);
}

void FlightSound::hear(const Flight& flight) {
    std::vector<EffectRequest> requests;
    for (const SoundEvent& sound : flight.log().sounds) {
        requests.push_back(sound.request);
    }
    audio_.playGameEffects(this, requests);
    audio_.setGameHum(this, flight.isBossHumOn());
    if (flight.isDying() && !std::exchange(mourns_, true)) {
        audio_.setGameSong(this, deathSong);
    }
}

} // namespace raptor
