#include "widgets/play/KeysForm.h"

#include "widgets/kit/Layouts.h"

#include <QKeyEvent>

namespace raptor {

KeysForm::KeysForm(KeyBindings& bindings) : bindings_(bindings) {
    QFormLayout* fields = form();
    for (int control = 0; control < controlCount; ++control) {
        const QString title = controlTitle(static_cast<Control>(control));
        for (const QString& name : {tr("Key for %1"), tr("Second key for %1")}) {
            QPushButton* button = buttons_.emplace_back(named(new QPushButton, name.arg(title)));
            button->setCheckable(true);
            button->setAutoDefault(false);
            button->installEventFilter(this);
            connect(button, &QPushButton::toggled, this, &KeysForm::showKeys);
        }
        fields->addRow(title, row({buttons_[2 * control], buttons_.back()}));
    }
    auto* reset = new QPushButton(tr("The Usual Keys"));
    reset->setAutoDefault(false);
    connect(reset, &QPushButton::clicked, this, [this] {
        bindings_ = KeyBindings::standard();
        showKeys();
    });
    QLabel* note = noteLabel(tr("Click a key, then press the new one, or Delete for none. A key does one thing, so it "
                                "leaves its old row. 1 to 9, 0 and minus choose a "
                                "weapon. A click on the picture steers with the mouse."));
    setLayout(column({fields, row({{note, 1}, reset})}, dialogMargin, 2 * gap));
    showKeys();
}

void KeysForm::showKeys() {
    for (int index = 0; index < buttons_.size(); ++index) {
        const QString name = keyName(bindings_.keys[index / 2][index % 2]).replace(u'&', "&&");
        buttons_[index]->setText(buttons_[index]->isChecked() ? tr("Press a key…") : name);
    }
}

bool KeysForm::eventFilter(QObject* watched, QEvent* event) {
    auto* button = static_cast<QPushButton*>(watched);
    if (event->type() == QEvent::FocusOut) {
        button->setChecked(false);
    } else if (event->type() == QEvent::KeyPress && button->isChecked()) {
        const auto index = static_cast<int>(buttons_.indexOf(button));
        if (const int key = static_cast<QKeyEvent*>(event)->key(); key != Qt::Key_Escape) {
            bindings_.bind(static_cast<Control>(index / 2), index % 2, key == Qt::Key_Delete ? 0 : key);
        }
        button->setChecked(false);
        return true;
    }
    return false;
}

} // namespace raptor
