#include "core/render/ScenePainter.h"

namespace raptor {
namespace {

constexpr int beamSpacing = 3;
/// How far above the end of a beam its impact is drawn.
constexpr int impactRise = 8;

/// Where the ground lies under a screen coordinate, seen in perspective from `middle`.
int onGround(int coordinate, int middle) {
    const std::int64_t scaled = std::int64_t{5} * (coordinate - middle);
    return middle + static_cast<int>((scaled < 0 ? scaled - 6 : scaled) / 7);
}

enum class FlameRoot : std::uint8_t { Top, Bottom };

/// The drawing of one frame.
class Painter {
public:
    Painter(Canvas& canvas, const Flight& flight, const ShadeTables& shades)
        : canvas_(canvas), flight_(flight), state_(flight.state()), shades_(shades) {
        const auto add = [&](const Enemy& enemy, bool isAlive) {
            (enemy.record().isGround() ? ground_ : air_)
                .push_back({&enemy, spriteRunsOf(flight.mission().picture(enemy.type(), enemy.cel())), isAlive});
        };
        for (const Enemy& enemy : flight.enemies()) {
            add(enemy, true);
        }
        for (const Enemy& enemy : flight.scenery().fallen()) {
            add(enemy, false);
        }
        // Only the oldest get shadows.
        std::ranges::sort(ground_, {},
                          [](const Figure& each) { return std::pair(-each.enemy->turns(), each.enemy->actor()); });
    }

    void paint() {
        const bool hasShip = flight_.frame() <= state_.blownUpFrame.value_or(flight_.frame());
        const std::vector<SpriteRun> ship = hasShip ? runsOf(shipPicture()) : std::vector<SpriteRun>();
        drawTiles();
        drawGroundEnemies();
        for (const Figure& figure : air_) {
            if (figure.enemy->record().shadow != 0) {
                drawAirShadow(figure.runs, figure.enemy->position());
            }
        }
        drawAirShadow(ship, state_.shownShip.position);
        drawEffects(EffectLayer::Low);
        for (const auto& [enemy, runs, isAlive] : air_) {
            if (isAlive) {
                canvas_.drawSprite(runs, enemy->position());
                drawFlames(*enemy);
            }
        }
        for (const PlayerShot& shot : state_.shots) {
            drawShot(shot);
        }
        for (const Pickup& pickup : state_.pickups) {
            drawPickup(pickup);
        }
        drawEffects(EffectLayer::Middle);
        if (hasShip) {
            drawShip(ship);
        }
        drawEffects(EffectLayer::Top);
        for (const Shot& shot : flight_.shots()) {
            drawShot(shot);
        }
    }

private:
    struct Figure {
        const Enemy* enemy;
        std::vector<SpriteRun> runs;
        /// Of one that has just been destroyed, only the shadow is left.
        bool isAlive;
    };

    std::vector<SpriteRun> runsOf(ItemId id) const { return spriteRunsOf(flight_.mission().project().item(id)); }
    void draw(ItemId picture, Pixel at) { canvas_.drawSprite(runsOf(picture), at); }

    ItemId shipPicture() const {
        const int tilt = state_.shownShip.tilt;
        if (!flight_.isPlayed() || !isNightWave(flight_.mission().slot())) {
            return builtin::ship.first + tilt;
        }
        return builtin::nightShip.first + tilt + (state_.gunFlashFrame == flight_.frame() ? tiltCount : 0);
    }

    void drawShip(std::span<const SpriteRun> runs) {
        const PlayerShip& ship = state_.shownShip;
        const int engines = ship.spans().engines;
        for (const int x : {-engines - 3, engines - 2}) {
            drawFlame({ship.centre().x + x, ship.centre().y + 15, 4, flight_.frame() % 2 == 1 ? 12 : 8},
                      FlameRoot::Top);
        }
        canvas_.drawSprite(runs, ship.position);
    }

    void drawEffects(EffectLayer layer) {
        for (const SceneEffect& effect : flight_.scenery().effects()) {
            if (effect.layer != layer || effect.age < 0) {
                continue;
            }
            const ItemId picture = picturesOf(effect.kind).first + effect.age;
            if (effect.lightens()) {
                canvas_.shadeSprite(runsOf(picture), effect.position, shades_.glow);
            } else {
                draw(picture, effect.position);
            }
        }
    }

