#include "widgets/kit/FlatStyle.h"
#include "widgets/kit/Theme.h"

#include <QAbstractButton>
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
        drawMark(painter, option.rect, QPolygonF({QPointF(), QPointF(0.01, 0)}), Qt::white, 6);
    } else if (isOn || isMixed) {
        drawMark(painter, option.rect,
                 isOn ? QPolygonF({{-3.2, 0.2}, {-1, 2.6}, {3.2, -2.6}}) : QPolygonF({QPointF(-3, 0), QPointF(3, 0)}),
                 Qt::white, 1.7);
    }
}

void drawPlate(QPainter& painter, const QRectF& box, const QColor& colour, double radius) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(box, radius, radius);
    painter.restore();
}

void drawLine(QPainter& painter, QPoint from, QPoint to) {
    painter.fillRect(QRect(from, to), themeColours().line);
}

void drawFramedPanel(QPainter& painter, const QRect& box) {
    painter.fillRect(box, themeColours().border);
    painter.fillRect(box.adjusted(1, 1, -1, -1), themeColours().panel);
}

bool isPrimary(const QStyleOption& option, const QWidget* widget) {
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(&option);
    return option.state.testFlag(QStyle::State_Enabled) &&
           ((button && button->features.testFlag(QStyleOptionButton::DefaultButton)) ||
            (widget && widget->property(FlatStyle::primaryProperty).toBool()));
}

QColor buttonColour(const QStyleOption& option) {
    const ThemeColours& colours = themeColours();
    return !option.state.testFlag(QStyle::State_Enabled)    ? colours.panel
           : option.state.testFlag(QStyle::State_Sunken)    ? colours.selection
           : option.state.testFlag(QStyle::State_MouseOver) ? colours.hover
                                                            : colours.raised;
}

void drawToolButtonPanel(QPainter& painter, const QStyleOption& option) {
    if (option.state.testAnyFlags(QStyle::State_On | QStyle::State_Sunken)) {
        drawPlate(painter, option.rect, themeColours().selection, 5);
    } else if (option.state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled)) {
        drawPlate(painter, option.rect, themeColours().hover, 5);
    }
    if (option.state.testFlag(QStyle::State_HasFocus)) {
        drawBox(painter, option, Qt::NoBrush, 5);
    }
}

} // namespace

