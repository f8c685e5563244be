#pragma once

#include "core/formats/document.h"
#include "core/passes/registry.h"

#include <QTemporaryDir>

namespace passlens::bench {

/// A file to be timed.
struct Subject {
    explicit Subject(const QString& file);

    QString path;
    std::shared_ptr<const Document> document;
    /// Swaps up to 2,000 of the longest-lived activations. For PyPTO it is CopyOutResolve instead.
    Pipeline swaps;
    int swapCount = 0;
    QTemporaryDir scratch;
};

/// `dotLimit` is in seconds; 0 leaves dot out.
void timeCommandLine(const Subject& subject, int dotLimit);
void timeFolder(const QString& folder);
void timePasses(const Subject& subject);
void timeWindow(const Subject& subject);

} // namespace passlens::bench
