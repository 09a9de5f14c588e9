#include "core/sound/GameSound.h"

#include "core/base/Error.h"
#include "core/project/Sounds.h"

#include <algorithm>
#include <cmath>

namespace raptor {
namespace {

/// From 8 bits to half of the 16-bit range, which leaves room for the song.
constexpr float effectGain = 128;

} // namespace

GameSound::GameSound(Project project, Chip chip, int rate) : project_(std::move(project)), chip_(chip), rate_(rate) {
    for (const SoundEntry& entry : listEffects(project_)) {
        const auto [place, isFirst] = effects_.try_emplace(toUpperAscii(entry.name));
        try {
            if (isFirst) {
                place->second = decodeSoundEffect(project_.item(entry.id)->bytes());
            }
        } catch (const Error&) {
            continue; // The checker reports it.
        }
    }
}

std::optional<SongPlayer> GameSound::song(std::string_view name, Tick start, bool fadeIn) const {
    const Item* item = project_.item(name);
    if (!item) {
        return std::nullopt;
    }
    try {
        SongPlayer player(decodeMus(item->bytes()), instrumentBankOf(project_),
                          {.chip = chip_, .loop = true, .fadeIn = fadeIn}, rate_);
        if (start > 0) {
            player.seek(start % std::max<Tick>(player.length(), 1));
        }
        return player;
    } catch (const Error&) {
        return std::nullopt;
    }
}

std::optional<GameSound::Voice> GameSound::voiceFor(const EffectRequest& request, bool loops) const {
    const auto found = effects_.find(request.sample);
    if (found == effects_.end() || found->second.samples.empty()) {
        return std::nullopt;
    }
    const float gain = effectGain * static_cast<float>(std::clamp(request.volume, 0, fullVolume)) / fullVolume;
    const auto pan = static_cast<float>(request.pan);
    return Voice{.samples = &found->second.samples,
                 .step = std::exp2((std::clamp(request.pitch, 0, 255) - 128) / 64.0) * found->second.rate / rate_,
                 .left = gain * std::clamp((255 - pan) / 128, 0.0F, 1.0F),
                 .right = gain * std::clamp((pan - 1) / 126, 0.0F, 1.0F),
                 .priority = request.priority,
                 .loops = loops};
}

void GameSound::play(std::span<const EffectRequest> requests) {
    const std::lock_guard lock(mutex_);
    for (const EffectRequest& request : requests) {
        const std::optional<Voice> voice = voiceFor(request, false);
        if (!voice) {
            continue;
        }
        voices_.push_back(*voice);
        if (countOf(voices_) > channelCount) {
            voices_.erase(std::ranges::max_element(voices_, {}, &Voice::priority));
        }
    }
}

void GameSound::setHum(const std::optional<EffectRequest>& hum) {
    const std::lock_guard lock(mutex_);
    if (hum.has_value() != hum_.has_value()) {
        hum_ = hum ? voiceFor(*hum, true) : std::nullopt;
    }
}

void GameSound::addTo(std::span<float> samples) {
    const std::lock_guard lock(mutex_);
    for (Voice& voice : voices_) {
        voice.addTo(samples);
    }
    std::erase_if(voices_, [](const Voice& voice) { return voice.hasEnded(); });
    if (hum_) {
        hum_->addTo(samples);
    }
}

void GameSound::Voice::addTo(std::span<float> mix) {
    const std::size_t count = samples->size();
    const auto levelAt = [&](std::size_t at) {
        return at < count || loops ? static_cast<float>((*samples)[at % count] - SoundEffect::silence) : 0.0F;
    };
    for (std::size_t i = 0; i + 1 < mix.size() && !hasEnded(); i += 2) {
        const auto at = static_cast<std::size_t>(position);
        const float level =
            std::lerp(levelAt(at), levelAt(at + 1), static_cast<float>(position - static_cast<double>(at)));
        mix[i] += level * left;
        mix[i + 1] += level * right;
        position += step;
        if (loops) {
            position = std::fmod(position, static_cast<double>(count));
        }
    }
}

} // namespace raptor
