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

MessageBar::MessageBar() : m_icon(new QLabel), m_text(makePlainLabel())
{
    setAutoFillBackground(true);
    auto* close = new QToolButton;
    close->setIcon(iconNamed("close"));
    close->setAutoRaise(true);
    close->setAccessibleName(Tr::tr("Dismiss"));
    connect(close, &QToolButton::clicked, this, &QWidget::hide);

    auto* layout = new QHBoxLayout(this);
    layout->addWidget(m_icon);
    layout->addWidget(m_text, 1);
    layout->addWidget(close);
    hide();
}

void MessageBar::showError(const QString& message)
{
    spdlog::error("{}", message.toStdString());
    present(message, Finding::Severity::Error, Theme::current().removed);
}

void MessageBar::showNotice(const QString& message)
{
    spdlog::info("{}", message.toStdString());
    present(message, Finding::Severity::Note, Theme::current().selection);
}

void MessageBar::present(const QString& message, Finding::Severity severity, QColor colour)
{
    QPalette colours = palette();
    colours.setColor(QPalette::Window, Theme::current().tint(colour, 0.13));
    colours.setColor(QPalette::WindowText, Theme::current().text);
    setPalette(colours);
    m_icon->setPixmap(iconOf(severity).pixmap(18));
    m_text->setText(message.left(2000));
    show();
}

QString MessageBar::text() const
{
    return m_text->text();
}

} // namespace passlens
