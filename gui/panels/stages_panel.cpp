#include "gui/panels/stages_panel.h"

#include "core/analysis/stages/swap_in_stages.h"
#include "core/formats/folder/dump_names.h"
#include "core/support/text.h"
#include "core/support/tr.h"
#include "gui/session/session.h"
#include "gui/session/stages.h"
#include "gui/session/workspace_keeper.h"
#include "gui/widgets/empty_hint.h"
#include "gui/widgets/icons.h"
#include "gui/widgets/plain_text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QScrollBar>
#include <QTreeWidget>

namespace passlens {
namespace {

enum Role { StageRole = Qt::UserRole, PartRole };

} // namespace

StagesPanel::StagesPanel(Session& session)
    : m_session(session), m_stages(session.stages()), m_timelines(new QComboBox), m_filter(new QLineEdit),
      m_list(new QTreeWidget), m_replay(new QPushButton(Tr::tr("Replay SwapSpacePass and check it"))),
      m_carry(new QPushButton), m_pinned(makeHintLabel()),
      m_unpin(new QPushButton(Tr::tr("Compare with the previous stage again")))
{
    m_timelines->setObjectName(QStringLiteral("timeline"));
    m_timelines->setAccessibleName(Tr::tr("Timeline"));
    m_timelines->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_filter->setObjectName(QStringLiteral("stageFilter"));
    m_filter->setPlaceholderText(Tr::tr("Filter the stages"));
    m_filter->setAccessibleName(m_filter->placeholderText());
    m_filter->setClearButtonEnabled(true);
    m_list->setAccessibleName(Tr::tr("Stages"));
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setUniformRowHeights(true);
    m_list->setIndentation(12);
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    showHintWhenEmpty(*m_list, Tr::tr("No stage to list. Open a folder of dumps, or clear the filter."));
    m_replay->setObjectName(QStringLiteral("replaySwap"));
    m_carry->setObjectName(QStringLiteral("carryPicks"));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->setSpacing(4);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{m_timelines, m_filter, m_list, m_replay, m_carry, m_pinned, m_unpin}) {
        widget->setSizePolicy(QSizePolicy::Ignored, widget->sizePolicy().verticalPolicy());
        layout->addWidget(widget);
    }

    m_refresh.setSingleShot(true);
    m_refresh.setInterval(40); // summaries arrive by the hundred
    connect(&m_refresh, &QTimer::timeout, this, &StagesPanel::refresh);
    const auto schedule = [this] { m_refresh.isActive() ? void() : m_refresh.start(); };
    connect(&m_stages, &Stages::changed, this, schedule);
    connect(&session, &Session::pipelineChanged, this, schedule);
    connect(m_filter, &QLineEdit::textChanged, this, &StagesPanel::refresh);
    connect(m_timelines, &QComboBox::activated, this, &StagesPanel::chooseTimeline);
    connect(m_list, &QTreeWidget::itemSelectionChanged, this, [this] { goTo(m_list->selectedItems().value(0)); });
    connect(m_list, &QWidget::customContextMenuRequested, this, &StagesPanel::showMenu);
    connect(m_replay, &QPushButton::clicked, this, &StagesPanel::replaySwap);
    connect(m_carry, &QPushButton::clicked, this, [this] { m_stages.goTo(findStageForSwapList(m_stages.timeline())); });
    connect(m_unpin, &QPushButton::clicked, this, [this] { m_stages.pinBase({}); });
}

void StagesPanel::chooseTimeline(int index)
{
    const QString firstStage = m_timelines->itemData(index).toString();
    m_timelines->setCurrentIndex(m_stages.timelineIndex()); // the user may yet cancel
    if (m_stages.isOpen() && firstStage != m_stages.timeline().stages.front().file.path) {
        emit consentNeeded(
            [this, folder = m_stages.folder().path, firstStage] { m_session.keeper().open(folder, {}, firstStage); });
    }
}

void StagesPanel::replaySwap()
{
    const auto replay = [this] { m_stages.replaySwap(); };
    if (m_session.shown().isReplay() || m_session.pipeline() == Pipeline()) { // no pick or option is the user's
        replay();
    } else {
        emit consentNeeded(replay);
    }
}

void StagesPanel::refresh()
{
    const bool isOpen = m_stages.isOpen();
    const int target =
        isOpen && m_session.pipeline().has(swapSpacePassName) ? findStageForSwapList(m_stages.timeline()) : none;
    m_replay->setVisible(isOpen && findSwapStage(m_stages.timeline()) != none);
    m_carry->setVisible(target != none && target != m_stages.current());
    m_carry->setText(target == none
                         ? QString()
                         : Tr::tr("Carry the picks to %1").arg(plainMenuText(m_stages.timeline().stages[target].name)));
    m_pinned->setText(Tr::tr("The picture is compared with %1. The list still counts from one stage to the next.")
                          .arg(breakable(printable(stageInDumpName(m_stages.pinnedBase()).toStdString()))));
    m_pinned->setVisible(!m_stages.pinnedBase().isEmpty());
    m_unpin->setVisible(!m_stages.pinnedBase().isEmpty());
    m_timelines->setVisible(isOpen && m_stages.folder().timelines.size() > 1);
    if (isOpen && !m_timelines->view()->isVisible()) {
        m_timelines->clear();
        for (const Timeline& timeline : m_stages.folder().timelines) {
            m_timelines->addItem(printable(timeline.name.toStdString()) + "  ·  " +
                                     Tr::tr("%n stage(s)", nullptr, static_cast<int>(timeline.stages.size())),
                                 timeline.stages.front().file.path);
        }
        m_timelines->setCurrentIndex(m_stages.timelineIndex());
    }
    listStages();
}

