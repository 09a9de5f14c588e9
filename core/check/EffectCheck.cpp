#include "core/check/Validators.h"
#include "core/format/SoundEffect.h"
#include "core/project/ItemReference.h"
#include "core/project/Sounds.h"

#include <fmt/format.h>

#include <algorithm>

namespace raptor::check {

std::vector<Problem> checkEffects(const Project& project) {
    std::vector<Problem> problems;
    for (const SoundEntry& effect : listEffects(project)) {
        const ByteView data = project.item(effect.id)->bytes();
        if (const auto fault = effectLengthFault(std::min(statedEffectSamples(data), data.size()))) {
            problems.push_back({.code = "long-effect",
                                .severity = Severity::Error,
                                .item = referenceTo(project, effect.id),
                                .message = fmt::format("Trim or replace this effect: {}.", *fault),
                                .itemId = effect.id});
        }
    }
    return problems;
}

} // namespace raptor::check
