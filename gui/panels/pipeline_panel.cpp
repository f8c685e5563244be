#include "gui/panels/pipeline_panel.h"

#include "core/passes/sort_option.h"
#include "core/passes/swap/swap_space_pass.h"
#include "core/support/tr.h"
#include "gui/panels/option_form.h"
#include "gui/panels/swap_editor.h"
#include "gui/session/session.h"
#include "gui/widgets/plain_text.h"

#include <QBoxLayout>
#include <QLabel>

namespace passlens {

PipelinePanel::PipelinePanel(Session& session)
{
    std::vector<OptionInfo> options = passNamed(swapSpacePassName).options;
    std::erase_if(options, [](const OptionInfo& option) { return option.key == swapListOption; });
    QLabel* sortOrigin = makeHintLabel();
    sortOrigin->setObjectName(QStringLiteral("sortOrigin"));
    connect(&session, &Session::pipelineChanged, this,
            [&session, sortOrigin] { sortOrigin->setText(chooseSort(session.options()).explanation); });

    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setSpacing(4);
    layout->addWidget(new SwapEditor(session), 1);
    layout->addSpacing(6);
    layout->addWidget(new OptionForm(session, options));
    layout->addWidget(sortOrigin);
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

} // namespace passlens
