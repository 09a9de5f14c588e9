#include "widgets/kit/FlatStyle.h"

#include "widgets/kit/Icons.h"
#include "widgets/kit/Theme.h"

#include <QAbstractScrollArea>
#include <QStyleOption>

#include <algorithm>

namespace raptor {
namespace {

constexpr int shortestHandle = 28;

/// A scroll bar has a handle and no arrows.
QRect scrollBarPart(const QStyleOptionSlider& bar, QStyle::SubControl part) {
    const bool isHorizontal = bar.orientation == Qt::Horizontal;
    const int length = isHorizontal ? bar.rect.width() : bar.rect.height();
    const qint64 content = std::max<qint64>(1, qint64{bar.maximum} - bar.minimum + bar.pageStep);
    const int handle =
        std::min(length, std::max(shortestHandle, static_cast<int>(qint64{length} * bar.pageStep / content)));
    const int start =
        QStyle::sliderPositionFromValue(bar.minimum, bar.maximum, bar.sliderPosition, length - handle, bar.upsideDown);
    const auto stretch = [&](int from, int size) {
        return QStyle::visualRect(bar.direction, bar.rect,
                                  isHorizontal ? QRect(from, 0, size, bar.rect.height())
                                               : QRect(0, from, bar.rect.width(), size));
    };
    switch (part) {
    case QStyle::SC_ScrollBarGroove: return bar.rect;
    case QStyle::SC_ScrollBarSlider: return stretch(start, handle);
    case QStyle::SC_ScrollBarSubPage: return stretch(0, start);
    case QStyle::SC_ScrollBarAddPage: return stretch(start + handle, length - start - handle);
    default: return {};
    }
}

} // namespace

void FlatStyle::polish(QWidget* widget) {
    QProxyStyle::polish(widget);
    if (auto* area = qobject_cast<QAbstractScrollArea*>(widget)) {
        area->setFrameShape(QFrame::NoFrame);
    }
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    switch (metric) {
    case PM_ToolBarFrameWidth:
    case PM_TabBarTabOverlap:
    case PM_TabBarBaseOverlap:
    case PM_TabBarTabShiftVertical:
    case PM_MenuBarItemSpacing: return 0;
    case PM_SplitterWidth:
    case PM_ToolBarItemSpacing:
    case PM_MenuPanelWidth: return 1;
    case PM_ToolBarItemMargin: return widget && widget->property(chromeProperty).toBool() ? 0 : 3;
    case PM_MenuHMargin:
    case PM_MenuVMargin:
    case PM_ToolTipLabelFrameWidth: return 4;
    case PM_ScrollBarExtent:
    case PM_ToolBarSeparatorExtent: return 11;
    case PM_ScrollBarSliderMin: return shortestHandle;
    case PM_TabBarTabVSpace: return widget && widget->property(chromeProperty).toBool() ? 22 : 16;
    default: return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                  const QWidget* widget) const {
    switch (type) {
    case CT_ToolButton: return size + QSize(10, 10);
    case CT_PushButton: return size + QSize(26, 12);
    case CT_MenuItem: return QProxyStyle::sizeFromContents(type, option, size, widget) + QSize(0, 3);
    case CT_MenuBarItem: return size + QSize(20, 8);
    case CT_HeaderSection: return QProxyStyle::sizeFromContents(type, option, size, widget) + QSize(4, 2);
    default: return QProxyStyle::sizeFromContents(type, option, size, widget);
    }
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                const QWidget* widget) const {
    return control == CC_ScrollBar ? scrollBarPart(*qstyleoption_cast<const QStyleOptionSlider*>(option), part)
                                   : QProxyStyle::subControlRect(control, option, part, widget);
}

QRect FlatStyle::subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const {
    return element == SE_TabWidgetTabContents ? subElementRect(SE_TabWidgetTabPane, option, widget).adjusted(0, 1, 0, 0)
                                              : QProxyStyle::subElementRect(element, option, widget);
}

QIcon FlatStyle::standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const {
    switch (icon) {
    // Fusion's is black, whatever the palette.
    case SP_ToolBarHorizontalExtensionButton: return themedIcon("down");
    // Fusion's would load the plug-in of every picture format.
    case SP_LineEditClearButton: return themedIcon("close", &ThemeColours::muted);
    default: return QProxyStyle::standardIcon(icon, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* result) const {
    switch (hint) {
    // A combo box gets a plain list that scrolls, where Fusion would open a menu as tall as the screen.
    case SH_ComboBox_Popup:
    case SH_EtchDisabledText:
    case SH_DialogButtonBox_ButtonsHaveIcons: return 0;
    case SH_Table_GridLineColor: return static_cast<int>(themeColours().line.rgba());
    default: return QProxyStyle::styleHint(hint, option, widget, result);
    }
}

} // namespace raptor
