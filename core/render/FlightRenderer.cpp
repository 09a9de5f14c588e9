#include "core/render/FlightRenderer.h"

#include "core/render/PaletteCycle.h"

#include <limits>

namespace raptor {
namespace {

constexpr ItemId playerPicture{1, 285};
constexpr ItemId laserFlash{1, 581};
constexpr ItemId laserImpact{1, 497};

/// Chooses among the first `candidates` colours.
ShadeTable shadeTable(const Palette& palette, int change, int candidates) {
    const auto distance = [change](int from, int to) { return std::abs(std::clamp(from + change, 0, 63) - to); };
    ShadeTable table{};
    for (int index = 0; index < countOf(table); ++index) {
        const Colour from = palette[index];
        int least = std::numeric_limits<int>::max();
        for (int other = 0; other < candidates; ++other) {
            const Colour to = palette[other];
            const int sum = distance(from.red, to.red) + distance(from.green, to.green) + distance(from.blue, to.blue);
            if (sum <= least) {
                least = sum;
                table[index] = static_cast<std::uint8_t>(other);
            }
        }
    }
    return table;
}

/// Where the ground lies under a screen coordinate, seen in perspective from `middle`.
int onGround(int coordinate, int middle) {
    const std::int64_t scaled = std::int64_t{5} * (coordinate - middle);
    return middle + static_cast<int>((scaled < 0 ? scaled - 6 : scaled) / 7);
}

enum class FlameRoot : std::uint8_t { Top, Bottom };

/// The drawing of one frame.
class Painter {
public:
    Painter(const Flight& flight, const ShadeTables& shades) : flight_(flight), shades_(shades) {
        for (const Enemy& enemy : flight.enemies()) {
            (enemy.record().isGround() ? ground_ : air_)
                .push_back({&enemy, spriteRunsOf(flight.mission().picture(enemy.type(), enemy.cel()))});
        }
    }

    Picture paint() {
        const std::vector<SpriteRun> ship = spriteRunsOf(item(playerPicture));
        const Pixel shipAt = flight_.player() - Pixel{playerSize / 2, playerSize / 2};
        drawTiles();
        drawGroundEnemies();
        for (const auto& [enemy, runs] : air_) {
            if (enemy->record().shadow != 0) {
                drawAirShadow(runs, enemy->position());
            }
        }
        drawAirShadow(ship, shipAt);
        for (const auto& [enemy, runs] : air_) {
            canvas_.drawSprite(runs, enemy->position());
            drawFlames(*enemy);
        }
        for (const int x : {10, 17}) {
            drawFlame({shipAt.x + x, shipAt.y + playerSize - 1, 4, flight_.frame() % 2 == 1 ? 12 : 8}, FlameRoot::Top);
        }
        canvas_.drawSprite(ship, shipAt);
        for (const Shot& shot : flight_.shots()) {
            drawShot(shot);
        }
        canvas_.blacken({0, 0, mapLeft, screenHeight});
        canvas_.blacken({mapLeft + mapPixelWidth, 0, mapLeft, screenHeight});
        return canvas_.take();
    }

private:
    struct Figure {
        const Enemy* enemy;
        std::vector<SpriteRun> runs;
    };

    const Item* item(ItemId id) const { return flight_.mission().project().item(id); }

    void drawTiles() {
        const int frame = flight_.frame();
        for (int row = windowRowAt(frame); row < windowRowAt(frame) + windowRows; ++row) {
            for (int column = 0; column < mapColumns; ++column) {
                canvas_.drawTile(flight_.ground().picture({column, row}, frame),
                                 mapToScreen({column * tileSize, row * tileSize}, frame));
            }
        }
    }

    void drawGroundEnemies() {
        int shadows = 0;
        for (const auto& [enemy, runs] : ground_) {
            if (enemy->record().shadow == 0 || ++shadows > groundShadowLimit) {
                continue;
            }
            for (const SpriteRun& run : runs) {
                canvas_.shadeRow(enemy->position() + Pixel{run.x - 3, run.y + 4}, countOf(run.pixels),
                                 shades_.groundShadow);
            }
        }
        for (const auto& [enemy, runs] : ground_) {
            canvas_.drawSprite(runs, enemy->position());
        }
    }

