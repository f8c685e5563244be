#include "gui/session/navigator.h"

#include "core/support/tr.h"
#include "gui/session/session.h"

namespace passlens {
namespace {

constexpr std::size_t mostPlaces = 200;

} // namespace

Navigator::Navigator(Session& session) : m_session(session)
{
    connect(&session, &Session::documentChanged, this, [this] {
        m_back.clear();
        m_forward.clear();
        m_centres.clear();
        m_viewpoint.reset();
        emit historyChanged();
    });
    connect(&session, &Session::cancelled, this, [this] { m_viewpoint.reset(); });
    connect(&session, &Session::traceChanged, this, [this] {
        const Model& model = m_session.document().model;
        m_centres = Elements(m_centres).within(model).nodes();
        for (std::vector<Place>* places : {&m_back, &m_forward}) {
            for (Place& place : *places) {
                place.scope = place.scope.within(model);
                place.selection = place.selection.within(model);
                place.viewpoint.anchor = place.viewpoint.anchor < model.nodeLimit() ? place.viewpoint.anchor : none;
            }
        }
    });
}

void Navigator::jumpTo(NodeId node)
{
    if (m_session.wantedScope().shows(m_session.model().node(node).graph)) { // or else revealing it remembers
        rememberPlace();
    }
    m_session.reveal({node});
    m_session.select(Elements({node}));
}

void Navigator::enterGraph(GraphId graph, std::vector<GraphId> beside)
{
    if (graph != m_session.wantedScope().graph || beside != m_session.wantedScope().beside) {
        rememberPlace();
        Scope scope = m_session.wantedScope().movedTo(graph);
        scope.beside = std::move(beside);
        visit(std::move(scope), std::nullopt);
    }
}

bool Navigator::walk(Heading heading)
{
    const Elements& selection = m_session.selection();
    if (selection.nodes().empty() && selection.edges().size() == 1 && heading <= Heading::Downstream) {
        const Edge& edge = m_session.model().edge(selection.edges().front());
        jumpTo((heading == Heading::Upstream ? edge.from : edge.to).node);
        return true;
    }
    const int from = selectedBox();
    if (const int box = from == none ? none : m_walker.walk(m_session.scene(), m_session.cursor(), from, heading);
        box != none) {
        rememberPlace();
        m_session.select(Elements(m_session.scene()->visible().nodesOf(box)));
        emit boxRequested(box);
    }
    return from != none;
}

void Navigator::rememberPlace()
{
    m_back.erase(m_back.begin(), m_back.begin() + (m_back.size() < mostPlaces ? 0 : 1));
    m_back.push_back(currentPlace());
    m_forward.clear();
    emit historyChanged();
}

void Navigator::go(Direction direction)
{
    if (!canGo(direction)) {
        return;
    }
    const auto [from, to] =
        direction == Direction::Backward ? std::pair(&m_back, &m_forward) : std::pair(&m_forward, &m_back);
    to->push_back(currentPlace());
    Place place = std::move(from->back());
    from->pop_back();
    place.scope.presentation = m_session.wantedScope().presentation;
    m_session.select(std::move(place.selection));
    visit(std::move(place.scope), place.viewpoint);
    emit historyChanged();
}

void Navigator::present(const Presentation& presentation)
{
    Scope scope = m_session.wantedScope();
    const bool foldsAnew = presentation.foldBy != scope.presentation.foldBy;
    const bool turns = presentation.isSideways != scope.presentation.isSideways;
    scope = foldsAnew ? scope.movedTo(scope.graph) : scope;
    scope.presentation = presentation;
    const std::vector<NodeId>& selected = m_session.selection().nodes();
    if (selected.size() == 1 && m_session.scene()->visible().boxOf(selected.front()) != none) {
        scope.revealed = foldsAnew ? selected : scope.revealed;
        visit(std::move(scope), viewpointOf(selected.front()));
    } else {
        visit(std::move(scope), foldsAnew || turns ? std::optional(Viewpoint()) : std::nullopt);
    }
}

void Navigator::setFoldOpen(FoldId fold, bool isOpen)
{
    const VisibleGraph& visible = m_session.scene()->visible();
    // Folds that were opened to reveal something now stay open.
    Scope scope = m_session.wantedScope();
    scope.openFolds = scope == visible.scope || !scope.openFolds ? visible.openFolds : scope.openFolds;
    scope.revealed.clear();
    if (isOpen) {
        visible.folds->open(fold, *scope.openFolds);
    } else {
        scope.openFolds->erase(visible.folds->fold(fold).key);
    }
    visit(std::move(scope), viewpointOf(visible.folds->fold(fold).firstNode));
}

void Navigator::closeAllFolds()
{
    rememberPlace();
    visit(m_session.wantedScope().movedTo(m_session.wantedScope().graph), Viewpoint());
}

void Navigator::goToFold(FoldId fold)
{
    const VisibleGraph& visible = m_session.scene()->visible();
    if (const int box = visible.boxOf(visible.folds->fold(fold).firstNode); box != none) {
        rememberPlace();
        m_session.select(visible.foldOfBox[box] == fold ? Elements(visible.nodesOf(box)) : Elements());
        emit boxRequested(box);
    }
}

int Navigator::selectedBox() const
{
    const VisibleGraph& visible = m_session.scene()->visible();
    const std::vector<NodeId>& nodes = m_session.selection().nodes();
    const int box = nodes.empty() ? none : visible.boxOf(nodes.front());
    return std::ranges::all_of(nodes, [&](NodeId node) { return visible.boxOf(node) == box; }) ? box : none;
}

void Navigator::isolate(Reach reach)
{
    m_centres = m_session.selection().nodesTouched(m_session.model());
    m_reach = reach;
    rememberPlace();
    showIsolated(neighbourhood(m_session.model(), m_centres, m_hops, reach));
}

void Navigator::isolatePaths()
{
    const std::vector<NodeId>& ends = m_session.selection().nodes();
    std::vector<NodeId> nodes = nodesBetween(m_session.model(), ends.front(), ends.back());
    if (nodes.empty()) {
        emit m_session.noticed(Tr::tr("No path leads from one of the two nodes to the other."));
        return;
    }
    m_centres.clear();
    rememberPlace();
    showIsolated(std::move(nodes));
}

void Navigator::setHops(int hops)
{
    m_hops = hops;
    if (m_session.wantedScope().isIsolated && !m_centres.empty()) {
        showIsolated(neighbourhood(m_session.model(), m_centres, m_hops, m_reach));
    }
}

void Navigator::grow(NodeId node, Reach reach)
{
    Scope scope = m_session.wantedScope();
    if (scope.isIsolated) {
        rememberPlace();
        // The border counts the edges of the file, whatever the run has made of them since.
        scope.nodes = Elements(*scope.nodes)
                          .with(Elements(neighbourhood(m_session.cursor().baseline(), {node}, 1, reach)))
                          .nodes();
        visit(std::move(scope), viewpointOf(node));
    }
}

void Navigator::showWholeGraph()
{
    rememberPlace();
    const Viewpoint viewpoint =
        viewpointOf(m_session.selection().nodes().size() == 1 ? m_session.selection().nodes().front() : none);
    Scope scope = m_session.wantedScope().movedTo(m_session.wantedScope().graph);
    scope.revealed.assign(viewpoint.anchor == none ? 0 : 1, viewpoint.anchor);
    visit(std::move(scope), viewpoint);
}

void Navigator::visit(Scope scope, std::optional<Viewpoint> viewpoint)
{
    m_viewpoint = viewpoint;
    m_session.setScope(std::move(scope));
    if (m_session.wantedScope() == m_session.scope() && m_viewpoint) {
        emit viewpointReady();
    }
}

Navigator::Place Navigator::currentPlace() const
{
    return {m_session.wantedScope(), m_session.selection(), viewpointOf(none)};
}

void Navigator::showIsolated(std::vector<NodeId> nodes)
{
    const Model& model = m_session.model();
    Scope scope = m_session.wantedScope().movedTo(model.node(nodes.front()).graph);
    std::erase_if(nodes, [&](NodeId node) { return model.node(node).graph != scope.graph; });
    scope.nodes = std::move(nodes);
    scope.isIsolated = true;
    visit(std::move(scope), Viewpoint());
}

} // namespace passlens
