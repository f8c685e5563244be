#include "gui/panels/breakpoints_panel.h"

#include "core/support/text.h"
#include "core/support/tr.h"
#include "gui/session/session.h"
#include "gui/widgets/empty_hint.h"
#include "gui/widgets/make_action.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QToolButton>

#include <set>

namespace passlens {
namespace {

using Kind = Breakpoint::Kind;

QStringList kindNames()
{
    return {Tr::tr("Node"), Tr::tr("Type"), Tr::tr("Rule"), Tr::tr("Edit"), Tr::tr("Invalid graph")};
}

/// The values that the run has something for. There are too many names to list.
std::set<std::string_view> valuesIn(const Trace& trace, Kind kind)
{
    std::set<std::string_view> values;
    if (kind == Kind::Type) {
        for (NodeId node = 0; node < trace.start.nodeLimit(); ++node) {
            values.insert(trace.start.op(node).type);
        }
    } else if (kind == Kind::Rule) {
        std::ranges::transform(trace.steps, std::inserter(values, values.end()), &Step::rule);
        std::ranges::transform(trace.findings, std::inserter(values, values.end()), &Finding::id);
    } else if (kind == Kind::Edit) {
        std::ranges::transform(trace.edits, std::inserter(values, values.end()),
                               [](const Edit& edit) { return kindOf(edit); });
    }
    return values;
}

} // namespace

QString describeBreakpoint(const Breakpoint& breakpoint)
{
    return breakpoint.kind == Kind::Invalid
               ? Tr::tr("The graph becomes invalid")
               : kindNames()[static_cast<int>(breakpoint.kind)] + u' ' + printable(breakpoint.value);
}

BreakpointsPanel::BreakpointsPanel(Session& session)
    : m_session(session), m_kind(new QComboBox), m_value(new QComboBox), m_list(new QListWidget)
{
    m_kind->setObjectName(QStringLiteral("breakpointKind"));
    m_kind->setAccessibleName(Tr::tr("Kind of breakpoint"));
    m_kind->addItems(kindNames());
    m_value->setObjectName(QStringLiteral("breakpointValue"));
    m_value->setAccessibleName(Tr::tr("What to stop at"));
    m_value->setEditable(true);
    m_value->setInsertPolicy(QComboBox::NoInsert);
    m_value->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_list->setAccessibleName(Tr::tr("Breakpoints"));
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    showHintWhenEmpty(*m_list, Tr::tr("Add a breakpoint above, or select a node and press F9. F5 then runs on to it."));

    QAction* remove = makeAction(this, "remove", Tr::tr("Remove the Breakpoint"), QKeySequence::Delete, [this] {
        if (const int row = m_list->currentRow(); row >= 0) {
            m_session.toggleBreakpoint(Breakpoint(m_session.breakpoints()[row]));
        }
    });
    remove->setShortcutContext(Qt::WidgetShortcut);
    m_list->addAction(remove);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->setSpacing(3);
    layout->addWidget(m_kind, 0, 0);
    layout->addWidget(m_value, 0, 1);
    for (QAction* action : {makeAction(this, "add", Tr::tr("Add the Breakpoint"), {}, [this] { add(); }), remove}) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        layout->addWidget(button, 0, layout->columnCount());
    }
    layout->addWidget(m_list, 1, 0, 1, -1);
    layout->setColumnStretch(1, 1);

    connect(m_kind, &QComboBox::currentIndexChanged, this, &BreakpointsPanel::suggestValues);
    connect(m_value->lineEdit(), &QLineEdit::returnPressed, this, &BreakpointsPanel::add);
    connect(&session, &Session::traceChanged, this, &BreakpointsPanel::suggestValues);
    connect(&session, &Session::breakpointsChanged, this, &BreakpointsPanel::refresh, Qt::QueuedConnection);
    connect(m_list, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        std::vector<Breakpoint> breakpoints = m_session.breakpoints();
        breakpoints.at(m_list->row(item)).isEnabled = item->checkState() == Qt::Checked;
        m_session.setBreakpoints(std::move(breakpoints));
    });
}

Breakpoint::Kind BreakpointsPanel::chosenKind() const
{
    return static_cast<Kind>(m_kind->currentIndex());
}

void BreakpointsPanel::suggestValues()
{
    m_value->clear();
    for (const std::string_view value :
         m_session.isOpen() ? valuesIn(m_session.trace(), chosenKind()) : std::set<std::string_view>()) {
        m_value->addItem(QString::fromUtf8(value.data(), std::ssize(value)));
    }
    m_value->setEnabled(chosenKind() != Kind::Invalid);
    m_value->lineEdit()->setPlaceholderText(chosenKind() == Kind::Node ? Tr::tr("name") : QString());
}

void BreakpointsPanel::add()
{
    const Breakpoint breakpoint{chosenKind(), m_value->currentText().toStdString()};
    if ((breakpoint.kind == Kind::Invalid || !breakpoint.value.empty()) && !m_session.hasBreakpoint(breakpoint)) {
        m_session.toggleBreakpoint(breakpoint);
    }
}

void BreakpointsPanel::refresh()
{
    const QSignalBlocker blocker(m_list);
    const int row = m_list->currentRow();
    m_list->clear();
    for (const Breakpoint& breakpoint : m_session.breakpoints()) {
        (new QListWidgetItem(describeBreakpoint(breakpoint), m_list))
            ->setCheckState(breakpoint.isEnabled ? Qt::Checked : Qt::Unchecked);
    }
    m_list->setCurrentRow(std::min(row, m_list->count() - 1));
}

} // namespace passlens
