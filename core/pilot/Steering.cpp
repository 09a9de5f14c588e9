#include "core/pilot/Steering.h"

#include <bit>
#include <limits>

namespace raptor {
namespace {

/// The ways to hold one axis's keys. The axes are independent, so each pair of them is a move.
constexpr std::array holds{0, -4, 4, -10, 10, -2, 2};
constexpr int acrossHolds = 7;
constexpr int downHolds = 5;
constexpr int longestLookAhead = 24;

// Costs are in thousandths of a point of damage; these are for each pixel.
constexpr int aimCost = 30;
constexpr int heightCost = 50;
constexpr int pickupCost = 60;
constexpr int idleCost = 5;

constexpr int pointCost = 1000;
constexpr int nearMissPercent = 30;
/// What standing under a laser's muzzle is feared like, in points of damage.
constexpr int laserFear = 6;
/// A boss is as inviting as a target that is this much nearer.
constexpr int bossLure = 60;
/// The wish to hit an enemy that stays grows by `aimCost` in this many frames, until it outweighs any fear.
constexpr int patienceFrames = 200;

/// The more there is on the screen, the more shots are overlooked. An enemy takes as much attention as this many shots.
constexpr int enemyDistraction = 6;
constexpr int usualCrowd = 26;
constexpr int mostOverlookedPercent = 70;

constexpr Pixel homePlace{160, 168};
constexpr int lowestCentre = playerStart.y;
constexpr int bulletSpeed = 12;

/// A value for each hold. The last only rounds the size up, so that the compiler can work on all at once.
using ByHold = std::array<int, 8>;

/// Where each hold takes the centre of the ship along one axis.
struct Courses {
    std::array<ByHold, longestLookAhead> places{};
    std::array<int, longestLookAhead> least{};
    std::array<int, longestLookAhead> most{};

    bool comesNear(int frame, int from, int size, int margin) const {
        return from - margin <= most[frame] && from + size + margin > least[frame];
    }
};

/// For each hold, the frames in which it is inside a hazard's extent on one axis, and those in which it is near.
struct Overlaps {
    ByHold inside{};
    ByHold close{};

    void add(const ByHold& places, int frame, int from, int size, int margin) {
        const int bit = 1 << frame;
        for (std::size_t hold = 0; hold < places.size(); ++hold) {
            const int outside = std::max(from - places[hold], places[hold] - (from + size - 1));
            inside[hold] |= outside <= 0 ? bit : 0;
            close[hold] |= outside <= margin ? bit : 0;
        }
    }
};

int distanceTo(int place, int least, int most) {
    return std::max({least - place, place - most, 0});
}

/// Adds up what speaks against each move.
class Judgement {
public:
    Judgement(PlayerShip ship, const Reflexes& reflexes) : reflexes_(reflexes) {
        for (int hold = 0; hold < acrossHolds; ++hold) {
            const Move move{holds[hold], hold < downHolds ? holds[hold] : 0};
            PlayerShip ahead = ship;
            for (int frame = 0; frame < reflexes.lookAhead; ++frame) {
                if (frame < std::abs(move.across) || ahead.velocity != Pixel{}) {
                    ahead.steer(move.keysAt(frame));
                    ahead.move();
                }
                across_.places[frame][hold] = ahead.centre().x;
                down_.places[frame][hold] = ahead.centre().y;
            }
        }
        for (Courses* axis : {&across_, &down_}) {
            for (int frame = 0; frame < reflexes.lookAhead; ++frame) {
                const auto [least, most] = std::ranges::minmax(std::span(axis->places[frame]).first(acrossHolds));
                axis->least[frame] = least;
                axis->most[frame] = most;
            }
        }
    }

