#include "widgets/kit/ChoiceBox.h"

#include "widgets/kit/Strings.h"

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

} // namespace raptor
