#include "widgets/look/FlatStyle.h"

#include "widgets/look/Icons.h"
#include "widgets/look/Theme.h"

#include <QPainter>
#include <QStyleOption>

namespace raptor {
namespace {

void drawBox(QPainter& painter, const QStyleOption& option, const QBrush& fill, double radius = 4) {
    const ThemeColours& colours = themeColours();
    const bool isEnabled = option.state.testFlag(QStyle::State_Enabled);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(!isEnabled                                      ? colours.line
                   : option.state.testFlag(QStyle::State_HasFocus) ? colours.accent
                                                                   : colours.border);
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter.restore();
}

void drawMark(QPainter& painter, const QRect& box, const QPolygonF& points, const QColor& colour, double width) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(points.translated(QRectF(box).center()));
    painter.restore();
}

/// `drop` is how far the tip lies below the middle.
void drawChevron(QPainter& painter, const QRect& box, double drop, bool isEnabled) {
    drawMark(painter, box, QPolygonF({{-3, -drop}, {0, drop}, {3, -drop}}),
             isEnabled ? themeColours().muted : themeColours().border, 1.4);
}

void drawIndicator(QPainter& painter, const QStyleOption& option, bool isRound) {
    const ThemeColours& colours = themeColours();
    const bool isOn = option.state.testFlag(QStyle::State_On);
    const bool isMixed = option.state.testFlag(QStyle::State_NoChange);
    const QColor marked = option.state.testFlag(QStyle::State_Enabled) ? colours.button : colours.faint;
    drawBox(painter, option, isOn || isMixed ? marked : colours.base, isRound ? option.rect.height() / 2.0 : 3);
    if (isOn && isRound) {
        drawMark(painter, option.rect, QPolygonF({{0, 0}, {0.01, 0}}), Qt::white, 6);
    } else if (isOn || isMixed) {
        drawMark(painter, option.rect,
                 isOn ? QPolygonF({{-3.2, 0.2}, {-1, 2.6}, {3.2, -2.6}}) : QPolygonF({{-3, 0}, {3, 0}}), Qt::white,
                 1.7);
    }
}

} // namespace

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const {
    switch (element) {
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck:
    case PE_IndicatorRadioButton: drawIndicator(*painter, *option, element == PE_IndicatorRadioButton); break;
    case PE_FrameLineEdit: drawBox(*painter, *option, Qt::NoBrush, 3); break;
    default: QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const {
    const ThemeColours& colours = themeColours();
    const bool isEnabled = option->state.testFlag(State_Enabled);
    const auto part = [&](SubControl which) { return subControlRect(control, option, which, widget); };
    if (control == CC_ComboBox) {
        drawBox(*painter, *option,
                !isEnabled                                ? colours.panel
                : option->state.testFlag(State_MouseOver) ? colours.hover
                                                          : colours.raised);
        drawChevron(*painter, part(SC_ComboBoxArrow), 1.5, isEnabled);
    } else if (const auto* spin = qstyleoption_cast<const QStyleOptionSpinBox*>(option)) {
        drawBox(*painter, *option, colours.base);
        if (spin->buttonSymbols != QAbstractSpinBox::NoButtons) {
            drawChevron(*painter, part(SC_SpinBoxUp), -1.5,
                        isEnabled && spin->stepEnabled.testFlag(QAbstractSpinBox::StepUpEnabled));
            drawChevron(*painter, part(SC_SpinBoxDown), 1.5,
                        isEnabled && spin->stepEnabled.testFlag(QAbstractSpinBox::StepDownEnabled));
        }
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QIcon FlatStyle::standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const {
    // Fusion's is black, whatever the palette.
    return icon == SP_ToolBarHorizontalExtensionButton ? themedIcon("down")
                                                       : QProxyStyle::standardIcon(icon, option, widget);
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* result) const {
    // A combo box gets a plain list that scrolls, where Fusion would open a menu as tall as the screen.
    return hint == SH_ComboBox_Popup || hint == SH_DialogButtonBox_ButtonsHaveIcons
               ? 0
               : QProxyStyle::styleHint(hint, option, widget, result);
}

} // namespace raptor