    /// `boxAt` gives, for each frame in turn, where the ship's centre would be hit; nothing once the hazard is gone.
    template <typename BoxAt>
    void fear(int damage, BoxAt boxAt) {
        const int margin = reflexes_.margin;
        Overlaps x;
        Overlaps y;
        bool comesNear = false;
        for (int frame = 0; frame < reflexes_.lookAhead; ++frame) {
            const std::optional<PixelBox> box = boxAt(frame);
            if (!box) {
                break;
            }
            if (down_.comesNear(frame, box->y, box->height, margin) &&
                across_.comesNear(frame, box->x, box->width, margin)) {
                x.add(across_.places[frame], frame, box->x, box->width, margin);
                y.add(down_.places[frame], frame, box->y, box->height, margin);
                comesNear = true;
            }
        }
        if (comesNear) {
            charge(std::min(damage, fullEnergy), x, y);
        }
    }

    /// Of several places to be, a move is judged by the one that it serves best.
    struct Wish {
        PixelBox place;
        int costPerPixel = 0;
        int lure = 0;
    };

    void wishFor(std::span<const Wish> wishes) {
        if (wishes.empty()) {
            return;
        }
        const ByHold& endX = across_.places[reflexes_.lookAhead - 1];
        const ByHold& endY = down_.places[reflexes_.lookAhead - 1];
        for (int down = 0; down < downHolds; ++down) {
            ByHold best;
            best.fill(std::numeric_limits<int>::max());
            for (const auto& [place, costPerPixel, lure] : wishes) {
                const int rest = distanceTo(endY[down], place.y, place.y + place.height) - lure;
                for (int across = 0; across < acrossHolds; ++across) {
                    const int distance = distanceTo(endX[across], place.x, place.x + place.width) + rest;
                    best[across] = std::min(best[across], distance * costPerPixel);
                }
            }
            for (int across = 0; across < acrossHolds; ++across) {
                costs_[down][across] += best[across];
            }
        }
    }

    Move best(Generator& chance) const {
        ByHold whims{};
        const auto whim = [&] { return chance.below(2 * reflexes_.whim + 1); };
        std::generate_n(whims.begin(), acrossHolds, whim);
        Move move;
        int lowest = std::numeric_limits<int>::max();
        for (int down = 0; down < downHolds; ++down) {
            const int downWhim = whim();
            for (int across = 0; across < acrossHolds; ++across) {
                if (const int cost = costs_[down][across] + whims[across] + downWhim; cost < lowest) {
                    lowest = cost;
                    move = {holds[across], holds[down]};
                }
            }
        }
        return move;
    }

private:
    void charge(int damage, const Overlaps& x, const Overlaps& y) {
        // A hit at the end of the look-ahead counts half.
        const int fade = pointCost / 2 / reflexes_.lookAhead;
        const auto costOf = [&](int frames) {
            return damage * (pointCost - fade * std::countr_zero(static_cast<unsigned>(frames)));
        };
        for (int down = 0; down < downHolds; ++down) {
            for (int across = 0; across < acrossHolds && y.close[down] != 0; ++across) {
                if (const int hits = x.inside[across] & y.inside[down]) {
                    costs_[down][across] += costOf(hits);
                } else if (const int misses = x.close[across] & y.close[down]) {
                    costs_[down][across] += costOf(misses) * nearMissPercent / 100;
                }
            }
        }
    }

