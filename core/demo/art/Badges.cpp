#include "core/demo/art/Badges.h"

#include <algorithm>
#include <string_view>

namespace raptor::demo {
namespace {

struct Emblem {
    Ramp ramp;
    /// The left half, in rows of five from the top: `#` is the ramp's colour and `+` nearly white.
    std::string_view half;
};

/// By Gear.
constexpr auto emblems = std::to_array<Emblem>({
    {gold, "..+.. .+++. .+++. ..... .###. .###. .###. .###. ..... .###."},   // machine guns
    {sea, "...## ..#++ .#+++ .#+++ .##++ ..### ...## ..#.# ....# ....#"},    // plasma cannon
    {glass, "..... ..+.. ..+.. ..#.. ..#.. .###. .#.#. ..... ..+.. ....."},  // micro missiles
    {flame, "+++.. ++#.. +###. ..### ...## ...## ..##. ###.. .##.. ..#.."},  // dumbfire missiles
    {gold, "....# ..### .#..# .#... ###.+ ###.+ .#... .#..# ..### ....#"},   // tracking minigun
    {flame, "....+ ..+.+ ....+ ....# ...## ..### .###+ .#### ..... #####"},  // laser turret
    {red, "..... ####. #++#. #++#. ####. ####. #++#. #++#. ####. ....."},    // missile pods
    {blue, "....+ ...++ ...## ...## ...## ...## ..### .#### .#..+ ....+"},   // air-to-air missiles
    {clay, "..#.# ..### ...## ...## ...## ..+++ ...++ ....+ ..... #####"},   // air-to-ground missiles
    {olive, "..#.# ..### ....# ...## ..### ..+++ ..### ..### ...## ....#"},  // bombs
    {violet, "#...# .#..# ..#.. ...++ ##.++ ##.++ ...++ ..#.. .#..# #...#"}, // power disrupter
    {gold, "..#.. .###. ####. ####. ###.+ ....+ ..... ....# ...## ..###"},   // megabomb
    {glass, "...++ .++.. +.... ...## .##.. #.... ...## .##.. #.... ....."},  // pulse cannon
    {red, ".#+#. .#+#. .#+#. .#+#. .#+#. .#+#. .#+#. ..... ##### .####"},    // twin laser
    {violet, "..+++ .++++ .++++ .+..+ .+..+ .++++ ..##. ..### ..#.# ..#.#"}, // death ray
    {blue, "##### ####+ ####+ ##+++ ####+ .###+ .###+ ..### ...## ....#"},   // phase shield
    {grass, "...## ...#+ ...#+ ####+ #++++ #++++ ####+ ...#+ ...#+ ...##"},  // energy
    {stone, "..... ...## .##.. #...+ #..++ #..++ #...+ .##.. ...## ....."},  // damage scanner
    {stone, ""},                                                             // shares the scanner's picture
    {glass, "..... ..+++ .+#+# +##+# +++++ .##+# ..##+ ...## ....# ....."},  // a diamond
    {gold, "..... ...++ ..### ..### ..... .+++. ####. ####. ..... ....."},   // ingots
    {gold, "...## .#### .##++ ###+# ###++ ###++ ###+# .##++ .#### ...##"},   // a coin
    {gold, "+...+ #...# #..## ##.## ##### ##+#+ ##### ..... +++++ ....."},   // a crown
});

} // namespace

Canvas emblem(Gear pickup) {
    const auto& [ramp, half] = emblems.at(numberOf(pickup));
    Canvas c(12, 12);
    for (int at = 0; at < countOf(half); ++at) {
        if (half[at] == '#' || half[at] == '+') {
            c.paintPair(box(1 + at % 6, 1 + at / 6, 1, 1), half[at] == '+' ? ramp(15) : lit(ramp(12), -at * 2 / 3));
        }
    }
    c.outline();
    return c;
}

Canvas badge(Gear pickup, int frame) {
    Canvas c(16, 16);
    if (pickup == Gear::Credits50) {
        const int half = std::max(4 - 3 * std::min(frame, 4 - frame) / 2, 1);
        c.paint(oval(8 - half, 4, 2 * half, 8), gold(12), Form::Dome);
    } else {
        // Treasure is round, so that it is told from equipment at a glance.
        const bool isTreasure = isMoney(pickup);
        const Ramp ramp = emblems.at(numberOf(pickup)).ramp;
        c.paint(chamfered(1, 1, 14, 14, isTreasure ? 4 : 1), isTreasure ? gold(10) : ramp(10), Form::Plate);
        c.paint(chamfered(2, 2, 12, 12, isTreasure ? 3 : 1), steel(2));
        c.draw(emblem(pickup), 2, 2);
        c.light(spoke({frame * 6 - 10, 16}, 208, 20, 4), 40);
    }
    c.outline();
    return c;
}

} // namespace raptor::demo
