#include "widgets/shared/GameBoxes.h"

#include "widgets/document/Wording.h"
#include "widgets/kit/Icons.h"

namespace raptor {

void listBanks(ChoiceBox& box, const Banks& banks, int (Bank::*measure)() const) {
    const int chosen = box.value();
    box.clear();
    for (const Bank& bank : banks) {
        if ((bank.*measure)() > 0) {
            box.addChoice(bank.number(), bankName(bank.number()));
        }
    }
    box.setCurrentIndex(std::max(0, box.findData(chosen)));
}

ChoiceBox* gateBox() {
    auto* box = new ChoiceBox;
    for (const Choice& choice : gateChoices()) {
        box->addChoice(choice.value, coreText(choice.label), dotIcon(gateColour(choice.value)));
    }
    box->setToolTip(
        ChoiceBox::tr("<b>Gate</b> <code>level</code><br>Easy actors always spawn, medium ones from Veteran "
                      "up, hard ones on Elite, and secret ones only in a secret mission."));
    return box;
}

} // namespace raptor
