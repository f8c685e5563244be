#include "gui/panels/memory/memory_panel.h"

#include "core/support/text.h"
#include "core/support/tr.h"
#include "gui/charts/chart_view.h"
#include "gui/panels/memory/live_tensors.h"
#include "gui/panels/memory/planner_form.h"
#include "gui/session/memory_watch.h"
#include "gui/session/planning.h"
#include "gui/session/session.h"
#include "gui/widgets/icons.h"
#include "gui/widgets/plain_text.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QEvent>
#include <QLabel>
#include <QTabBar>
#include <QToolButton>

namespace passlens {

MemoryPanel::MemoryPanel(Session& session)
    : m_session(session), m_tabs(new QTabBar), m_spaces(new QComboBox), m_view(new ChartView),
      m_export(new QAction(iconNamed("export"), Tr::tr("Export the chart or its data…"), this)),
      m_summary(makePlainLabel()), m_live(new LiveTensors(session))
{
    m_pages.push_back(makeCurvePage(session, m_choices));
    m_pages.push_back(makePlansPage(session));
    m_pages.push_back(makeSortModesPage(session));
    m_pages.push_back(makeAddressesPage(session, m_choices));

    auto* planner = new PlannerForm(session);
    addWidget(makeChartSide());
    addWidget(m_live);
    addWidget(planner);
    setChildrenCollapsible(false);
    setStretchFactor(0, 1);
    setSizes({800, 340, 300});

    m_view->describe = [this](QPointF value) { return page().describe(value); };
    connect(m_view, &ChartView::picked, this, [this](QPointF value) {
        page().pick(value);
        refresh();
    });
    connect(m_view, &ChartView::stepped, this, [this](int direction) {
        page().step(direction);
        refresh();
    });
    connect(m_tabs, &QTabBar::currentChanged, this, [this](int index) {
        m_session.memory().setComparesSortModes(index == SortModes);
        refresh();
    });
    connect(m_spaces, &QComboBox::activated, this, [this](int index) {
        m_choices.addressSpace = index;
        refresh();
    });
    connect(m_export, &QAction::triggered, this, [this] { emit exportRequested(page().chart(Theme::light())); });
    connect(&session, &Session::pipelineChanged, this, [this] { m_choices.node = none; });
    connect(&session, &Session::documentChanged, this, [this, planner] {
        const bool isPyPto = m_session.model().isPyPto;
        m_live->setHidden(isPyPto);
        planner->setHidden(isPyPto);
        for (const int index : {Curve, Plans, SortModes}) {
            m_tabs->setTabVisible(index, !isPyPto);
        }
        m_tabs->setCurrentIndex(isPyPto ? Addresses : m_tabs->currentIndex());
    });
    connect(&session.memory(), &MemoryWatch::changed, this, &MemoryPanel::adoptState);
    connect(&session.planning(), &Planning::changed, this, &MemoryPanel::refresh);
}

QWidget* MemoryPanel::makeChartSide()
{
    for (const std::unique_ptr<ChartPage>& one : m_pages) {
        m_tabs->addTab(one->title());
    }
    m_tabs->setObjectName(QStringLiteral("charts"));
    m_tabs->setAccessibleName(Tr::tr("Charts"));
    m_tabs->setDrawBase(false);
    m_spaces->setObjectName(QStringLiteral("addressSpace"));
    m_spaces->setAccessibleName(Tr::tr("Address space"));
    m_spaces->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_spaces->setMinimumContentsLength(8);
    m_view->setAccessibleName(Tr::tr("Chart"));
    m_summary->setObjectName(QStringLiteral("memorySummary"));
    m_summary->setToolTip(
        Tr::tr("The estimate is a lower bound on GE's own figure: it assumes one stream and no gaps between blocks."));

    auto* marks = new QCheckBox(Tr::tr("Mark the peak's edges"));
    marks->setObjectName(QStringLiteral("markPeak"));
    marks->setToolTip(Tr::tr("Mark the edges whose tensors are live at the peak"));
    connect(marks, &QCheckBox::toggled, &m_session.memory(), &MemoryWatch::setMarksPeak);
    connect(&m_session, &Session::documentChanged, marks,
            [this, marks] { marks->setHidden(m_session.model().isPyPto); });
    auto* exportButton = new QToolButton;
    exportButton->setObjectName(QStringLiteral("exportChart"));
    exportButton->setDefaultAction(m_export);
    exportButton->setAutoRaise(true);

    auto* top = new QHBoxLayout;
    top->setSpacing(6);
    top->addWidget(m_tabs);
    top->addWidget(m_spaces);
    top->addStretch();
    top->addWidget(marks);
    top->addWidget(exportButton);
    auto* side = new QWidget;
    auto* layout = new QVBoxLayout(side);
    layout->setContentsMargins(4, 0, 0, 2);
    layout->setSpacing(0);
    layout->addLayout(top);
    layout->addWidget(m_view, 1);
    layout->addSpacing(3);
    layout->addWidget(m_summary);
    return side;
}

void MemoryPanel::changeEvent(QEvent* event)
{
    QSplitter::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        refresh();
    }
}

void MemoryPanel::showEvent(QShowEvent* /*event*/)
{
    m_session.memory().setWatched(true);
    refresh();
}

void MemoryPanel::hideEvent(QHideEvent* /*event*/)
{
    m_session.memory().setWatched(false);
    m_view->setChart({});
    m_live->list(nullptr, 0);
}

ChartPage& MemoryPanel::page() const
{
    return *m_pages.at(m_tabs->currentIndex());
}

void MemoryPanel::adoptState()
{
    m_spaces->clear();
    if (const auto& spaces = m_session.memory().state().addresses) {
        for (const AddressSpace& space : *spaces) {
            m_spaces->addItem(space.name);
        }
    }
    m_choices.addressSpace = m_choices.addressSpace < m_spaces->count() ? m_choices.addressSpace : 0;
    m_spaces->setCurrentIndex(m_choices.addressSpace);
    refresh();
}

void MemoryPanel::refresh()
{
    if (!isVisible()) {
        return;
    }
    const MemoryEstimatePtr& estimate = m_session.memory().state().main();
    m_view->setChart(page().chart(Theme::current()), page().hint());
    m_export->setEnabled(!m_view->chart().series.empty());
    m_spaces->setVisible(m_tabs->currentIndex() == Addresses && m_spaces->count() > 1);
    m_live->list(estimate, estimate ? m_choices.timeIn(estimate->profile) : 0);
    m_summary->setText(breakable(summary()));
}

QString MemoryPanel::summary() const
{
    const MemoryState& state = m_session.memory().state();
    if (!state.main()) {
        return {};
    }
    const bool hasTotal = state.addresses && state.addresses->size() == 1;
    return joinSentences(
        {state.fault, state.main()->summary(),
         hasTotal ? Tr::tr("GE's own total for this file is %1.").arg(formatBytes(state.addresses->front().totalBytes))
                  : QString()});
}

} // namespace passlens
