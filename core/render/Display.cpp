#include "core/render/Display.h"

#include <fmt/format.h>

namespace raptor {
namespace {

constexpr std::uint8_t darkRed = 74;
constexpr std::uint8_t brightRed = 68;

void drawScanner(Canvas& canvas, const Flight& flight) {
    if (const int percent = flight.bossPercent(); percent > 0) {
        canvas.fill({109, 191, 102, 8}, darkRed);
        canvas.fill({110, 192, percent, 6}, brightRed);
    } else {
        canvas.fill({110 + flight.scenery().sweep(), 190, 1, 3}, brightRed);
        canvas.fill({209 - flight.scenery().sweep(), 190, 1, 3}, brightRed);
    }
}

void drawGauge(Canvas& canvas, int x, int value) {
    for (int mark = 0; mark < value; ++mark) {
        // Nine shades, in 16.16 fixed point.
        canvas.fill({x, screenHeight - 1 - 2 * mark, 4, 1}, static_cast<std::uint8_t>(darkRed - (5898 * mark >> 16)));
    }
}

} // namespace

void drawDisplay(Canvas& canvas, const Flight& flight) {
    const PlayState& state = flight.state();
    const auto draw = [&](ItemId picture, Pixel at) {
        canvas.drawSprite(spriteRunsOf(flight.mission().project().item(picture)), at);
    };
    const auto drawCentred = [&](ItemId picture, int y) {
        draw(picture, {(screenWidth - flight.mission().sizeOf(picture).x) >> 1, y});
    };
    const auto drawIcons = [&](Gear gear, ItemId icon, int y) {
        for (int index = 0; index < state.hold.count(gear); ++index) {
            draw(icon, {18 + 13 * index, y});
        }
    };
    if (state.showsWarnings) {
        if (state.lostWeaponNotice != 0) {
            drawCentred(builtin::lostWeaponWarning.first, 173);
        }
        drawCentred(builtin::lowEnergyWarning.first, 182);
    }
    if (state.hold.has(Gear::Scanner)) {
        drawScanner(canvas, flight);
    }
    if (const std::optional<Gear> special = state.hold.selected()) {
        draw(builtin::pickups[numberOf(*special)].first, {286, 2});
    }
    drawIcons(Gear::PhaseShield, builtin::shieldIcon.first, 1);
    drawIcons(Gear::Megabomb, builtin::megabombIcon.first, 186);
    draw(builtin::creditSign.first, {119, 2});
    const std::string digits = fmt::format("{:08}", state.credits);
    for (int place = 0; place < countOf(digits); ++place) {
        draw(builtin::digits.first + (digits[place] - '0'), {128 + 8 * place, 2});
    }
}

void drawGauges(Canvas& canvas, const PlayState& state) {
    drawGauge(canvas, 8, state.hold.shieldLevel());
    drawGauge(canvas, 308, state.energy);
}

} // namespace raptor
