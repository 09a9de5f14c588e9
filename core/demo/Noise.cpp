#include "core/demo/Noise.h"

namespace raptor::demo {

Noise::Noise(int width, int height, int seed) {
    const auto knot = [&](int x, int y) { return dice(256, x & 31, y & 31, seed) - 128; };
    for (int top = 0; top < 32; top += height) {
        for (int left = 0; left < 32; left += width) {
            const int topLeft = knot(left, top);
            const int topRight = knot(left + width, top);
            const int bottomLeft = knot(left, top + height);
            const int bottomRight = knot(left + width, top + height);
            for (int x = 0; x < width; ++x) {
                const int upper = topLeft + (topRight - topLeft) * ease(x, width) / 256;
                const int lower = bottomLeft + (bottomRight - bottomLeft) * ease(x, width) / 256;
                for (int y = 0; y < height; ++y) {
                    values_[(top + y) * 32 + left + x] = upper + (lower - upper) * ease(y, height) / 256;
                }
            }
        }
    }
}

} // namespace raptor::demo
