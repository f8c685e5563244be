#include "gui/panels/memory/planner_form.h"

#include "core/support/text.h"
#include "core/support/tr.h"
#include "gui/panels/option_form.h"
#include "gui/session/memory_watch.h"
#include "gui/session/planning.h"
#include "gui/session/session.h"
#include "gui/widgets/plain_text.h"
#include "gui/widgets/typing.h"

#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace passlens {
namespace {

std::optional<std::int64_t> sizeIn(const QLineEdit& field)
{
    return field.text().trimmed().isEmpty() ? std::nullopt : std::optional(parseBytes(field.text()));
}

/// Leaves what the user typed, as long as it means that size.
void showSize(QLineEdit& field, std::optional<std::int64_t> bytes)
{
    if (!field.hasFocus()) {
        const bool isRound = bytes && parseBytes(formatBytes(*bytes)) == *bytes;
        field.setText(!bytes ? QString() : isRound ? formatBytes(*bytes) : QString::number(*bytes));
    }
}

} // namespace

PlannerForm::PlannerForm(Session& session)
    : m_session(session), m_form(new QFormLayout), m_budget(new QLineEdit), m_device(new QLineEdit),
      m_bandwidth(new QDoubleSpinBox), m_plan(new QPushButton(Tr::tr("Plan swaps"))),
      m_lowest(new QPushButton(Tr::tr("As low as possible"))), m_fault(makeErrorLabel()), m_result(makePlainLabel())
{
    m_budget->setObjectName(QStringLiteral("budget"));
    m_budget->setToolTip(Tr::tr("For feature maps alone. Return starts the planner."));
    m_device->setObjectName(QStringLiteral("deviceSize"));
    m_device->setPlaceholderText(QStringLiteral("32 GiB"));
    m_device->setToolTip(Tr::tr("Without a budget, the budget is what weights and variables leave of this."));
    m_bandwidth->setObjectName(QStringLiteral("bandwidth"));
    m_bandwidth->setRange(0.1, 10'000);
    m_bandwidth->setDecimals(1);
    m_bandwidth->setSuffix(QStringLiteral(" GB/s"));
    m_bandwidth->setKeyboardTracking(false);
    m_plan->setObjectName(QStringLiteral("planSwaps"));
    m_lowest->setObjectName(QStringLiteral("planLowest"));
    m_fault->setObjectName(QStringLiteral("goalFault"));
    m_result->setObjectName(QStringLiteral("planResult"));
    m_fault->hide();

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_plan);
    buttons->addWidget(m_lowest);
    auto* content = new QWidget;
    content->setLayout(m_form);
    m_form->setContentsMargins(4, 4, 6, 4);
    m_form->setVerticalSpacing(4);
    m_form->addRow(Tr::tr("Budget"), m_budget);
    m_form->addRow(Tr::tr("Device size"), m_device);
    m_form->addRow(Tr::tr("Bandwidth"), m_bandwidth);
    m_form->addRow(buttons);
    m_form->addRow(m_fault);
    m_form->addRow(m_result);
    setAccessibleName(Tr::tr("Planner"));
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(m_plan->sizeHint().width() + m_lowest->sizeHint().width() + 36);

    for (QLineEdit* field : {m_budget, m_device}) {
        applyWhenTyped(*field, [this](const QString&) { readGoal(); });
        connect(field, &QLineEdit::returnPressed, this, &PlannerForm::plan);
    }
    connect(m_plan, &QPushButton::clicked, this, &PlannerForm::plan);
    connect(m_lowest, &QPushButton::clicked, this, [this] { m_session.planning().start(std::nullopt); });
    connect(&session.planning(), &Planning::changed, this, &PlannerForm::refresh);
    connect(&session.memory(), &MemoryWatch::changed, this, &PlannerForm::refresh);
    refresh();
    connect(m_bandwidth, &QDoubleSpinBox::valueChanged, this, &PlannerForm::readGoal);
}

bool PlannerForm::readGoal()
{
    try {
        m_session.planning().setGoal({sizeIn(*m_budget), sizeIn(*m_device), m_bandwidth->value() * 1e9});
        m_fault->hide();
    } catch (const Error& error) {
        m_fault->setText(error.message());
        m_fault->show();
    }
    return m_fault->isHidden();
}

void PlannerForm::plan()
{
    if (!readGoal()) {
        return;
    }
    if (const std::optional<std::int64_t> budget = m_session.planning().budget()) {
        m_session.planning().start(budget);
        return;
    }
    m_fault->setText(m_session.planning().goal().deviceBytes
                         ? Tr::tr("The size of the weights is unknown. Type a budget.")
                         : Tr::tr("Type a budget, or the size of the device."));
    m_fault->show();
}

void PlannerForm::refresh()
{
    const Planning& planning = m_session.planning();
    const MemoryEstimatePtr& estimate = m_session.memory().state().main();
    if (m_fault->isHidden()) {
        const QSignalBlocker blocker(m_bandwidth);
        showSize(*m_budget, planning.goal().budget);
        showSize(*m_device, planning.goal().deviceBytes);
        m_bandwidth->setValue(planning.goal().bytesPerSecond / 1e9);
    }
    m_budget->setPlaceholderText(planning.budget() ? Tr::tr("%1 is left").arg(formatBytes(*planning.budget()))
                                                   : QStringLiteral("4 GiB"));
    m_plan->setEnabled(m_session.isOpen());
    m_lowest->setEnabled(m_session.isOpen());
    const SwapPlan* plan = planning.chosen();
    m_result->setText(!plan ? QString()
                            : breakable(planning.plans()->describe(*plan, m_session.document().model,
                                                                   planning.goal().bytesPerSecond)));

    const bool needsDimensions = m_session.isOpen() && (m_session.options().find(dimensionsOption) ||
                                                        (estimate && estimate->profile.unknownCount() > 0));
    if (needsDimensions && !m_dimensions) {
        m_dimensions = new OptionForm(
            m_session, {{.key = dimensionsOption,
                         .label = Tr::tr("Dimensions"),
                         .help = Tr::tr("Values for unknown dimensions: by name, for one output, or with ? for all."),
                         .placeholder = "batch=8; ?=128"}});
        m_form->insertRow(3, m_dimensions);
    }
    if (m_dimensions) {
        m_dimensions->setVisible(needsDimensions);
    }
}

} // namespace passlens
