#pragma once

#include "core/format/SpriteLibrary.h"
#include "core/project/Names.h"

#include <map>
#include <variant>

namespace raptor {

/// What the user calls an enemy type or a level. Any UTF-8 text; either may be empty. The archives never hold it.
struct Label {
    std::string name;
    std::string note;

    bool isEmpty() const { return name.empty() && note.empty(); }
    bool operator==(const Label&) const = default;
};

using LabelKey = std::variant<TypeRef, MapSlot>;
using Labels = std::map<LabelKey, Label>;

} // namespace raptor
