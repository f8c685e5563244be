#pragma once

#include "gui/session/session.h"

/// The user's picks are nothing but the items of ge.swapSpaceNodes, so the two cannot get out of step.
namespace passlens {

Elements edgesNamedBy(const std::vector<SwapItem>& items);
Elements pickedEdges(const Session& session);

/// The item that would swap for the input that `edge` leads to. It is refused if GE could not do that.
SwapItem swapItemFor(const Session& session, EdgeId edge);

/// What stays the same whatever is picked.
OptionOverrides withoutPicks(OptionOverrides overrides);

/// These are undoable, and put SwapSpacePass into the pipeline while the list has items.
void setSwapList(Session& session, const std::string& list, const QString& description);
void addSwapPicks(Session& session, const std::vector<SwapItem>& items);
void removeSwapPicks(Session& session, const std::vector<SwapItem>& items);

} // namespace passlens
