#pragma once

#include "core/sim/Enemy.h"
#include "core/sim/Generator.h"

namespace raptor {

inline constexpr int effectLimit = 100;

enum class EffectLayer : std::uint8_t { Low, Middle, Top };
enum class EffectDrift : std::uint8_t { None, Scroll, WithShip, WithEnemy, Up, Down };

/// An explosion, a spark or a puff of smoke.
struct SceneEffect {
    EffectKind kind = EffectKind::Burst;
    EffectLayer layer = EffectLayer::Low;
    EffectDrift drift = EffectDrift::None;
    /// The picture shown. -1 until its first turn, and nothing shows.
    int age = -1;
    /// The top left corner.
    Pixel position;
    /// From what it follows to that corner.
    Pixel offset;
    /// The actor whose enemy it follows.
    int actor = 0;

    /// It brightens what is beneath it, and its own colours do not matter.
    bool lightens() const { return kind >= EffectKind::ShieldGlow; }
    bool operator==(const SceneEffect&) const = default;
};

/// All of a played flight that is only seen, and never changes the game. When it is off, starting anything does
/// nothing.
class Scenery {
public:
    Scenery() = default;
    Scenery(const Mission& mission, Looks looks);

    bool isOn() const { return looks_ != Looks::Off; }
    /// Oldest first.
    const std::vector<SceneEffect>& effects() const { return effects_; }
    /// The enemies destroyed in this frame, whose shadows it still draws.
    const std::vector<Enemy>& fallen() const { return fallen_; }
    /// 0..49: where the marks of an idle damage scanner are.
    int sweep() const { return std::max(sweep_, 0); }
    /// The frame as the colour animation counts, which rests during a flash.
    int colourFrame(int frame) const { return frame - flashedFrames_; }
    /// Whether colour 254 is lit.
    bool isFlickerLit() const { return flickerLit_; }
    /// 0..3: how much further an enemy's laser reaches into the ship.
    int laserJitter() const { return laserJitter_; }

    /// A number below `count` that only changes what is seen or heard.
    int look(int count) { return looks_ == Looks::Varied && count > 0 ? generator_.below(count) : 0; }

    void beginFrame(int frame, bool flashing);
    /// Gives each effect its turn.
    void play(int frame, Pixel player, std::span<const Enemy> enemies);
    void advanceSweep();

    /// `centre` is an offset for the kinds that move with the ship.
    void start(EffectKind kind, Pixel centre) {
        if (isOn()) {
            add(kind, centre);
        }
    }
    void hitEnemy(Gear weapon, Pixel at, const Enemy& enemy);
    void hitCell(Pixel at);
    void leaveWreck(Pixel corner);
    void explode(const Enemy& enemy);
    void burnShip(Pixel corner);
    void blowUpShip(Pixel corner);
    Pixel randomSpot(PixelBox box) { return {box.x + look(box.width), box.y + look(box.height)}; }

    bool operator==(const Scenery&) const = default;

private:
    /// Null if there is no room.
    SceneEffect* add(EffectKind kind, Pixel centre);
    bool isFull() const { return countOf(effects_) >= effectLimit; }
    void scatterDebris(const Enemy& enemy);

    const Mission* mission_ = nullptr;
    Looks looks_ = Looks::Off;
    Generator generator_;
    std::vector<SceneEffect> effects_;
    std::vector<Enemy> fallen_;
    int wrecks_ = 0;
    int sweep_ = -1;
    int flashedFrames_ = 0;
    int laserJitter_ = 0;
    bool flickerLit_ = true;
};

} // namespace raptor
