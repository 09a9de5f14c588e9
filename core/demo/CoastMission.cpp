#include "core/demo/MissionPlan.h"

namespace raptor::demo {
namespace {

// clang-format off
constexpr auto headland = std::to_array<std::string_view>({
    "^^^.#wv.^^          ",
    "^^.c#uw..^          ",
    "^...#F..^^    t     ",
    "#########. >      ( ",
    ".hc...#h..          ",
    ".^^^..#..~     t    ",
    "~~^..h#.~~          ",
    "~~~~~~|~~~          ",
    "__~~~~|~~~          ",
    "_~~~~~|~~~          ",
    "~~~^..#c.~          ",
    "~~^^^##h.^     t    ",
    "~^^^v#wv.^         r",
    "~^^gw#uw.^          ",
    "~~^.c#F.^^    t     ",
    "_~~L.####.       >  ",
    "_~~~.#h..^        s ",
    "__~~~|~~..          ",
    "____~|~~~~  {       ",
    "S___~|~~~~          ",
    "____~#c.^^        t ",
    "___~~#.^^^          ",
});

constexpr auto farmland = std::to_array<std::string_view>({
    "^^..#..^^^          ",
    "^.wv#h..^^          ",
    "..uw#...^^       t  ",
    ".h###vw..^          ",
    ".F.#.uw...          ",
    "..c#..^^..     s    ",
    "#########.       < <",
    ".vw.h.#c..          ",
    ".wu...#..^     t    ",
    "^...###.^^          ",
    "^^.g#F..^^   r      ",
    "^^^.#...^^          ",
});

constexpr auto airfield = std::to_array<std::string_view>({
    "^^..#...^^          ",
    "^...#c...^          ",
    "....##....          ",
    ".X+..#.g..         t",
    ".W+..#....          ",
    ".W+..#.H+.     r    ",
    ".W+..#.++.          ",
    ".W+..#.fk.     t    ",
    ".W+..#.Pb.          ",
    ".X+..#....          ",
    ".....#....          ",
    "#########.  ) >     ",
    "^^.h#..^^^      s   ",
    "^^^.#.^^^^          ",
});

constexpr auto river = std::to_array<std::string_view>({
    "^^^.#..^^^          ",
    "^^^.#h..^~          ",
    "^^..#c.~~~   t      ",
    "~...#.~~~~          ",
    "~~~~|~~~..          ",
    "~~~~|~~..^  {       ",
    "..~~|~..^^          ",
    "^..h#..^^^       t  ",
    "^^.##.^^^^          ",
    "^^^#..^^^^     s    ",
    "^..##w..^^          ",
    "^^..#v..^^          ",
});

constexpr auto shoreline = std::to_array<std::string_view>({
    "__________          ",
    "___~~_____  }       ",
    "_~~~~~~__~          ",
    "~~~..~~~~~          ",
    "~..L..~~.~          ",
    "...h#....~       t  ",
    "^^..#c.^..          ",
});

constexpr auto islands = std::to_array<std::string_view>({
    "__________          ",
    "_~~~______        { ",
    "~~..~~____          ",
    "~.^^..~___          ",
    "~^^^..~___    t     ",
    "~.^..~~~~_          ",
    "_~..~~~~~~          ",
    "__~~~~...~          ",
    "___~~.hL.~          ",
    "____~....~       r  ",
    "_____~~~~~          ",
    "S_________        { ",
});
// clang-format on

} // namespace

MissionPlan coastMission() {
    using enum Foe;
    using enum Formation;
    return {
        Ground::Grass,
        {{headland},
         {farmland},
         {river},
         {airfield},
         {farmland, true},
         {river, true},
         {airfield, true},
         {shoreline},
         {islands},
         {islands, true},
         {islands}},
        {{Dart, Vee, 4},
         {Hornet, Pair, 3},
         {FalconLeft, Zigzag, 7},
         {Manta, Single, 2},
         {DartRight, Echelon, 1},
         {Urchin, Pair, 5},
         {Dart, Line, 4},
         {SowerRight, Single, 1},
         {DartLeft, Zigzag, 6}},
        HornetSentry,
        RedBoss,
        {PlasmaCourier, ShieldCourier, MissileCourier, EnergyCourier, ScannerCourier, EnergyCourier, ShieldCourier}};
}

} // namespace raptor::demo
