#include "widgets/shared/FieldEditor.h"

#include "core/base/Screen.h"
#include "widgets/document/Wording.h"
#include "widgets/kit/ChoiceBox.h"
#include "widgets/kit/Layouts.h"
#include "widgets/kit/NumberBox.h"

#include <QCheckBox>

namespace raptor {
namespace {

QString unitText(Unit unit, std::optional<int> value) {
    switch (unit) {
    case Unit::Frames:
        return value && *value >= 0 ? FieldEditor::tr("frames, %1 s").arg(*value / framesPerSecond, 0, 'f', 2)
                                    : FieldEditor::tr("frames");
    case Unit::Pixels: return FieldEditor::tr("px");
    case Unit::PixelsPerFrame:
        return value ? FieldEditor::tr("%1 px/s").arg(*value * framesPerSecond, 0, 'f', 0) : QString();
    case Unit::Credits: return FieldEditor::tr("credits");
    default: return {};
    }
}

} // namespace

FieldEditor::FieldEditor(const FieldInfo& field, QWidget* parent) : QWidget(parent) {
    setToolTip(fieldToolTip(field.label, field.help, field.name));
    QWidget* control = nullptr;
    if (field.unit == Unit::Flag) {
        control = makeFlag();
    } else {
        control = field.choices.empty() ? makeNumber(field) : makeChoice(field);
    }
    control->setAccessibleName(coreText(field.label));
    control->setAccessibleDescription(coreText(field.help));
    setFocusProxy(control);
}

QWidget* FieldEditor::makeFlag() {
    auto* box = new QCheckBox;
    setLayout(row({box}));
    connect(box, &QCheckBox::clicked, this, [this, box] { emit edited(box->checkState() == Qt::Unchecked ? 0 : 1); });
    show_ = [box](std::optional<int> value) {
        box->setTristate(!value);
        box->setCheckState(!value ? Qt::PartiallyChecked : *value != 0 ? Qt::Checked : Qt::Unchecked);
    };
    return box;
}

QWidget* FieldEditor::makeChoice(const FieldInfo& field) {
    auto* box = new ChoiceBox(field.choices);
    setLayout(row({box}));
    connect(box, &ChoiceBox::edited, this, &FieldEditor::edited);
    show_ = [box](std::optional<int> value) { box->showValue(value); };
    return box;
}

QWidget* FieldEditor::makeNumber(const FieldInfo& field) {
    auto* box = new NumberBox(field.range);
    box->setFixedWidth(fontMetrics().horizontalAdvance(u'0') * 7 + 28);
    QLabel* unit = noteLabel();
    unit->setWordWrap(false);
    unit->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setLayout(row({box, {unit, 1}}));
    connect(box, &NumberBox::edited, this, &FieldEditor::edited);
    show_ = [box, unit, kind = field.unit](std::optional<int> value) {
        box->showValue(value);
        unit->setText(unitText(kind, value));
    };
    return box;
}

} // namespace raptor
