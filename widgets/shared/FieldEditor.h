#pragma once

#include "core/base/Field.h"

#include <QWidget>

#include <functional>
#include <optional>

namespace raptor {

/// The control that suits a field: a tick box, a list of names, or a number with its unit.
class FieldEditor : public QWidget {
    Q_OBJECT

public:
    explicit FieldEditor(const FieldInfo& field, QWidget* parent = nullptr);

    /// Nothing stands for mixed values.
    void showValue(std::optional<int> value) { show_(value); }

signals:
    void edited(int value);

private:
    QWidget* makeFlag();
    QWidget* makeChoice(const FieldInfo& field);
    QWidget* makeNumber(const FieldInfo& field);

    std::function<void(std::optional<int>)> show_;
};

} // namespace raptor
