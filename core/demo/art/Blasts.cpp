#include "core/demo/art/Blasts.h"

#include "core/demo/Noise.h"

#include <algorithm>
#include <cstdlib>

namespace raptor::demo {
namespace {

/// From 0 to 256 as `age` does, fast at first.
int swell(int age) {
    return 256 - (256 - age) * (256 - age) * (256 - age) / 65536;
}

Point thrown(Point from, int angle, int distance) {
    return {from.x + cosine(angle) * distance / 256, from.y + sine(angle) * distance / 256};
}

/// One ball of a blast. Its place and radius are in sixteenths of a pixel.
struct Puff {
    Point centre;
    int radius;
    int age;
};

void paintPuff(Canvas& c, const Puff& puff, int seed, Ramp fire, Ramp smoke) {
    static const Noise billows(4, 4, 71);
    const auto [centre, radius, age] = puff;
    const int tear = std::max(age - 140, 0) * 5 / 2;
    for (int y = (centre.y - radius) / 16; y <= (centre.y + radius) / 16; ++y) {
        for (int x = (centre.x - radius) / 16; x <= (centre.x + radius) / 16; ++x) {
            const int right = (x * 16 + 8 - centre.x) * 16 / radius;
            const int down = (y * 16 + 8 - centre.y) * 16 / radius;
            const int grain = billows(x + seed * 5, y + seed * 11 + age / 48);
            const int depth = 220 - right * right - down * down + grain * (128 + age) / 320;
            if (depth <= tear) {
                continue;
            }
            const int heat = 170 + depth / 2 - age * 5 / 4;
            const Ink below = c.at(x, y);
            if (heat > 70) {
                c.set(x, y, {fire.number, below.ramp == fire.number ? std::max(heat, below.tone - 24) : heat});
            } else if (below.ramp != fire.number || below.tone < 130) {
                c.set(x, y, {smoke.number, 84 + grain / 5 - (right + down) * 5 / 2 + tear / 6});
            }
        }
    }
}

} // namespace

Canvas blast(int size, Moment moment, int seed, Ramp fire, Ramp smoke) {
    constexpr int puffs = 7;
    Canvas c(size, size);
    for (int puff = 0; puff <= puffs; ++puff) {
        const bool isHeart = puff == puffs;
        const int delay = isHeart ? 0 : dice(56, puff, seed);
        if (const int age = (moment.age() - delay) * 256 / (256 - delay); age > 0) {
            const int angle = puff * 256 / puffs + dice(28, seed, puff);
            const int reach = isHeart ? 0 : size * (swell(age) + 128) / 96;
            const int radius = size * (isHeart ? 80 : 48 + dice(18, puff, seed, 1)) * (swell(age) + 256) / 8192;
            paintPuff(c, {thrown({size * 8, size * 8}, angle, reach), radius, age}, seed + puff, fire, smoke);
        }
    }
    return c;
}

Canvas sparks(int size, Moment moment, Ramp ramp) {
    const int age = moment.age();
    Canvas c = halo(size, 0, std::max(4 - age / 24, 0), ramp);
    for (int streak = 0; streak < size * 2 / 3; ++streak) {
        if (age > 150 + dice(130, streak, size)) {
            continue;
        }
        const int angle = streak * 97 + dice(20, streak, ramp.number);
        const int reach = size * (5 + dice(4, streak)) * (swell(age) + 64) / 320;
        for (int tail = age < 150 ? 2 : 1; tail >= 0; --tail) {
            const Point at = thrown({size * 8, size * 8}, angle, reach - tail * 16);
            c.set(at.x / 16, at.y / 16, lit(ramp(15 - tail * 2), -age / 3));
        }
    }
    return c;
}

Canvas blaze(Moment moment) {
    Canvas c(32, 32);
    const int strength = 64 + sine(moment.age() / 2) * 3 / 4;
    for (int puff = 0; puff < 6; ++puff) {
        const int age = 255 - (puff * 43 + 42 - moment.frame * 20 % 43);
        const Point centre{256 + age / 3 + sine(age + moment.frame * 24) / 16, 290 - age * 7 / 8};
        paintPuff(c, {centre, (56 + age / 8) * strength / 256, age}, puff, flame, ash);
    }
    return c;
}

Canvas lightning(Moment moment) {
    Canvas c(32, 32);
    for (int bolt = 0; bolt < 4 - moment.age() / 96; ++bolt) {
        const int heading = bolt * 80 + dice(256, moment.frame / 2);
        Point from{16, 16};
        for (int kink = 0; kink < 4; ++kink) {
            const int angle = heading + (kink % 2 * 2 - 1) * (10 + dice(30, kink, bolt, moment.frame));
            c.paint(spoke(from, angle, 5, 2), blue(10));
            c.paint(spoke(from, angle, 5, 1), glass(15 - kink / 2));
            from = thrown(from, angle, 5);
        }
    }
    return c;
}

Canvas halo(int size, int inner, int outer, Ramp ramp) {
    Canvas c(size, size);
    for (int y = 0; y < size; ++y) {
        for (int x = 0; x < size; ++x) {
            const int square = ((2 * x + 1 - size) * (2 * x + 1 - size) + (2 * y + 1 - size) * (2 * y + 1 - size)) / 4;
            if (square >= inner * inner && square < outer * outer) {
                const int across = (square - inner * inner) * 128 / (outer * outer - inner * inner);
                c.set(x, y, lit(ramp(15), inner == 0 ? -across : -std::abs(2 * across - 128)));
            }
        }
    }
    return c;
}

} // namespace raptor::demo
