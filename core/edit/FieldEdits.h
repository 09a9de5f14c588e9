#pragma once

#include "core/format/SpriteLibrary.h"

namespace raptor {

/// Writes one number. Waypoints, guns and flames that a higher count brings into use get places near the last one,
/// unless the record still holds places for them.
void setField(EnemyType& type, std::int32_t EnemyType::* field, int value);

} // namespace raptor
