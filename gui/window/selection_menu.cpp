#include "gui/window/selection_menu.h"

#include "core/graph/describe.h"
#include "core/graph/queries.h"
#include "core/support/text.h"
#include "core/support/tr.h"
#include "gui/session/navigator.h"
#include "gui/session/swap_picks.h"
#include "gui/widgets/icons.h"
#include "gui/widgets/plain_text.h"

#include <QMenu>

#include <ranges>

namespace passlens {
namespace {

constexpr std::size_t mostChoices = 40;

/// An action that picks the edges, or drops them if all are picked. If GE would refuse them all, it says why instead.
QAction* addToggle(QMenu& menu, Session& session, const QString& text, std::span<const EdgeId> edges)
{
    auto items = edges | std::views::transform(std::bind_front(swapItemFor, std::cref(session))) |
                 std::ranges::to<std::vector<SwapItem>>();
    const QString reason = items.front().reason;
    std::erase_if(items, [](const SwapItem& item) { return item.edge == none; });
    const Elements picked = pickedEdges(session);
    const bool allPicked =
        !items.empty() && std::ranges::all_of(items, [&](const SwapItem& item) { return picked.hasEdge(item.edge); });

    QAction* action = menu.addAction(
        text, &session, [&session, items, allPicked] { (allPicked ? removeSwapPicks : addSwapPicks)(session, items); });
    action->setCheckable(true);
    action->setChecked(allPicked);
    action->setEnabled(!items.empty());
    action->setToolTip(plainToolTip(items.empty() ? reason : QString()));
    menu.setToolTipsVisible(true);
    return action;
}

/// One side of the selected nodes, as they are in the file.
void addChoices(QMenu& menu, Session& session, bool inputs)
{
    const Model& model = session.document().model;
    const Elements selected = session.selection().within(model);
    std::vector<EdgeId> edges;
    for (const NodeId node : selected.nodes()) {
        std::ranges::copy_if(inputs ? model.node(node).in : model.node(node).out, std::back_inserter(edges),
                             [&](EdgeId edge) { return !model.edge(edge).isControl(); });
    }
    if (edges.empty()) {
        return;
    }
    menu.addSection(inputs ? Tr::tr("An input") : Tr::tr("The output, for a consumer"));
    for (const EdgeId id : std::span(edges).first(std::min(edges.size(), mostChoices))) {
        const Edge& edge = model.edge(id);
        const QString peer = plainMenuText(nameOf(model, inputs ? edge.from : edge.to));
        const QString text = selected.nodes().size() > 1 ? plainMenuText(describeEdge(model, edge))
                             : inputs ? Tr::tr("Input %1, from %2").arg(QString::number(edge.to.port), peer)
                                      : Tr::tr("Output %1, for %2").arg(QString::number(edge.from.port), peer);
        const TensorDesc* tensor = tensorOn(model, edge);
        addToggle(menu, session, text + u'\t' + (tensor ? describeSize(*tensor) : QString()), {&id, 1});
    }
    if (edges.size() > 1) {
        addToggle(menu, session, (inputs ? Tr::tr("All %1 inputs") : Tr::tr("All %1 consumers")).arg(edges.size()),
                  edges);
    }
}

} // namespace

void addSwapActions(QMenu& menu, Session& session)
{
    const Elements& selection = session.selection();
    if (!selection.edges().empty()) {
        addToggle(menu, session, Tr::tr("&Swap to Host"), selection.edges());
    }
    if (!selection.nodes().empty() || selection.edges().empty()) {
        QMenu* choices = menu.addMenu(Tr::tr("&Swap to Host"));
        addChoices(*choices, session, true);
        addChoices(*choices, session, false);
        choices->setEnabled(!choices->isEmpty());
    } else if (selection.edges().size() > 1) {
        QMenu* choices = menu.addMenu(Tr::tr("Swap for &One Consumer"));
        for (const EdgeId& edge : std::span(selection.edges()).first(std::min(selection.edges().size(), mostChoices))) {
            addToggle(*choices, session, plainMenuText(nameOf(session.model(), session.model().edge(edge).to)),
                      {&edge, 1});
        }
    }
}

void addEnterActions(QMenu& menu, Session& session, NodeId node)
{
    const auto& events = session.scene()->visible().events;
    if (const auto end = events.find(node); end != events.end()) {
        menu.addAction(end->second.sends ? Tr::tr("Go to Its &Recv") : Tr::tr("Go to Its Se&nd"), &session,
                       [&session, partner = end->second.partner] { session.navigator().jumpTo(partner); });
    }
    std::vector<GraphId> graphs;
    for (const std::string& name : session.model().op(node).subgraphs) {
        if (const GraphId graph = session.model().findGraph(name);
            graph != none && !std::ranges::contains(graphs, graph)) {
            graphs.push_back(graph);
            menu.addAction(iconNamed("graph"), Tr::tr("Enter %1").arg(plainMenuText(printable(name))), &session,
                           [&session, graph] { session.navigator().enterGraph(graph); });
        }
    }
    if (graphs.size() > 1) {
        menu.addAction(Tr::tr("Show Branches Si&de by Side"), &session, [&session, graphs] {
            session.navigator().enterGraph(graphs.front(), {graphs.begin() + 1, graphs.end()});
        });
    }
}

void addNavigationActions(QMenu& menu, Session& session)
{
    const Elements& selection = session.selection();
    if (selection.nodes().size() == 1) {
        addEnterActions(menu, session, selection.nodes().front());
    }
    if (selection.edges().size() == 1) {
        const Edge edge = session.model().edge(selection.edges().front());
        menu.addAction(Tr::tr("Go to &Producer"), &session,
                       [&session, edge] { session.navigator().jumpTo(edge.from.node); });
        menu.addAction(Tr::tr("Go to &Consumer"), &session,
                       [&session, edge] { session.navigator().jumpTo(edge.to.node); });
    }
}

} // namespace passlens
