#pragma once

#include "core/graph/elements.h"
#include "core/graph/neighbourhood.h"
#include "gui/scene/walker.h"

#include <QObject>

namespace passlens {

class Session;

/// Where the camera stands, in a form that survives a new layout.
struct Viewpoint {
    /// `none` asks for the first sight of the picture.
    NodeId anchor = none;
    /// From the middle of the view to the middle of the anchor's box, in pixels.
    QPointF offset;
    double scale = 1;
};

/// Going places: other graphs, folds, isolated parts and neighbours, and back again.
class Navigator : public QObject {
    Q_OBJECT

public:
    explicit Navigator(Session& session);

    /// Selects the node and brings it into view.
    void jumpTo(NodeId node);
    void enterGraph(GraphId graph, std::vector<GraphId> beside = {});
    /// From the selection. Returns false if that is not one box or one edge.
    bool walk(Heading heading);

    /// For the moves that others make. Back then returns to the place as it is now.
    void rememberPlace();
    bool canGo(Direction direction) const { return !placesTo(direction).empty(); }
    void go(Direction direction);

    void present(const Presentation& presentation);
    /// These need a folded picture.
    void setFoldOpen(FoldId fold, bool isOpen);
    void closeAllFolds();
    /// Selects it if it is closed.
    void goToFold(FoldId fold);
    /// The box that holds the whole selection, or `none`.
    int selectedBox() const;

    /// These three start from the selection.
    void isolate(Reach reach);
    void isolatePaths();
    bool isolatesByHops() const { return !m_centres.empty(); }
    int hops() const { return m_hops; }
    /// Also widens or narrows what isolate() has shown.
    void setHops(int hops);
    /// Takes in the neighbours of a node at the border.
    void grow(NodeId node, Reach reach);
    void showWholeGraph();

    /// The canvas sets this. With `none` it chooses the anchor itself.
    std::function<Viewpoint(NodeId anchor)> viewpointAt;
    Viewpoint viewpointOf(NodeId anchor) const { return viewpointAt ? viewpointAt(anchor) : Viewpoint(); }
    /// Shows the scope from there.
    void visit(Scope scope, std::optional<Viewpoint> viewpoint);
    /// For the canvas, when the scene that the viewpoint is meant for has come.
    std::optional<Viewpoint> takeViewpoint() { return std::exchange(m_viewpoint, std::nullopt); }

signals:
    void historyChanged();
    /// It is for the current scene.
    void viewpointReady();
    void boxRequested(int box);

private:
    struct Place {
        Scope scope;
        Elements selection;
        Viewpoint viewpoint;
    };

    Place currentPlace() const;
    const std::vector<Place>& placesTo(Direction direction) const
    {
        return direction == Direction::Backward ? m_back : m_forward;
    }
    void showIsolated(std::vector<NodeId> nodes);

    Session& m_session;
    std::vector<Place> m_back;
    std::vector<Place> m_forward;
    std::optional<Viewpoint> m_viewpoint;
    Walker m_walker;
    std::vector<NodeId> m_centres;
    Reach m_reach = Reach::Both;
    int m_hops = 2;
};

} // namespace passlens
