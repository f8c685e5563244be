#include "gui/widgets/plain_text.h"

#include "gui/scene/theme.h"

#include <QEvent>
#include <QLabel>
#include <QRegularExpression>

namespace passlens {
namespace {

QString shortened(const QString& text, qsizetype most)
{
    return text.size() <= most ? text : text.left(most / 3) + u'…' + text.right(2 * most / 3);
}

/// Its colour follows the theme.
class ColouredLabel : public QLabel {
public:
    explicit ColouredLabel(QColor Theme::* colour) : m_colour(colour) { recolour(); }

protected:
    bool event(QEvent* event) override
    {
        if (event->type() == QEvent::PaletteChange || event->type() == QEvent::Show) {
            recolour();
        }
        return QLabel::event(event);
    }

private:
    void recolour()
    {
        if (const QColor colour = Theme::current().*m_colour; palette().color(QPalette::WindowText) != colour) {
            QPalette own;
            own.setColor(QPalette::WindowText, colour);
            own.setColor(QPalette::Text, colour);
            setPalette(own);
        }
    }

    QColor Theme::* m_colour;
};

QLabel* withPlainText(QLabel* label, const QString& text)
{
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setMinimumWidth(1); // a long word must not widen the window
    return label;
}

} // namespace

QLabel* makePlainLabel(const QString& text)
{
    return withPlainText(new QLabel, text);
}

QLabel* makeHintLabel(const QString& text)
{
    return withPlainText(new ColouredLabel(&Theme::mutedText), text);
}

QLabel* makeErrorLabel()
{
    return withPlainText(new ColouredLabel(&Theme::removed), {});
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