template <typename Option>
void FlatStyle::drawInColour(ControlElement element, const QStyleOption& option, QPainter& painter,
                             const QWidget* widget, const QColor& colour) const {
    Option tinted = *qstyleoption_cast<const Option*>(&option);
    for (const auto role : {QPalette::WindowText, QPalette::ButtonText}) {
        tinted.palette.setColor(role, colour);
    }
    QProxyStyle::drawControl(element, &tinted, &painter, widget);
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const {
    const ThemeColours& colours = themeColours();
    const QRect& box = option->rect;
    switch (element) {
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck:
    case PE_IndicatorRadioButton: drawIndicator(*painter, *option, element == PE_IndicatorRadioButton); break;
    case PE_FrameLineEdit: drawBox(*painter, *option, Qt::NoBrush, 3); break;
    case PE_PanelButtonCommand:
        drawBox(*painter, *option, isPrimary(*option, widget) ? colours.button : buttonColour(*option), 5);
        break;
    case PE_PanelButtonTool: drawToolButtonPanel(*painter, *option); break;
    case PE_PanelMenu:
    case PE_PanelTipLabel: drawFramedPanel(*painter, box); break;
    case PE_PanelStatusBar: painter->fillRect(box, colours.chrome); [[fallthrough]];
    case PE_FrameTabWidget: drawLine(*painter, box.topLeft(), box.topRight()); break;
    case PE_IndicatorToolBarSeparator:
        drawLine(*painter, box.center() - QPoint(0, 9), box.center() + QPoint(0, 9));
        break;
    case PE_FrameMenu:
    case PE_FrameStatusBarItem:
    case PE_FrameTabBarBase: break;
    case PE_FrameFocusRect:
        // A button shows the focus in its border.
        if (option->state.testFlag(State_KeyboardFocusChange) && !qobject_cast<const QAbstractButton*>(widget)) {
            QStyleOption focused = *option;
            focused.state |= State_Enabled | State_HasFocus;
            drawBox(*painter, focused, Qt::NoBrush, 2);
        }
        break;
    default: QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
    const ThemeColours& colours = themeColours();
    const QRect& box = option->rect;
    const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
    if (element == CE_MenuItem && item->menuItemType == QStyleOptionMenuItem::Separator) {
        drawLine(*painter, {box.left() + 4, box.center().y()}, {box.right() - 4, box.center().y()});
        return;
    }
    switch (element) {
    case CE_Splitter: painter->fillRect(box, colours.line); break;
    case CE_MenuEmptyArea: break;
    case CE_MenuBarEmptyArea: painter->fillRect(box, colours.chrome); break;
    case CE_MenuBarItem:
        painter->fillRect(box, option->state.testFlag(State_Selected) ? colours.hover : colours.chrome);
        drawItemText(painter, box, Qt::AlignCenter | Qt::TextShowMnemonic, option->palette, true, item->text,
                     QPalette::WindowText);
        break;
    case CE_ToolBar:
        if (widget && widget->property(chromeProperty).toBool()) {
            painter->fillRect(box, colours.chrome);
            drawLine(*painter, box.bottomLeft(), box.bottomRight());
        }
        break;
    case CE_TabBarTabShape:
        if (option->state.testFlag(State_Selected)) {
            painter->fillRect(box.adjusted(0, box.height() - 2, 0, 0), colours.accent);
        }
        break;
    case CE_TabBarTabLabel:
        drawInColour<QStyleOptionTab>(element, *option, *painter, widget,
                                      option->state.testAnyFlags(State_Selected | State_MouseOver) ? colours.text
                                                                                                   : colours.muted);
        break;
    case CE_HeaderEmptyArea:
    case CE_HeaderSection:
        painter->fillRect(box, colours.panel);
        drawLine(*painter, box.bottomLeft(), box.bottomRight());
        drawLine(*painter, box.topRight(), box.bottomRight());
        break;
    case CE_HeaderLabel: drawInColour<QStyleOptionHeader>(element, *option, *painter, widget, colours.muted); break;
    case CE_PushButtonLabel:
        drawInColour<QStyleOptionButton>(element, *option, *painter, widget,
                                         isPrimary(*option, widget) ? QColor(Qt::white)
                                                                    : option->palette.buttonText().color());
        break;
    default: QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const {
    const ThemeColours& colours = themeColours();
    const bool isEnabled = option->state.testFlag(State_Enabled);
    const auto part = [&](SubControl which) { return subControlRect(control, option, which, widget); };
    if (control == CC_ComboBox) {
        drawBox(*painter, *option, buttonColour(*option));
        drawChevron(*painter, part(SC_ComboBoxArrow), 1.5, isEnabled);
    } else if (control == CC_ScrollBar) {
        const auto& bar = *qstyleoption_cast<const QStyleOptionSlider*>(option);
        painter->fillRect(bar.rect, colours.base);
        if (bar.maximum > bar.minimum) {
            drawPlate(*painter, part(SC_ScrollBarSlider).adjusted(2, 2, -2, -2),
                      bar.state.testFlag(State_MouseOver) ? colours.muted : colours.border, 3);
        }
    } else if (const auto* button = qstyleoption_cast<const QStyleOptionToolButton*>(option)) {
        drawToolButtonPanel(*painter, *option);
        QStyleOptionToolButton label = *button;
        label.rect.adjust(3, 3, -3, -3);
        drawControl(CE_ToolButtonLabel, &label, painter, widget);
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

} // namespace raptor
