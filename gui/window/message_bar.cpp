#include "gui/window/message_bar.h"

#include "core/support/tr.h"
#include "gui/scene/theme.h"
#include "gui/widgets/icons.h"
#include "gui/widgets/plain_text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>
#include <spdlog/spdlog.h>

namespace passlens {

MessageBar::MessageBar() : m_text(makePlainLabel())
{
    const Theme& theme = Theme::light();
    QPalette colours = palette();
    colours.setColor(QPalette::Window, theme.tint(theme.removed, 0.13));
    colours.setColor(QPalette::WindowText, theme.text);
    setPalette(colours);
    setAutoFillBackground(true);

    auto* icon = new QLabel;
    icon->setPixmap(iconOf(Finding::Severity::Error).pixmap(18));
    auto* close = new QToolButton;
    close->setIcon(iconNamed("close"));
    close->setAutoRaise(true);
    close->setAccessibleName(Tr::tr("Dismiss"));
    connect(close, &QToolButton::clicked, this, &QWidget::hide);

    auto* layout = new QHBoxLayout(this);
    layout->addWidget(icon);
    layout->addWidget(m_text, 1);
    layout->addWidget(close);
    hide();
}

void MessageBar::showError(const QString& message)
{
    spdlog::error("{}", message.toStdString());
    m_text->setText(message);
    show();
}

QString MessageBar::text() const
{
    return m_text->text();
}

} // namespace passlens
