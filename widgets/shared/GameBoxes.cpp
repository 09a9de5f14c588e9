#include "widgets/shared/GameBoxes.h"

#include "widgets/document/Wording.h"
#include "widgets/kit/Icons.h"
#include "widgets/kit/Layouts.h"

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

ChoiceBox* difficultyBox() {
    auto* box = named(new ChoiceBox, ChoiceBox::tr("Difficulty"));
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    for (int choice = 0; choice < 2 * countOf(difficulties); ++choice) {
        const auto [difficulty, secrets] = difficultyOfChoice(choice);
        box->addChoice(choice, difficultyTitle(difficulty, secrets));
    }
    return box;
}

int difficultyChoice(Difficulty difficulty, bool secrets) {
    return static_cast<int>(difficulty) + (secrets ? countOf(difficulties) : 0);
}

std::pair<Difficulty, bool> difficultyOfChoice(int choice) {
    return {difficulties[choice % countOf(difficulties)], choice >= countOf(difficulties)};
}

ChoiceBox* difficultyBox(Selection& selection) {
    ChoiceBox* box = difficultyBox();
    const auto show = [box, &selection] {
        box->showValue(difficultyChoice(selection.difficulty(), selection.hasSecrets()));
    };
    QObject::connect(&selection, &Selection::difficultyChanged, box, show);
    QObject::connect(box, &ChoiceBox::edited, &selection, [&selection](int choice) {
        const auto [difficulty, secrets] = difficultyOfChoice(choice);
        selection.setDifficulty(difficulty, secrets);
    });
    show();
    return box;
}

} // namespace raptor
