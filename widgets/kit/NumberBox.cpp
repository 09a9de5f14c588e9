#include "widgets/kit/NumberBox.h"

#include "core/base/Error.h"
#include "core/files/TableCells.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QRegularExpression>

namespace raptor {

namespace {

bool isRelativeEdit(const QString& text) {
    static const QRegularExpression signs("^[*/]|[=%]");
    return text.contains(signs);
}

} // namespace

NumberBox::NumberBox(ValueRange range, QWidget* parent) : QSpinBox(parent), range_(range) {
    setRange(range.min, range.max);
    setKeyboardTracking(false);
    setAccelerated(true);
    setCorrectionMode(CorrectToNearestValue);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    lineEdit()->setPlaceholderText(tr("Mixed"));
    connect(lineEdit(), &QLineEdit::textEdited, this, [this](const QString& text) {
        isTyping_ = isRelativeEdit(text) ? changedBy(text).has_value() : !text.isEmpty();
        isMixed_ = !shown_ && !isTyping_;
    });
    connect(this, &QSpinBox::editingFinished, this, &NumberBox::commitTyping);
}

void NumberBox::showValue(std::optional<int> value) {
    shown_ = value;
    isMixed_ = !value;
    isTyping_ = false;
    const int shown = value.value_or(std::clamp(0, range_.min, range_.max));
    setRange(std::min(range_.min, shown), std::max(range_.max, shown));
    setValue(shown);
}

void NumberBox::stepBy(int steps) {
    // There is no value to step from, and a slip of the wheel must not make them all alike.
    if (!isMixed_) {
        QSpinBox::stepBy(steps);
        isTyping_ = false;
        emit edited(value());
    }
}

bool NumberBox::event(QEvent* event) {
    if (event->type() == QEvent::Wheel && !hasFocus()) {
        event->ignore();
        return false;
    }
    if (event->type() == QEvent::ShortcutOverride) {
        // Undo belongs to the document, and letters to the tools.
        const auto* key = static_cast<QKeyEvent*>(event);
        const bool isLetter = key->key() >= Qt::Key_A && key->key() <= Qt::Key_Z;
        if (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo) ||
            (isLetter && !key->modifiers().testFlag(Qt::ControlModifier))) {
            event->ignore();
            return false;
        }
    }
    return QSpinBox::event(event);
}

std::optional<int> NumberBox::changedBy(const QString& text) const {
    try {
        const std::optional<int> changed = shown_ ? applyRelativeEdit(text, *shown_) : std::nullopt;
        return changed ? std::optional(std::clamp(*changed, minimum(), maximum())) : std::nullopt;
    } catch (const Error&) {
        return std::nullopt;
    }
}

QValidator::State NumberBox::validate(QString& text, int& cursor) const {
    if (isRelativeEdit(text)) {
        return QValidator::Acceptable;
    }
    // "-10" may be on its way to "-10%".
    static const QRegularExpression beginning(R"(^[+-]\d*$)");
    return std::max(QSpinBox::validate(text, cursor),
                    text.contains(beginning) ? QValidator::Intermediate : QValidator::Invalid);
}

int NumberBox::valueFromText(const QString& text) const {
    return isRelativeEdit(text) ? changedBy(text).value_or(shown_.value_or(value())) : QSpinBox::valueFromText(text);
}

QString NumberBox::textFromValue(int value) const {
    return isMixed_ ? QString() : QSpinBox::textFromValue(value);
}

QSize NumberBox::minimumSizeHint() const {
    // Qt would make room for the longest number of the range.
    return {fontMetrics().horizontalAdvance(u'0') * 4 + 30, QSpinBox::minimumSizeHint().height()};
}

void NumberBox::commitTyping() {
    if (std::exchange(isTyping_, false)) {
        emit edited(value());
    }
}

} // namespace raptor
