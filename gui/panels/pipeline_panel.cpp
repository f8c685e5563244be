#include "gui/panels/pipeline_panel.h"

#include "core/graph/queries.h"
#include "core/passes/batch/gears.h"
#include "core/passes/sort_option.h"
#include "core/support/tr.h"
#include "gui/panels/option_form.h"
#include "gui/panels/pass_list.h"
#include "gui/panels/swap_editor.h"
#include "gui/session/navigator.h"
#include "gui/session/session.h"
#include "gui/widgets/icons.h"
#include "gui/widgets/plain_text.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

#include <ranges>

namespace passlens {

PipelinePanel::PipelinePanel(Session& session)
    : m_session(session), m_choice(new QComboBox), m_editPasses(new QToolButton), m_summary(makeHintLabel()),
      m_obstacle(makeErrorLabel()), m_swapEditor(new SwapEditor(session)), m_sortOrigin(makeHintLabel()),
      m_formPlace(new QVBoxLayout)
{
    m_choice->setObjectName(QStringLiteral("pipeline"));
    m_choice->setAccessibleName(Tr::tr("Pipeline"));
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_editPasses->setObjectName(QStringLiteral("editPasses"));
    m_editPasses->setText(Tr::tr("Passes"));
    m_editPasses->setToolTip(Tr::tr("Add, remove and reorder the passes"));
    m_editPasses->setCheckable(true);
    m_obstacle->setObjectName(QStringLiteral("obstacle"));
    m_sortOrigin->setObjectName(QStringLiteral("sortOrigin"));
    auto* passes = new PassList(session);

    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    auto* top = new QHBoxLayout;
    top->addWidget(m_choice, 1);
    top->addWidget(m_editPasses);
    layout->setSpacing(5);
    layout->addLayout(top);
    for (QWidget* widget : std::initializer_list<QWidget*>{passes, m_summary, m_obstacle}) {
        layout->addWidget(widget);
    }
    layout->addWidget(m_swapEditor, 100);
    layout->addLayout(m_formPlace);
    layout->addWidget(m_sortOrigin);
    layout->addWidget(makeBatchingTools());
    layout->addStretch(1);
    passes->hide();
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    connect(m_editPasses, &QToolButton::toggled, passes, &QWidget::setVisible);
    connect(m_choice, &QComboBox::activated, this, &PipelinePanel::choose);
    connect(&session, &Session::documentChanged, this, &PipelinePanel::offerPipelines);
    connect(&session, &Session::pipelineChanged, this, &PipelinePanel::refresh);
}

QWidget* PipelinePanel::makeBatchingTools()
{
    auto* row = new QWidget;
    QLabel* flags = makeHintLabel();
    auto* copy = new QPushButton(Tr::tr("Copy the flags for atc"));
    copy->setObjectName(QStringLiteral("copyAtcFlags"));
    auto* layout = new QVBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(flags);
    layout->addWidget(copy);
    auto* branches = new QPushButton(Tr::tr("Show the branches side by side"));
    branches->setObjectName(QStringLiteral("showBranches"));
    layout->addWidget(branches);
    connect(branches, &QPushButton::clicked, this, [this] {
        m_session.seek(m_session.trace().stepCount());
        if (const std::vector<GraphId> graphs = gearBranches(m_session.model()); !graphs.empty()) {
            m_session.navigator().enterGraph(graphs.front(), {graphs.begin() + 1, graphs.end()});
        }
    });
    connect(copy, &QPushButton::clicked, this,
            [this] { QApplication::clipboard()->setText(atcFlags(m_session.options())); });
    connect(&m_session, &Session::traceChanged, this, [=, this] {
        flags->setText(
            breakable(atcFlags(m_session.options()).replace(QStringLiteral("' --"), QStringLiteral("'\n--"))));
        row->setVisible(m_session.pipeline().has(clonePassName) && !m_session.trace().laterEpochs.empty());
    });
    return row;
}

/// The entries are: no passes, the ready pipelines, and the user's own order.
void PipelinePanel::offerPipelines()
{
    m_ready = readyPipelines(m_session.document().model);
    m_formKeys = {""}; // no form has these keys, so the new document gets a new one
    m_choice->clear();
    m_choice->addItem(Tr::tr("No passes"));
    for (const ReadyPipeline& ready : m_ready) {
        const bool applies = ready.obstacle.isEmpty();
        m_choice->addItem(applies ? ready.title : Tr::tr("%1 (does not apply)").arg(ready.title));
        m_choice->setItemData(m_choice->count() - 1, applies ? ready.summary : ready.obstacle, Qt::ToolTipRole);
        m_choice->setItemData(m_choice->count() - 1,
                              applies ? QVariant() : palette().color(QPalette::Disabled, QPalette::Text),
                              Qt::ForegroundRole);
    }
    m_choice->addItem(Tr::tr("Your own order"));
}

void PipelinePanel::choose(int index)
{
    if (index == m_choice->count() - 1) {
        m_editPasses->setChecked(true);
        return;
    }
    Pipeline pipeline = m_session.pipeline();
    pipeline.passes = index == 0 ? std::vector<std::string>() : m_ready[index - 1].passes;
    m_session.editPipeline(std::move(pipeline), Tr::tr("Choose a pipeline"));
}

void PipelinePanel::refresh()
{
    const Pipeline& pipeline = m_session.pipeline();
    const auto ready = std::ranges::find(m_ready, pipeline.passes, &ReadyPipeline::passes);
    const bool showsSwaps =
        pipeline.has(swapSpacePassName) || (pipeline.passes.empty() && m_ready.front().obstacle.isEmpty());
    m_choice->setCurrentIndex(pipeline.passes.empty() ? 0 : static_cast<int>(ready - m_ready.begin()) + 1);
    m_obstacle->setText(ready == m_ready.end() ? QString() : ready->obstacle);
    m_summary->setText(showsSwaps || !m_obstacle->text().isEmpty() ? QString()
                       : pipeline.passes.empty()                   ? Tr::tr("Choose a pipeline to step through.")
                       : ready == m_ready.end()                    ? QString()
                                                                   : ready->summary);
    for (QLabel* label : {m_summary, m_obstacle}) {
        label->setVisible(!label->text().isEmpty());
    }
    m_editPasses->setChecked(m_editPasses->isChecked() || (!pipeline.passes.empty() && ready == m_ready.end()));
    m_swapEditor->setVisible(showsSwaps);
    showOptions();
    m_sortOrigin->setText(chooseSort(m_session.options()).explanation);
    m_sortOrigin->setVisible(std::ranges::contains(m_formKeys, sortModeOption));
}

void PipelinePanel::showOptions()
{
    std::vector<std::string> passes = m_session.pipeline().passes;
    if (!m_swapEditor->isHidden()) {
        passes.emplace_back(swapSpacePassName);
    }
    const Model& model = m_session.document().model;
    std::vector<OptionInfo> options(model.isPyPto || isExecuteGraph(model) ? 0 : 1, inputShapeInfo());
    for (const std::string& pass : passes) {
        for (const OptionInfo& option : passNamed(pass).options) {
            if (option.key != swapListOption && !std::ranges::contains(options, option.key, &OptionInfo::key)) {
                options.push_back(option);
            }
        }
    }
    const auto keys = options | std::views::transform(&OptionInfo::key) | std::ranges::to<std::vector<std::string>>();
    if (std::exchange(m_formKeys, keys) == keys) {
        return; // the user may be typing in it
    }
    if (m_form) {
        m_form->setParent(nullptr);
        m_form->deleteLater();
    }
    m_formPlace->addWidget(m_form = new OptionForm(m_session, options));
}

} // namespace passlens
