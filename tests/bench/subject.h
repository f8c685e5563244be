#pragma once

#include "core/formats/document.h"
#include "core/passes/registry.h"
#include "tests/bench/report.h"

#include <QTemporaryDir>

namespace passlens::bench {

/// A file to be timed.
struct Subject {
    explicit Subject(const QString& file);

    /// A copy in which every 200th node has a new attribute.
    QString writeEditedCopy() const;

    QString path;
    std::shared_ptr<const Document> document;
    /// Swaps up to 2,000 of the longest-lived activations. For PyPTO it is CopyOutResolve instead.
    Pipeline swaps;
    QTemporaryDir scratch;
};

/// `dotLimit` is in seconds; 0 leaves dot out.
void timeCommandLine(const Subject& subject, int dotLimit);
void timeFormats(const Subject& subject);
void timeFolder(const QString& folder);
void timePasses(const Subject& subject);
void timeStartUp(const Subject& subject);
void timeWindow(const Subject& subject);

/// With libprotobuf's own text parser.
double plainParseMilliseconds(const QString& path);

ProcessCost costOfFirstPicture(const QString& path);
/// What a user waits for, as the whole of a process. An empty path opens no file.
[[noreturn]] void showFirstPictureAndExit(const QString& path);
/// For the peak memory of a window that has summed up a folder and gone through its stages.
[[noreturn]] void walkFolderAndExit(const QString& path);

/// Adds up, over the subjects, how our pictures compare with those of dot on the whole graph.
class QualityTally {
public:
    void add(const Subject& subject, int dotLimit);
    void printTotals() const;

    struct Figures {
        double crossings = 0;
        double length = 0;
    };

private:
    Figures m_ours;
    Figures m_dots;
    double m_edges = 0;
    double m_tagged = 0;
};

} // namespace passlens::bench
