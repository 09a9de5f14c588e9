#pragma once

#include "core/project/Bank.h"
#include "widgets/kit/ChoiceBox.h"

namespace raptor {

/// Lists the banks for which `measure` is not 0.
void listBanks(ChoiceBox& box, const Banks& banks, int (Bank::*measure)() const);

/// With each gate's colour.
ChoiceBox* gateBox();

} // namespace raptor
