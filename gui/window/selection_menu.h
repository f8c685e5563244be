#pragma once

#include "core/graph/model.h"

class QMenu;

namespace passlens {

class Session;

/// Adds "Swap to Host" for the selection: one action for edges, and for nodes a choice of inputs and consumers.
void addSwapActions(QMenu& menu, Session& session);

/// Adds an action for each graph that the node calls, and for the partner of a Send or a Recv.
void addEnterActions(QMenu& menu, Session& session, NodeId node);

/// Adds the ways to the two ends of a selected edge, and into a selected node's subgraphs.
void addNavigationActions(QMenu& menu, Session& session);

} // namespace passlens
