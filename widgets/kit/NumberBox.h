#pragma once

#include "core/base/Field.h"

#include <QSpinBox>

#include <optional>

namespace raptor {

/// A spin box for a field of the document. It can show that values are mixed, shows a loaded value that is outside
/// its range as it is, and signals only what the user does. It also takes "*1.5", "+10%" and "+=5".
class NumberBox : public QSpinBox {
    Q_OBJECT

public:
    explicit NumberBox(ValueRange range, QWidget* parent = nullptr);

    /// Nothing stands for mixed values.
    void showValue(std::optional<int> value);
    void stepBy(int steps) override;

signals:
    void edited(int value);

protected:
    bool event(QEvent* event) override;
    QValidator::State validate(QString& text, int& cursor) const override;
    int valueFromText(const QString& text) const override;
    QString textFromValue(int value) const override;
    QSize minimumSizeHint() const override;
    QSize sizeHint() const override { return minimumSizeHint(); }

private:
    void commitTyping();
    /// Nothing if the text is malformed, or there is no one value to start from.
    std::optional<int> changedBy(const QString& text) const;

    ValueRange range_;
    std::optional<int> shown_;
    bool isMixed_ = false;
    bool isTyping_ = false;
};

} // namespace raptor
