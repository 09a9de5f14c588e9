#pragma once

#include "core/project/Bank.h"
#include "widgets/document/Selection.h"
#include "widgets/kit/ChoiceBox.h"

namespace raptor {

/// Lists the banks for which `measure` is not 0.
void listBanks(ChoiceBox& box, const Banks& banks, int (Bank::*measure)() const);

/// With each gate's colour.
ChoiceBox* gateBox();

/// Each difficulty without and with the secret gates. The two functions convert its values.
ChoiceBox* difficultyBox();
int difficultyChoice(Difficulty difficulty, bool secrets);
std::pair<Difficulty, bool> difficultyOfChoice(int choice);
/// One that follows and sets the selection's difficulty.
ChoiceBox* difficultyBox(Selection& selection);

} // namespace raptor
