#pragma once

#include "core/base/Field.h"

#include <QComboBox>

#include <optional>

namespace raptor {

/// A combo box of named numbers. Like NumberBox, it shows mixed and odd values, and signals only what the user does.
class ChoiceBox : public QComboBox {
    Q_OBJECT

public:
    explicit ChoiceBox(std::span<const Choice> choices = {}, QWidget* parent = nullptr);

    void addChoice(int value, const QString& label, const QIcon& icon = {}) { addItem(icon, label, value); }

    int value() const { return currentData().toInt(); }
    /// Nothing stands for mixed values. `otherLabel` is shown for a value that is not among the choices.
    void showValue(std::optional<int> value, const QString& otherLabel = {});

    void showPopup() override;

signals:
    void edited(int value);

protected:
    void wheelEvent(QWheelEvent* event) override;
};

} // namespace raptor
