#include "gui/window/start_page.h"

#include "core/support/tr.h"
#include "gui/session/samples.h"
#include "gui/widgets/icons.h"
#include "gui/widgets/plain_text.h"
#include "gui/window/workspace_actions.h"

#include <QAction>
#include <QBoxLayout>
#include <QCommandLinkButton>
#include <QLabel>
#include <QScrollArea>

namespace passlens {
namespace {

QCommandLinkButton* addChoice(QBoxLayout& layout, const char* icon, const QString& title, const QString& summary)
{
    auto* button = new QCommandLinkButton(title, summary);
    button->setIcon(iconNamed(icon));
    button->setCursor(Qt::PointingHandCursor);
    layout.addWidget(button);
    return button;
}

} // namespace

StartPage::StartPage(WorkspaceActions& workspace, QAction& open, QAction& openFolder)
{
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    auto* column = new QWidget;
    column->setFixedWidth(520);
    auto* layout = new QVBoxLayout(column);

    QLabel* name = makeHeading(QStringLiteral("PassLens"));
    QFont font = name->font();
    font.setPointSizeF(font.pointSizeF() * 2.4);
    name->setFont(font);
    layout->addWidget(name);
    layout->addWidget(makeHintLabel(Tr::tr("See a CANN graph, and step through what a compiler pass does to it.")));
    layout->addSpacing(18);
    connect(addChoice(*layout, "open", Tr::tr("Open a file…"),
                      Tr::tr("A GE dump, .om, .air, ONNX, PyPTO JSON or DOT. Or drop it on this window.")),
            &QAbstractButton::clicked, &open, &QAction::trigger);
    connect(addChoice(*layout, "open", Tr::tr("Open a folder of dumps…"),
                      Tr::tr("See what each stage of a compile has changed.")),
            &QAbstractButton::clicked, &openFolder, &QAction::trigger);
    layout->addSpacing(14);
    layout->addWidget(makeHeading(Tr::tr("Samples")));
    for (const Sample& sample : samples()) {
        QCommandLinkButton* button = addChoice(*layout, "graph", sample.title, sample.summary);
        button->setObjectName(sample.name);
        connect(button, &QAbstractButton::clicked, this,
                [&workspace, sample] { workspace.open(sample.path(), sample.pipeline); });
    }

    auto* scroll = new QScrollArea; // the list must not make the window taller than a small screen
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setWidgetResizable(true);
    scroll->setBackgroundRole(QPalette::Base);
    scroll->setWidget(new QWidget);
    auto* frame = new QVBoxLayout(this);
    frame->setContentsMargins({});
    frame->addWidget(scroll);
    auto* page = new QVBoxLayout(scroll->widget());
    page->addStretch(2);
    page->addWidget(column, 0, Qt::AlignHCenter);
    page->addStretch(3);
}

} // namespace passlens
