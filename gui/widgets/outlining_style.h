#pragma once

#include <QProxyStyle>

namespace passlens {

/// Qt's own style makes outlines darker than the window, so on a dark one it loses those of menus and check boxes.
class OutliningStyle : public QProxyStyle {
    Q_OBJECT

public:
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override;
};

} // namespace passlens
