#pragma once

#include "core/base/Field.h"
#include "core/format/SpriteLibrary.h"

namespace raptor {

using EnemyField = Field<EnemyType>;

struct EnemyArrayField {
    std::string_view name;
    std::string_view label;
    std::string_view help;
    /// How many of the elements are in use.
    std::int32_t EnemyType::* used;
    std::span<std::int16_t> (*elements)(EnemyType&);
    std::span<const std::int16_t> (*values)(const EnemyType&);
};

/// The 26 numbers that follow `iname`, in file order.
std::span<const EnemyField> enemyFields();
/// The 8 arrays that follow the numbers, in file order.
std::span<const EnemyArrayField> enemyArrayFields();

const EnemyField& enemyField(std::int32_t EnemyType::* member);

std::span<const Choice> shotChoices();

} // namespace raptor
