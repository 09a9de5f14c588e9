#pragma once

#include "widgets/document/Session.h"

namespace raptor {

/// Opens the list of levels that use a tile or an enemy type, from which one can go there or replace it.
void showUses(Session& session, QWidget* parent, Cell tile);
void showUses(Session& session, QWidget* parent, TypeRef type);

} // namespace raptor
