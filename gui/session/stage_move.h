#pragma once

#include "core/formats/folder/document_cache.h"
#include "gui/session/shown.h"

namespace passlens {

/// Going to another stage, or comparing with another file, while keeping the user's place.
struct Move {
    QString path;
    /// What to compare it with. If that is empty, the first of the earlier stages that can be read.
    QString base;
    QStringList earlierStages;
    /// What to call that, if not by its own title.
    QString baseTitle;
    /// If set, SwapSpacePass is replayed on the document, and compared with this dump of GE's result.
    QString replayedResult;
    /// A node of the document to select and bring into view, instead of keeping the selection.
    NodeId node = none;
};

/// Whether the file is the stage's own dump or one of its partial dumps.
bool holdsDump(const Stage& stage, const QString& path);

/// The stage, compared with those before it.
Move moveToStage(const Timeline& timeline, int stage);

/// Reads and compares. The result has no cursor and no scene yet. Throws Error or Cancelled.
Shown prepareMove(const Move& move, const Pipeline& pipeline, const QStringList& hidden, DocumentCache& documents,
                  const JobControl& control);

/// The same for a folder, at `stagePath` or else at the first stage that can be read.
Shown prepareFolder(const QString& path, const QString& stagePath, const Pipeline& pipeline, const QStringList& hidden,
                    DocumentCache& documents, const JobControl& control);

} // namespace passlens
