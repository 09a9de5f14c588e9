#include "widgets/common/ChoiceBox.h"

#include "widgets/document/Wording.h"
#include "widgets/look/Icons.h"

#include <QAbstractItemView>
#include <QWheelEvent>

namespace raptor {

ChoiceBox::ChoiceBox(std::span<const Choice> choices, QWidget* parent) : QComboBox(parent) {
    setFocusPolicy(Qt::StrongFocus);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(5);
    setMaxVisibleItems(20);

    for (const Choice& choice : choices) {
        addChoice(choice.value, coreText(choice.label));
    }
    connect(this, &QComboBox::activated, this, [this] { emit edited(value()); });
}

void ChoiceBox::listBanks(const Banks& banks, int (Bank::*measure)() const) {
    const int chosen = value();
    clear();
    for (const Bank& bank : banks) {
        if ((bank.*measure)() > 0) {
            addChoice(bank.number(), bankName(bank.number()));
        }
    }
    setCurrentIndex(std::max(0, findData(chosen)));
}

void ChoiceBox::showValue(std::optional<int> value, const QString& otherLabel) {
    if (!value) {
        setPlaceholderText(tr("Mixed"));
    } else {
        setPlaceholderText(otherLabel.isEmpty() ? tr("Other (%1)").arg(*value) : otherLabel);
    }
    setCurrentIndex(value ? findData(*value) : -1);
    update();
}

void ChoiceBox::showPopup() {
    view()->setMinimumWidth(view()->sizeHintForColumn(0) + 24);
    QComboBox::showPopup();
}

void ChoiceBox::wheelEvent(QWheelEvent* event) {
    // Scrolling a form must not edit what passes under the pointer.
    if (hasFocus()) {
        QComboBox::wheelEvent(event);
    } else {
        event->ignore();
    }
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
