#include "core/sim/Gear.h"

#include "core/format/EnemyFields.h"

#include <algorithm>

namespace raptor {
namespace {

std::array<GearFacts, gearCount> listGear() {
    std::array<GearFacts, gearCount> facts{{
        {.credits = 12'000},
        {.credits = 78'800},
        {.credits = 175'600},
        {.credits = 145'200, .selectKey = '1'},
        {.credits = 250'650, .selectKey = '2'},
        {.credits = 512'850, .needsRegistration = true, .selectKey = '3'},
        {.credits = 204'950, .selectKey = '4'},
        {.credits = 63'500, .selectKey = '5'},
        {.credits = 110'000, .selectKey = '6'},
        {.credits = 98'200, .needsRegistration = true, .selectKey = '7'},
        {.credits = 300'750, .needsRegistration = true, .selectKey = '8'},
        {.credits = 32'250},
        {.credits = 725'000, .selectKey = '9'},
        {.credits = 1'750'000, .needsRegistration = true, .selectKey = '-'},
        {.credits = 950'000, .needsRegistration = true, .selectKey = '0'},
        {.credits = 78'500},
        {.credits = 10'000},
        {.credits = 10'000},
        {.credits = 93'800},
        {.credits = 76'000},
        {.credits = 55'700},
        {.credits = 35'200},
        {.credits = 122'500},
        {.credits = 50},
    }};
    for (const auto& [number, name] : enemyField(&EnemyType::bonus).info.choices) {
        if (hasIndex(facts, number)) {
            facts[number].name = name;
        }
    }
    return facts;
}

} // namespace

const GearFacts& factsOf(Gear gear) {
    static const std::array facts = listGear();
    return facts[numberOf(gear)];
}

} // namespace raptor
