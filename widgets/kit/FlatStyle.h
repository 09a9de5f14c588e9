#pragma once

#include <QProxyStyle>

namespace raptor {

/// Fusion, flat and in the theme's colours. A style sheet could do much the same, but would double the time that a
/// workspace takes to build.
class FlatStyle : public QProxyStyle {
public:
    /// Set these properties to true on a toolbar or tab bar of the window's head, and on a button that is to stand out.
    static constexpr const char* chromeProperty = "chrome";
    static constexpr const char* primaryProperty = "primary";

    FlatStyle() : QProxyStyle(QStringLiteral("Fusion")) {}

    using QProxyStyle::polish;
    void polish(QWidget* widget) override;
    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                           const QWidget* widget) const override;
    QRect subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                         const QWidget* widget) const override;
    QRect subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const override;
    QIcon standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const override;
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override;

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override;

private:
    template <typename Option>
    void drawInColour(ControlElement element, const QStyleOption& option, QPainter& painter, const QWidget* widget,
                      const QColor& colour) const;
};

} // namespace raptor
