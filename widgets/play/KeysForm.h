#pragma once

#include "widgets/shared/playback/Controls.h"

#include <QPushButton>

namespace raptor {

/// A button for each key of play. A click on one takes the next key that is pressed.
class KeysForm : public QWidget {
    Q_OBJECT

public:
    explicit KeysForm(KeyBindings& bindings);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showKeys();

    KeyBindings& bindings_;
    /// Two for each control.
    QList<QPushButton*> buttons_;
};

} // namespace raptor