    Reflexes reflexes_;
    Courses across_;
    Courses down_;
    std::array<ByHold, downHolds> costs_{};
};

PixelBox boxAfter(const SeenEnemy& enemy, int frames) {
    return {enemy.box.x + enemy.velocity.x * frames, enemy.box.y + enemy.velocity.y * frames, enemy.box.width,
            enemy.box.height};
}

/// The places of the ship's centre at which it touches a point.
PixelBox shipAround(Pixel point) {
    return {point.x - halfShip.x + 1, point.y - halfShip.y + 1, playerSize - 1, playerSize - 1};
}

/// A shot flies straight, so its course is there to see.
void fearShot(Judgement& judgement, Shot shot, int delay) {
    for (int frame = 0; frame < delay; ++frame) {
        if (shot.fly() != MoveResult::Stays) {
            return;
        }
    }
    judgement.fear(shot.damage(), [&](int) {
        return shot.fly() == MoveResult::Stays ? std::optional(shipAround(shot.position())) : std::nullopt;
    });
}

void fearEnemy(Judgement& judgement, const SeenEnemy& enemy, int delay) {
    if (!enemy.isGround) {
        // Ramming goes on for more than a frame.
        judgement.fear(std::max(enemy.box.width, enemy.box.height) / 3,
                       [&](int frame) { return std::optional(boxAfter(enemy, delay + 1 + frame)); });
    }
    for (const int column : enemy.laserColumns) {
        judgement.fear(laserFear, [&](int frame) {
            const PixelBox box = boxAfter(enemy, delay + 1 + frame);
            const PixelBox top = shipAround({box.x + column, box.y + halfShip.y});
            // Time to get clear is worth a lot, so only the later frames count.
            return std::optional(PixelBox{top.x, frame < delay ? 2 * screenHeight : top.y, top.width, screenHeight});
        });
    }
}

/// From where the guns would hit it, if they still can.
std::optional<Judgement::Wish> firingPlace(const SeenEnemy& enemy, int delay) {
    const int bottom = std::clamp(enemy.box.y + enemy.box.height, 0, lowestCentre);
    const PixelBox box = boxAfter(enemy, delay + (lowestCentre - bottom) / bulletSpeed + 2);
    const int left = std::max(box.x, 0);
    const int right = std::min(box.x + box.width, screenWidth);
    if (left >= right || box.y >= lowestCentre || box.y + box.height <= 0) {
        return std::nullopt;
    }
    const int inset = (right - left) / 3;
    const int below = std::clamp(box.y + (enemy.isGround ? playerSize : box.height), 0, lowestCentre);
    return Judgement::Wish{{left + inset, below, right - left - 2 * inset, screenHeight},
                           aimCost + (enemy.lingers() ? aimCost * enemy.framesInView / patienceFrames : 0),
                           enemy.looksLikeBoss() ? bossLure : 0};
}

} // namespace

Move chooseMove(const Flight& flight, std::span<const SeenEnemy> enemies, PlayerShip ship, const Reflexes& reflexes,
                Generator& chance) {
    ship.position.x += chance.below(2 * reflexes.sidewaysError + 1) - reflexes.sidewaysError;
    Judgement judgement(ship, reflexes);
    const int crowd = enemyDistraction * countOf(enemies) + countOf(flight.shots());
    const int overlooked = std::min(reflexes.overlookedPercent * crowd / usualCrowd, mostOverlookedPercent);
    for (const Shot& shot : flight.shots()) {
        if (shot.kind() != ShotKind::Laser && chance.below(100) >= overlooked) {
            fearShot(judgement, shot, reflexes.delay);
        }
    }

    std::vector<Judgement::Wish> wishes;
    wishes.reserve(enemies.size() + 1);
    for (const SeenEnemy& enemy : enemies) {
        fearEnemy(judgement, enemy, reflexes.delay);
        if (const std::optional<Judgement::Wish> place = firingPlace(enemy, reflexes.delay)) {
            wishes.push_back(*place);
        }
    }
    if (wishes.empty()) {
        wishes.push_back({{homePlace.x, 0, 0, screenHeight}, idleCost});
    }
    judgement.wishFor(wishes);

    wishes.clear();
    for (const Pickup& pickup : flight.state().pickups) {
        const Pixel soon = pickup.anchor + Pixel{0, reflexes.delay + reflexes.lookAhead / 2};
        if (!pickup.collectedFrame && pickup.gear != Gear::Credits50 && pickup.spot.isOnScreen() &&
            soon.y < lowestCentre + halfShip.y) {
            wishes.push_back({{soon.x - 4, soon.y - 4, 8, 8}, pickupCost});
        }
    }
    judgement.wishFor(wishes);
    judgement.wishFor(std::array{Judgement::Wish{{0, homePlace.y, screenWidth, 0}, heightCost}});
    return judgement.best(chance);
}

} // namespace raptor
