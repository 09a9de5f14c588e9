#include "core/format/EnemyFields.h"

#include <algorithm>

namespace raptor {
namespace {

constexpr auto pickupChoices = std::to_array<Choice>({
    {-1, "Nothing"},
    {0, "Machine guns"},
    {1, "Plasma cannon"},
    {2, "Micro missiles"},
    {3, "Dumbfire missiles"},
    {4, "Tracking minigun"},
    {5, "Laser turret"},
    {6, "Missile pods"},
    {7, "Air-to-air missiles"},
    {8, "Air-to-ground missiles"},
    {9, "Bombs"},
    {10, "Power disrupter"},
    {11, "Megabomb"},
    {12, "Pulse cannon"},
    {13, "Twin laser"},
    {14, "Death ray"},
    {15, "Phase shield"},
    {16, "Energy"},
    {17, "Damage scanner"},
    {18, "93,800 credits"},
    {19, "76,000 credits"},
    {20, "55,700 credits"},
    {21, "35,200 credits"},
    {22, "122,500 credits"},
    {23, "50 credits"},
});

constexpr auto explosions = std::to_array<Choice>({
    {0, "Small air"},
    {1, "Medium air"},
    {2, "Large air"},
    {3, "Small ground"},
    {4, "Medium ground"},
    {5, "Large ground"},
    {6, "Boss"},
    {7, "Person"},
    {8, "Energy"},
    {9, "Platoon"},
    {10, "Second small air"},
});

constexpr auto animations = std::to_array<Choice>({{0, "Loop"}, {1, "Animate, then fire"}, {2, "Two-phase"}});

constexpr auto flights = std::to_array<Choice>({
    {flight::patrol, "Air: patrol"},
    {flight::oneWay, "Air: one-way"},
    {flight::dive, "Air: dive"},
    {flight::fixed, "Ground: fixed"},
    {flight::drivesLeft, "Ground: drives left"},
    {flight::drivesRight, "Ground: drives right"},
});

constexpr auto hums = std::to_array<Choice>({{-1, "Silent"}, {0, "Starts the hum"}});

constexpr auto shots = std::to_array<Choice>({
    {0, "Aimed"},
    {1, "Down"},
    {2, "Down-left"},
    {3, "Down-right"},
    {4, "Missile"},
    {5, "Laser"},
    {6, "Mine"},
    {7, "Plasma"},
    {8, "Coconut"},
});

using T = EnemyType;
using enum Subject;

constexpr ValueRange flag{0, 1};
constexpr ValueRange durationRange{0, 9999};

constexpr auto fields = std::to_array<EnemyField>({
    {&T::item, {"item", "Item", "The game overwrites this when it loads a level.", Unused}},
    {&T::bonus,
     {"bonus",
      "Drops",
      "The pickup left when it is destroyed. In the shareware the laser turret, bombs, power disrupter, twin laser "
      "and death ray give nothing.",
      Toughness,
      {-1, 23},
      Unit::None,
      pickupChoices}},
    {&T::exptype,
     {"exptype",
      "Explosion",
      "How it looks when destroyed. Energy also drops 50 credits.",
      Appearance,
      {0, 10},
      Unit::None,
      explosions}},
    {&T::shotspace,
     {"shotspace", "Volley gap", "Idle frames between the volleys of a burst.", Weapons, durationRange, Unit::Frames}},
    {&T::ground, {"ground", "Ground", "Not read: the movement decides between ground and air.", Unused}},
    {&T::suck,
     {"suck", "Can be disarmed", "The power disrupter silences its guns. Air enemies only.", Weapons, flag,
      Unit::Flag}},
    {&T::frame_rate,
     {"frame_rate", "Picture hold", "Extra frames that each picture stays on screen.", Appearance, durationRange,
      Unit::Frames}},
    {&T::num_frames,
     {"num_frames",
      "Pictures",
      "How many pictures it has: the named one and the items after it.",
      Appearance,
      {1, 999}}},
    {&T::countdown,
     {"countdown",
      "Wakes at",
      "Roughly how far down the screen it wakes and arms its guns. The fuse burns at its speed, so an enemy with "
      "speed 0 never wakes.",
      Weapons,
      {-9999, 9999},
      Unit::Pixels}},
    {&T::rewind,
     {"rewind",
      "Rewind",
      "How many pictures to step back at the end of the animation. Safe from 1 to Pictures.",
      Appearance,
      {0, 999}}},
    {&T::animtype,
     {"animtype",
      "Animation",
      "Loop runs all the time. Animate, then fire plays once on waking and then arms the guns. Two-phase loops the "
      "first pictures until it wakes, then plays the rest and fires.",
      Appearance,
      {0, 2},
      Unit::None,
      animations}},
    {&T::shadow,
     {"shadow", "Shadow", "It casts a shadow. Only 25 ground enemies at a time get one.", Appearance, flag,
      Unit::Flag}},
    {&T::bossflag,
     {"bossflag", "Boss",
      "It shows on the damage scanner, smokes when weak, and has half its hit points on Training and Rookie. It has "
      "no bearing on when the level ends.",
      Toughness, flag, Unit::Flag}},
    {&T::hits,
     {"hits",
      "Hit points",
      "The damage that it takes to destroy. With 0 it dies as it spawns.",
      Toughness,
      {0, 999999}}},
    {&T::money, {"money", "Bounty", "The reward for destroying it.", Toughness, {0, 99999999}, Unit::Credits}},
    {&T::shootstart,
     {"shootstart", "First volley", "Idle frames between arming its guns and the first volley.", Weapons, durationRange,
      Unit::Frames}},
    {&T::shootcnt,
     {"shootcnt", "Volleys", "Volleys in a burst. Every gun fires once in a volley.", Weapons, durationRange}},
    {&T::shootframe,
     {"shootframe",
      "Burst pause",
      "The pause between bursts. Below -1 it fires one burst only.",
      Weapons,
      {-2, 9999},
      Unit::Frames}},
    {&T::movespeed,
     {"movespeed",
      "Speed",
      "Pixels that it moves in a frame. A faster enemy also wakes sooner, and launches faster missiles.",
      Movement,
      {0, 999},
      Unit::PixelsPerFrame}},
    {&T::numflight,
     {"numflight", "Waypoints", "Waypoints in use. Ground enemies ignore them.", Movement, {0, maxWaypoints}}},
    {&T::repos,
     {"repos",
      "Turning point",
      "The waypoint at which a patrol on its way back heads forward again.",
      Movement,
      {0, maxWaypoints - 1}}},
    {&T::flighttype,
     {"flighttype",
      "Movement",
      "A patrol goes back and forth until destroyed. One-way vanishes at its last waypoint. A dive heads for the "
      "player after its last waypoint. Ground enemies scroll with the map.",
      Movement,
      {0, 5},
      Unit::None,
      flights}},
    {&T::numguns, {"numguns", "Guns", "Guns in use.", Weapons, {0, maxGuns}}},
    {&T::numengs, {"numengs", "Flames", "Engine flames in use. Air enemies only.", Appearance, {0, maxFlames}}},
    {&T::sfx, {"sfx", "Sound", "Not read by the game.", Unused}},
    {&T::song,
     {"song",
      "Boss hum",
      "Anything but -1 starts the boss hum when it spawns, for the rest of the level.",
      Toughness,
      {-1, 9999},
      Unit::None,
      hums}},
});

template <auto Member>
constexpr EnemyArrayField arrayField(std::string_view name, std::string_view label, std::string_view help,
                                     std::int32_t T::* used) {
    return {name,
            label,
            help,
            used,
            [](T& type) { return std::span<std::int16_t>(type.*Member); },
            [](const T& type) { return std::span<const std::int16_t>(type.*Member); }};
}

constexpr std::array arrayFields{
    arrayField<&T::shoot_type>("shoot_type", "Shot types", "What each gun fires, from 0 to 8.", &T::numguns),
    arrayField<&T::engx>("engx", "Flame x", "Each flame's left edge, from the picture's left.", &T::numengs),
    arrayField<&T::engy>("engy", "Flame y", "Each flame's bottom row, from the picture's top.", &T::numengs),
    arrayField<&T::englx>("englx", "Flame widths", "Each flame's width in pixels.", &T::numengs),
    arrayField<&T::shootx>("shootx", "Gun x", "Each muzzle, from the picture's left.", &T::numguns),
    arrayField<&T::shooty>("shooty", "Gun y", "Each muzzle, from the picture's top.", &T::numguns),
    arrayField<&T::flightx>("flightx", "Waypoint x", "Each waypoint, from the column it spawns in.", &T::numflight),
    arrayField<&T::flighty>("flighty", "Waypoint y", "Each waypoint, from the middle of the screen.", &T::numflight),
};

} // namespace

std::span<const EnemyField> enemyFields() {
    return fields;
}

std::span<const EnemyArrayField> enemyArrayFields() {
    return arrayFields;
}

const EnemyField& enemyField(std::int32_t EnemyType::* member) {
    return *std::ranges::find(fields, member, &EnemyField::member);
}

std::span<const Choice> shotChoices() {
    return shots;
}

} // namespace raptor
