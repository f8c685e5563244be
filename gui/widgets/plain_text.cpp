#include "gui/widgets/plain_text.h"

#include "gui/scene/theme.h"
#include <QLabel>
#include <QRegularExpression>

namespace passlens {
namespace {

QString shortened(const QString& text, qsizetype most)
{
    return text.size() <= most ? text : text.left(most / 3) + u'…' + text.right(2 * most / 3);
}

} // namespace

QLabel* makePlainLabel(const QString& text)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setMinimumWidth(1); // a long word must not widen the window
    return label;
}

QLabel* makeHintLabel(const QString& text)
{
    QLabel* label = makePlainLabel(text);
    QPalette palette = label->palette();
    QColor colour = palette.color(QPalette::WindowText);
    colour.setAlphaF(0.68F);
    palette.setColor(QPalette::WindowText, colour);
    palette.setColor(QPalette::Text, colour);
    label->setPalette(palette);
    return label;
}

QLabel* makeErrorLabel()
{
    QLabel* label = makePlainLabel();
    QPalette palette = label->palette();
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text}) {
        palette.setColor(role, Theme::current().removed.darker(115));
    }
    label->setPalette(palette);
    return label;
}

QLabel* makeHeading(const QString& text)
{
    QLabel* label = makePlainLabel(text);
    QFont font = label->font();
    font.setBold(true);
    label->setFont(font);
    return label;
}

QString breakable(QString text)
{
    static const QRegularExpression longRun(QStringLiteral(R"((\w{24})(?=\w))"));
    return text.replace(longRun, QStringLiteral("\\1\u200b"));
}

QString plainToolTip(const QString& text)
{
    const QString escaped = shortened(text, 1500).toHtmlEscaped();
    return text.isEmpty() ? text
                          : QStringLiteral("<p style='white-space:%1'>%2</p>")
                                .arg(text.size() < 160 ? "pre" : "pre-wrap", escaped);
}

QString plainMenuText(const QString& text)
{
    return shortened(text, 60).replace(u'&', QStringLiteral("&&"));
}

} // namespace passlens