    void drawAirShadow(std::span<const SpriteRun> runs, Pixel at) {
        const Pixel origin = at + Pixel{-10, 20};
        std::optional<int> shadedY;
        int shadedSpriteRow = 0;
        for (const SpriteRun& run : runs) {
            const int y = onGround(origin.y + run.y, screenHeight / 2);
            if (y == shadedY && run.y != shadedSpriteRow) {
                continue;
            }
            shadedY = y;
            shadedSpriteRow = run.y;
            const int first = onGround(origin.x + run.x, screenWidth / 2);
            const int last = onGround(origin.x + run.x + countOf(run.pixels) - 1, screenWidth / 2);
            canvas_.shadeRow({first, y}, last - first + 1, shades_.airShadow);
        }
    }

    void drawFlames(const Enemy& enemy) {
        const LoadedType& type = enemy.type();
        const int height = enemy.turns() % 2 == 1 ? 5 : 10;
        for (int flame = 0; flame < type.flameCount(); ++flame) {
            const Pixel root = enemy.position() +
                               Pixel{type.element(type.record->engx, flame), type.element(type.record->engy, flame)};
            drawFlame({root.x, root.y - height + 1, type.element(type.record->englx, flame), height},
                      FlameRoot::Bottom);
        }
    }

    void drawFlame(PixelBox box, FlameRoot root) {
        const int top = std::max(box.y, 0);
        const int rows = std::min(box.y + box.height, screenHeight) - top;
        for (int row = 0; row < rows; ++row) {
            // The game steps through the shades in 16.16 fixed point.
            const int shade = (countOf(shades_.flame) << 16) / rows * row >> 16;
            canvas_.shadeRow({box.x, top + (root == FlameRoot::Top ? row : rows - 1 - row)}, box.width,
                             shades_.flame[shade]);
        }
    }

    void drawShot(const Shot& shot) {
        const ShotPictures pictures = picturesOf(shot.kind());
        const std::vector<SpriteRun> runs = spriteRunsOf(item(pictures.first + shot.age() % pictures.count));
        const Pixel at = shot.position();
        if (shot.kind() != ShotKind::Laser) {
            canvas_.drawSprite(runs, at);
            return;
        }
        constexpr int beamSpacing = 3;
        const int end = shot.isLaserOnTarget(flight_.player()) ? flight_.player().y - 2 : screenHeight;
        // A muzzle may have jumped far above the screen, where no part of the beam shows.
        const int unseen = std::max(-at.y - screenHeight, 0) / beamSpacing * beamSpacing;
        for (int y = at.y + unseen; y < end; y += beamSpacing) {
            canvas_.drawSprite(runs, {at.x, y});
        }
        canvas_.drawSprite(spriteRunsOf(item(laserFlash + shot.age())), at);
        const Item* impact = item(laserImpact + shot.age());
        if (const auto header = impact ? peekPictureHeader(impact->bytes()) : std::nullopt) {
            canvas_.drawSprite(spriteRunsOf(impact), {at.x - (header->width >> 2), end - 8});
        }
    }

    const Flight& flight_;
    const ShadeTables& shades_;
    std::vector<Figure> ground_;
    std::vector<Figure> air_;
    Canvas canvas_{screenWidth, screenHeight};
};

} // namespace

FlightRenderer::FlightRenderer(const Palette& stored) : stored_(stored) {
    const Palette still = cycledPalette(stored, 0);
    shades_.groundShadow = shadeTable(still, -9, firstCyclingColour);
    shades_.airShadow = shadeTable(still, -6, firstCyclingColour);
    for (int step = 0; step < countOf(shades_.flame); ++step) {
        shades_.flame[step] = shadeTable(still, 16 - 2 * step, countOf(still));
    }
}

Picture FlightRenderer::render(const Flight& flight) const {
    return Painter(flight, shades_).paint();
}

Palette FlightRenderer::colours(const Flight& flight) const {
    return cycledPalette(stored_, flight.frame(), flight.mission().options().engine);
}

} // namespace raptor
