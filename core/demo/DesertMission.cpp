#include "core/demo/MissionPlan.h"

namespace raptor::demo {
namespace {

// clang-format off
constexpr auto oasis = std::to_array<std::string_view>({
    "MMM:#::MMM          ",
    "MM::#d:::M          ",
    "M:t:#:d:::        t ",
    "#########: > >      ",
    ":R::::#n::          ",
    "::::::#:::     s    ",
    ":::~~:#:MM          ",
    "~~~~~~|~~:          ",
    "~~~~~~|~~~   {      ",
    "::~~~~|~~~          ",
    ":p:::p#p::     t    ",
    "M:::###t::   r      ",
    "MM:d#::::M          ",
    "MMM:#R:::M  t       ",
    "MMM:#:::MM          ",
    "MM::#n::MM    s     ",
    "#########:        ( ",
    ":t#p::~~~:          ",
    ":d#::~~~~:    t     ",
    "::#:~~~p::          ",
    "M:#:::::MM       r  ",
    "MM#:::MMMM          ",
});

constexpr auto canyon = std::to_array<std::string_view>({
    "MMM:#::MMM          ",
    "MMM:#:MMMM        t ",
    "MM::#:MMMM          ",
    "MM:##:MMMM t        ",
    "M::#::MMM:          ",
    "M:t#:::M::     s    ",
    "MM:###::::          ",
    "MMM::#d:d:          ",
    "MMMM:#::::  r       ",
    "MMMM:#::MM          ",
    "MMM:##:MMM         t",
    "MMM:#::MMM          ",
});

constexpr auto oilField = std::to_array<std::string_view>({
    "MM::#:::MM          ",
    "M:d:#:d::M          ",
    "::::#:::::  t     t ",
    "#########:       ( (",
    ":R::#:::::          ",
    "::::#:O+::    s     ",
    ":d::#:++::          ",
    "::::#:ff::          ",
    ":R::#:::::          ",
    "::::#:::::       t  ",
    "#########:  >       ",
    "M:t:#n:::M          ",
    "MM::#:::MM          ",
});

constexpr auto desertBase = std::to_array<std::string_view>({
    "MM::#:::MM          ",
    "::::::::::  t     t ",
    ":H+++X++::          ",
    ":++++W++::    r     ",
    ":fk++W+P::          ",
    ":H+++W++::        s ",
    ":++++W++::          ",
    ":b+++X+b::    t     ",
    "::::::::::          ",
    "M:n:#:t::M          ",
    "MM::#:::MM          ",
});

constexpr auto dunes = std::to_array<std::string_view>({
    "::::::::::          ",
    ":::::::MM:          ",
    ":MM::::MM:          ",
    ":MMM::::::          ",
    "::MM::p:::          ",
    "::::#:::::          ",
    "M:::#::::M          ",
});
// clang-format on

} // namespace

MissionPlan desertMission() {
    using enum Foe;
    using enum Formation;
    return {Ground::Sand,
            {{oasis},
             {canyon},
             {oilField},
             {canyon, true},
             {desertBase},
             {oilField, true},
             {canyon},
             {canyon, true},
             {desertBase, true},
             {oilField},
             {canyon, true},
             {dunes}},
            {{Hornet, Vee, 4},
             {FalconRight, Echelon, 1},
             {Manta, Pair, 4},
             {Urchin, Line, 4},
             {SowerLeft, Single, 7},
             {DartLeft, Echelon, 5},
             {Lancer, Single, 3},
             {FalconLeft, Zigzag, 7},
             {Dart, Vee, 3}},
            Warden,
            BlueBoss,
            {PlasmaCourier, ShieldCourier, PodCourier, EnergyCourier, MinigunCourier, ShieldCourier, EnergyCourier,
             ShieldCourier}};
}

} // namespace raptor::demo
