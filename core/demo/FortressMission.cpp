#include "core/demo/MissionPlan.h"

namespace raptor::demo {
namespace {

// clang-format off
constexpr auto docks = std::to_array<std::string_view>({
    "++++++++++          ",
    "+O++kk+H++    t     ",
    "+++++b++++          ",
    "++++++++++ > )      ",
    "+kf+++kk++    s     ",
    "++++++++++          ",
    "+++___+f++  t       ",
    "______++++          ",
    "______+P++          ",
    "S______+++         t",
    "__________  }       ",
    "__________          ",
    "++++____~~          ",
    "+O+k+___~~ r        ",
    "+++f+___~.          ",
    "+++++__~.^    t     ",
    "kk+++__~.^          ",
    "+b++___~..          ",
    "++++____~~   t      ",
    "_____S____          ",
    "~~~_______          ",
    "..~~______          ",
});

constexpr auto citadel = std::to_array<std::string_view>({
    "++++++++++          ",
    "+b+X++H+++         t",
    "+++W++++++  s       ",
    "+f+W++kk++          ",
    "+f+W++++++       r  ",
    "+++W++O+++          ",
    "+P+X++++++         t",
    "++++++++++       < <",
});

constexpr auto ramparts = std::to_array<std::string_view>({
    ",,,,,,,,,,          ",
    ",,,,++,,,,          ",
    ",,,,++,,,,     t    ",
    "+b++++++b+   t   t  ",
    "++++++++++          ",
});

constexpr auto lavaField = std::to_array<std::string_view>({
    ",,,,,,,,,,          ",
    "**,,,,,,**    t     ",
    "***,,,,***          ",
    ",***,,,,**      s   ",
    ",,****,,,,          ",
    ",,,,***,,,          ",
    ",G,,,***,,         t",
    ",,,,,,****          ",
    ",,,,,,,,**     r    ",
    "*,,,,,,,,,          ",
    "**,,,,,,,,   >      ",
    ",,,,,,,,,,          ",
});

constexpr auto powerPlant = std::to_array<std::string_view>({
    ",,,,,,,,,,          ",
    "*,,++++,,*          ",
    "*,,fb+,,**      t   ",
    "**,++++,**          ",
    "*,,,++,,,*          ",
    ",G,,++,G,,          ",
    ",,,,++,,,,     s    ",
    ",,,,++,,,,          ",
    ",,+O+++,,*      t   ",
    "*,+++k+,,*          ",
    "*,,,,,,,**          ",
    ",,,,,,,,,,        < ",
});

constexpr auto crater = std::to_array<std::string_view>({
    ",********,          ",
    ",********,          ",
    ",,******,,          ",
    ",,,****,,,          ",
    "*,,,,,,,,*          ",
    ",,,,,,,,,,          ",
});

constexpr auto depot = std::to_array<std::string_view>({
    ",,,,,,,,,,          ",
    ",,,,,,,***          ",
    ",H+,,,****          ",
    ",++kk,,**,      t   ",
    ",+++++,,,,          ",
    ",fP+b+,,,,    r     ",
    ",,,+++++,,          ",
    "**,,+ff+,,     s    ",
    "***,++++,,          ",
    "****,,,,,,        t ",
    ",**,,,,,,,          ",
    ",,,,,,,,,,  >       ",
});
// clang-format on

} // namespace

MissionPlan fortressMission() {
    using enum Foe;
    using enum Formation;
    return {Ground::Basalt,
            {{docks},
             {citadel},
             {citadel, true},
             {ramparts},
             {lavaField},
             {depot},
             {powerPlant},
             {lavaField, true},
             {depot, true},
             {powerPlant, true},
             {lavaField},
             {depot},
             {crater}},
            {{Dart, Vee, 5},
             {Urchin, Vee, 4},
             {SowerLeft, Single, 7},
             {FalconRight, Zigzag, 0},
             {Hornet, Line, 4},
             {SowerRight, Pair, 2},
             {Lancer, Pair, 4},
             {FalconLeft, Echelon, 5},
             {Manta, Pair, 3},
             {DartRight, Zigzag, 2},
             {Lancer, Single, 6}},
            Warden,
            VioletBoss,
            {ShieldCourier, PlasmaCourier, EnergyCourier, ShieldCourier, EnergyCourier, PulseCourier, ShieldCourier,
             ShieldCourier}};
}

} // namespace raptor::demo
