#include "core/sim/MissingForPlay.h"

#include "core/project/Sounds.h"
#include "core/sim/Mission.h"
#include "core/sim/SoundCue.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <utility>

namespace raptor {
namespace {

bool hasData(const Project& project, ItemId id) {
    const Item* item = project.item(id);
    return item && !item->isEmpty();
}

Notes missingPictures(const Project& project, std::optional<MapSlot> slot) {
    Notes notes;
    std::string_view family;
    for (const MissingPicture& picture : missingBuiltInPictures(project, slot)) {
        const std::string words = fmt::format("{} ({}:{})", picture.name, picture.id.archive, picture.id.index);
        if (std::exchange(family, picture.family) != picture.family) {
            notes.push_back(fmt::format("No pictures for {}: {}", family, words));
        } else if (!notes.back().ends_with(words)) {
            notes.back() += ", " + words;
        }
    }
    return notes;
}

} // namespace

std::vector<MissingPicture> missingBuiltInPictures(const Project& project, std::optional<MapSlot> slot) {
    std::vector<MissingPicture> missing;
    const auto check = [&](std::string_view family, std::span<const BuiltInPictures> members) {
        for (int member = 0; member < countOf(members); ++member) {
            const auto& [first, count, name] = members[member];
            ItemId id = first;
            while (id < first + count && hasData(project, id)) {
                ++id.index;
            }
            if (id < first + count) {
                missing.push_back({family, name.empty() ? factsOf(static_cast<Gear>(member)).name : name, id});
            }
        }
    };
    check("the player", std::array{isNightWave(slot) ? builtin::nightShip : builtin::ship});
    check("the player's shots", builtin::playerShots);
    check("enemy shots", builtin::enemyShots);
    check("pickups", builtin::pickups);
    check("explosions and smoke", builtin::effects);
    check("glows", builtin::glows);
    check("the display", builtin::display);
    return missing;
}

Notes missingForPlay(const Project& project, std::optional<MapSlot> slot) {
    std::set<std::string_view> samples(monkeySamples().begin(), monkeySamples().end());
    samples.insert(bossHum.sample);
    for (const CueRules& rules : cueRules()) {
        samples.insert(rules.request.sample);
    }
    std::erase_if(samples, [&](std::string_view sample) {
        const std::optional<ItemId> marker = project.locate(sample);
        return marker && hasData(project, *marker + digitalEffectDistance);
    });
    Notes notes = missingPictures(project, slot);
    if (!samples.empty()) {
        notes.push_back(fmt::format("No sound for: {}", fmt::join(samples, ", ")));
    }
    return notes;
}

bool lacksBuiltInPictures(const Project& project, std::optional<MapSlot> slot) {
    return !missingPictures(project, slot).empty();
}

} // namespace raptor