void StagesPanel::listStages()
{
    const QSignalBlocker blocker(m_list);
    const int scrolledTo = m_list->verticalScrollBar()->value();
    QSet<int> opened;
    for (QTreeWidgetItemIterator row(m_list, QTreeWidgetItemIterator::HasChildren); *row; ++row) {
        opened.insert((*row)->isExpanded() ? (*row)->child(0)->data(0, StageRole).toInt() : none);
    }
    m_list->clear();

    QTreeWidgetItem* unchanged = nullptr;
    QTreeWidgetItem* current = nullptr;
    for (int stage = 0; m_stages.isOpen() && stage < m_stages.count(); ++stage) {
        if (!m_stages.timeline().stages[stage].name.contains(m_filter->text(), Qt::CaseInsensitive)) {
            continue;
        }
        QTreeWidgetItem* row = makeRow(stage);
        const std::optional<StageSummary>& summary = m_stages.summaryOf(stage);
        if (m_filter->text().isEmpty() && stage > 0 && summary && !summary->hasChanges && summary->error.isEmpty()) {
            unchanged = unchanged ? unchanged : new QTreeWidgetItem(m_list);
            unchanged->addChild(row);
            unchanged->setText(0, Tr::tr("%n stage(s) without a change", nullptr, unchanged->childCount()));
            unchanged->setForeground(0, palette().brush(QPalette::PlaceholderText));
            unchanged->setExpanded(unchanged->isExpanded() || opened.contains(stage));
        } else {
            unchanged = nullptr;
            m_list->addTopLevelItem(row);
        }
        row->setExpanded(opened.contains(stage));
        const bool isShown =
            m_session.job().isRunning() || holdsDump(m_stages.timeline().stages[stage], m_session.document().path);
        current = stage == m_stages.current() && isShown ? row : current;
    }
    if (current) {
        const std::vector<PartialStage>& parts = m_stages.timeline().stages[m_stages.current()].parts;
        const auto part = std::ranges::find_if(
            parts, [this](const PartialStage& one) { return one.file.path == m_session.document().path; });
        m_list->setCurrentItem(part == parts.end() || m_session.job().isRunning()
                                   ? current
                                   : current->child(static_cast<int>(part - parts.begin())));
    }
    m_list->doItemsLayout();
    m_list->verticalScrollBar()->setValue(scrolledTo);
    if (current && std::exchange(m_listedCurrent, m_stages.current()) != m_stages.current()) {
        m_list->scrollToItem(m_list->currentItem());
    }
}

QTreeWidgetItem* StagesPanel::makeRow(int stage) const
{
    const Stage& dump = m_stages.timeline().stages[stage];
    const std::optional<StageSummary>& summary = m_stages.summaryOf(stage);
    auto* row = new QTreeWidgetItem({QString::number(dump.number) + "  " + printable(dump.name.toStdString()),
                                     summary ? countsOf(*summary) : QStringLiteral("…")});
    row->setData(0, StageRole, stage);
    row->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    const QString details = !summary                    ? QString()
                            : !summary->error.isEmpty() ? summary->error
                                                        : Tr::tr("%1 nodes: %2 added, %3 removed, %4 changed")
                                                              .arg(summary->nodes)
                                                              .arg(summary->added)
                                                              .arg(summary->removed)
                                                              .arg(summary->changed);
    for (const int column : {0, 1}) {
        row->setToolTip(column, plainToolTip(dump.file.path.section(u'/', -1) + u'\n' + details));
    }
    if (summary && !summary->error.isEmpty()) {
        row->setIcon(0, iconOf(Finding::Severity::Error));
    }
    for (int part = 0; part < std::ssize(dump.parts); ++part) {
        auto* child = new QTreeWidgetItem(row, {printable(dump.parts[part].name.toStdString())});
        child->setData(0, StageRole, stage);
        child->setData(0, PartRole, part);
    }
    return row;
}

void StagesPanel::goTo(const QTreeWidgetItem* row)
{
    if (row && row->data(0, StageRole).isValid()) {
        const int stage = row->data(0, StageRole).toInt();
        row->data(0, PartRole).isValid() ? m_stages.goToPart(stage, row->data(0, PartRole).toInt())
                                         : m_stages.goTo(stage);
    }
}

void StagesPanel::showMenu(QPoint place)
{
    if (const QTreeWidgetItem* row = m_list->itemAt(place); row && row->data(0, StageRole).isValid()) {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addAction(Tr::tr("&Compare Other Stages With This One"), this,
                        [this, path = m_stages.timeline().stages[row->data(0, StageRole).toInt()].file.path] {
                            m_stages.pinBase(path);
                        });
        menu->popup(m_list->viewport()->mapToGlobal(place));
    }
}

} // namespace passlens