    void drawPickup(const Pickup& pickup) {
        const Pixel corner = pickup.spot - Pixel{8, 8};
        if (pickup.collectedFrame) {
            draw(builtin::creditSign.first, corner);
            return;
        }
        const BuiltInPictures& glow = builtin::pickupGlow;
        draw(builtin::pickups[numberOf(pickup.gear)].first + pickup.cel, corner);
        canvas_.shadeSprite(runsOf(glow.first + (pickup.age + 1) % glow.count),
                            pickup.spot - flight_.mission().halfSizeOf(glow.first), shades_.glow);
    }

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
        for (const Figure& figure : ground_) {
            if (figure.enemy->record().shadow != 0 && ++shadows <= groundShadowLimit) {
                canvas_.shadeSprite(figure.runs, figure.enemy->position() + Pixel{-3, 4}, shades_.groundShadow);
            }
        }
        for (const auto& [enemy, runs, isAlive] : ground_) {
            if (isAlive) {
                canvas_.drawSprite(runs, enemy->position());
            }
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

    void drawShot(const PlayerShot& shot) {
        const ShotPath path = rulesOf(shot.weapon).path;
        const ItemId picture = builtin::playerShots[numberOf(shot.weapon)].first + shot.cel;
        const Pixel at = shot.position;
        if (path == ShotPath::Ray) {
            constexpr std::uint8_t rim = 69;
            constexpr std::uint8_t core = 64;
            const Pixel ship = state_.shownShip.centre();
            drawLine({ship + Pixel{1, 0}, shot.point}, rim);
            drawLine({ship - Pixel{1, 0}, shot.point}, rim);
            drawLine({ship, shot.point}, core);
        } else if (path == ShotPath::Beam) {
            const bool isTwin = shot.weapon == Gear::TwinLaser;
            drawBeam(picture, {at.x, shot.top}, at.y);
            draw((isTwin ? builtin::twinLaserFlash : builtin::deathRayFlash).first + shot.cel,
                 at - Pixel{isTwin ? 0 : 4, 0});
            drawImpact(shot.cel, {at.x, shot.top});
        } else {
            draw(picture, at);
        }
    }

    void drawShot(const Shot& shot) {
        const BuiltInPictures& pictures = picturesOf(shot.kind());
        const ItemId picture = pictures.first + shot.age() % pictures.count;
        const Pixel at = shot.position();
        if (shot.kind() != ShotKind::Laser) {
            draw(picture, at);
            return;
        }
        const Pixel ship = state_.shownShip.centre();
        const int end = shot.isLaserOnTarget(ship) ? ship.y - 2 + flight_.scenery().laserJitter() : screenHeight;
        drawBeam(picture, at, end);
        draw(builtin::enemyLaserFlash.first + shot.age(), at);
        if (end - impactRise < screenHeight) {
            drawImpact(shot.age(), {at.x, end});
        }
    }

    void drawBeam(ItemId picture, Pixel top, int end) {
        const std::vector<SpriteRun> runs = runsOf(picture);
        // A muzzle may have jumped far above the screen, where no part of the beam shows.
        const int unseen = std::max(-top.y - screenHeight, 0) / beamSpacing * beamSpacing;
        for (int y = top.y + unseen; y < end; y += beamSpacing) {
            canvas_.drawSprite(runs, {top.x, y});
        }
    }

    void drawImpact(int age, Pixel end) {
        const ItemId picture = builtin::beamImpact.first + age;
        if (end.y > impactRise) {
            draw(picture, end - Pixel{flight_.mission().sizeOf(picture).x >> 2, impactRise});
        }
    }

    void drawLine(const Line& line, std::uint8_t colour) {
        // From anywhere that a recording can put the ship, a longer line has left the screen.
        constexpr int longest = 1 << 16;
        for (int step = 0; step <= std::min(line.length(), longest); ++step) {
            const Pixel point = line.point(step);
            canvas_.fill({point.x, point.y, 1, 1}, colour);
        }
    }

    Canvas& canvas_;
    const Flight& flight_;
    const PlayState& state_;
    const ShadeTables& shades_;
    std::vector<Figure> ground_;
    std::vector<Figure> air_;
};

} // namespace

void paintScene(Canvas& canvas, const Flight& flight, const ShadeTables& shades) {
    Painter(canvas, flight, shades).paint();
}

} // namespace raptor
