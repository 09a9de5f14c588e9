#include "core/edit/FieldEdits.h"

#include <algorithm>

namespace raptor {
namespace {

using Elements = std::span<std::int16_t>;

/// `more` are the elements' other values, which are copied along.
void continueRun(Elements xs, Elements ys, Elements more, int from, int to, int right, int down) {
    for (int index = std::max(from, 1); index < std::min(to, countOf(xs)); ++index) {
        if (xs[index] == 0 && ys[index] == 0) {
            xs[index] = static_cast<std::int16_t>(xs[index - 1] + right);
            ys[index] = static_cast<std::int16_t>(ys[index - 1] + down);
            if (!more.empty()) {
                more[index] = more[index - 1];
            }
        }
    }
}

} // namespace

void setField(EnemyType& type, std::int32_t EnemyType::* field, int value) {
    const int before = type.*field;
    type.*field = value;
    if (field == &EnemyType::numflight) {
        continueRun(type.flightx, type.flighty, {}, before, value, 0, 16);
    } else if (field == &EnemyType::numguns) {
        continueRun(type.shootx, type.shooty, type.shoot_type, before, value, 3, 0);
    } else if (field == &EnemyType::numengs) {
        continueRun(type.engx, type.engy, type.englx, before, value, 4, 0);
    }
}

} // namespace raptor
