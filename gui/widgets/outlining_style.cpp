#include "gui/widgets/outlining_style.h"

#include "gui/scene/theme.h"

#include <QPainter>
#include <QStyleOption>
#include <qdrawutil.h>

namespace passlens {

void OutliningStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                                   const QWidget* widget) const
{
    QProxyStyle::drawPrimitive(element, option, painter, widget);
    const Theme& theme = Theme::current();
    if (!theme.isDark || baseStyle()->name() != u"fusion") {
        return;
    }
    if (element == PE_PanelMenu) {
        const QBrush ground = theme.tint(theme.text, 0.11);
        qDrawPlainRect(painter, option->rect, theme.placeholder, 1, &ground);
    } else if (element == PE_IndicatorCheckBox) {
        qDrawPlainRect(painter, option->rect, option->state.testFlag(State_Enabled) ? theme.edge : theme.placeholder);
    }
}

int OutliningStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                              QStyleHintReturn* data) const
{
    // Qt's stock icons do not go with ours.
    return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0 : QProxyStyle::styleHint(hint, option, widget, data);
}

} // namespace passlens
