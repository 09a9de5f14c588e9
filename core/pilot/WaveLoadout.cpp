#include "core/pilot/WaveLoadout.h"

#include "core/project/Bank.h"
#include "core/project/Campaign.h"
#include "core/sim/Hold.h"

#include <limits>

namespace raptor {
namespace {

// How much of what a level offers the regular pilot gets, in percent. It gets all of a boss's reward.
constexpr std::array<int, difficulties.size()> enemyShares{80, 77, 70, 64};
constexpr int tileShare = 65;
constexpr int moneyPickupShare = 95;

/// What goes on energy and lost weapons after each wave.
constexpr int repairBill = 30'000;
constexpr std::array shoppingList{Gear::PlasmaCannon, Gear::MicroMissiles, Gear::PhaseShield, Gear::PhaseShield,
                                  Gear::PhaseShield};

struct Spoils {
    std::int64_t credits = 0;
    std::vector<Gear> weapons;
};

Spoils spoilsOf(const Banks& banks, const Level& level, Difficulty difficulty) {
    const int enemyShare = enemyShares[static_cast<std::size_t>(difficulty)];
    Spoils spoils;
    std::int64_t hundredths = 0;
    for (const SpawnGroup& group : level.groups) {
        for (const Actor& actor : group.actors) {
            const EnemyType* type = isGateOpen(actor.gate, difficulty, false) ? banks.type(typeOf(actor)) : nullptr;
            if (!type) {
                continue;
            }
            hundredths += std::int64_t{type->money} * (type->bossflag != 0 ? 100 : enemyShare);
            const std::optional<Gear> drop = dropOf(*type);
            if (drop && isMoney(*drop)) {
                hundredths += std::int64_t{factsOf(*drop).credits} * moneyPickupShare;
            } else if (drop && numberOf(*drop) < weaponCount && drop != Gear::Megabomb) {
                // A megabomb is spent on the wave's own boss.
                spoils.weapons.push_back(*drop);
            }
        }
    }
    for (const Cell cell : level.cells) {
        if (banks.isDestructible(cell)) {
            hundredths += std::int64_t{banks.tileRecord(cell)->bounty} * tileShare;
        }
    }
    spoils.credits = hundredths / 100;
    return spoils;
}

} // namespace

Loadout waveLoadout(const Project& project, std::string_view map, Difficulty difficulty) {
    const MapSlot slot = parseMapName(map).value_or(MapSlot{});
    const Banks banks(project);
    // A new pilot's credits just pay for full energy.
    Loadout loadout{.energy = fullEnergy};
    const auto isNew = [&](Gear gear) { return std::ranges::count(loadout.items, gear) == 0; };
    std::int64_t budget = 0;
    for (const MapEntry& earlier : listMaps(project)) {
        const Level* level = project.item(earlier.id)->level();
        if (earlier.slot >= slot || !level) {
            continue;
        }
        const Spoils spoils = spoilsOf(banks, *level, difficulty);
        budget = std::max<std::int64_t>(budget + spoils.credits - repairBill, 0);
        for (const Gear weapon : spoils.weapons) {
            if (isNew(weapon) && (!factsOf(weapon).needsRegistration || isRegistered(project))) {
                loadout.items.push_back(weapon);
            }
        }
    }
    for (const Gear ware : shoppingList) {
        if (factsOf(ware).credits <= budget && (ware == Gear::PhaseShield || isNew(ware))) {
            budget -= factsOf(ware).credits;
            loadout.items.push_back(ware);
        }
    }
    loadout.credits = static_cast<std::uint32_t>(std::min<std::int64_t>(budget, std::numeric_limits<int>::max()));
    return loadout;
}

std::int64_t expectedEarnings(const Project& project, const Level& level, Difficulty difficulty) {
    return spoilsOf(Banks(project), level, difficulty).credits;
}

} // namespace raptor
