#pragma once

#include "core/base/Field.h"
#include "core/format/Menu.h"

namespace raptor {

/// The numbers of a window and of its fields, in the order of a form.
std::span<const Field<Menu>> menuNumbers();
std::span<const Field<MenuField>> menuFieldNumbers();

/// "hot area", or "kind 12" for one that the game does not have.
std::string fieldKindName(int kind);

} // namespace raptor
