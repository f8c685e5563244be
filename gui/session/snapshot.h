#pragma once

#include "core/workspace/workspace.h"

/// Between an open session, which goes by ids, and a workspace, which goes by names.
namespace passlens {

class Session;

Work workIn(const Session& session);

/// Without the digest.
Workspace snapshotOf(const Session& session);

/// The session must already show the workspace's input, with its pipeline. Names that are gone are passed over.
void restoreSnapshot(Session& session, const Workspace& workspace);

} // namespace passlens
