#pragma once

#include "core/passes/registry.h"
#include "core/trace/breakpoint.h"

#include <QPointF>

#include <set>

namespace passlens {

inline constexpr QLatin1String workspaceSuffix(".passlens");

/// The name of a graph, and of a node in it.
using NodeName = std::pair<std::string, std::string>;

/// The root graph goes without its name, which changes from stage to stage.
NodeName nodeNameOf(const Model& model, NodeId node);

/// What a user would be sorry to lose.
struct Work {
    Pipeline pipeline;
    std::vector<Breakpoint> breakpoints;
    std::map<NodeName, QString> notes;

    bool operator==(const Work&) const = default;
};

/// All that it takes to go on where someone left off. docs/workspace.md gives the format.
struct Workspace {
    struct View {
        /// Nothing is the root. The nodes below are named within this graph.
        std::optional<std::string> graph;
        std::vector<std::string> selection;
        std::vector<std::string> isolated;
        /// Empty folds a large graph only.
        std::string foldBy;
        std::optional<std::set<std::string>> openFolds;
        bool hidesConstants = false;
        bool hidesControlEdges = false;
        bool isSideways = false;
        bool isSideBySide = false;
        std::string colourBy;
        std::optional<std::string> anchor;
        QPointF offset;
        double zoom = 1;
    };

    /// These three are absolute here, and relative in the file. The last two can be empty.
    QString file;
    QString folder;
    QString comparedWith;
    /// Of `file`. Empty if it was not taken.
    QString digest;

    Work work;
    std::vector<std::string> hiddenAttributes;
    int step = 0;
    View view;
    std::optional<std::int64_t> budget;
    std::optional<std::int64_t> deviceBytes;
    std::optional<double> bytesPerSecond;

    /// Set by reading, if the input was found in another place than the file says.
    QString notice;
};

inline bool isWorkspacePath(const QString& path)
{
    return path.endsWith(workspaceSuffix, Qt::CaseInsensitive);
}

/// Throws Error, also if the input is gone or the file is from a newer version.
Workspace readWorkspace(const QString& path);
/// Whole or not at all. Throws Error.
void writeWorkspace(const Workspace& workspace, const QString& path);

/// Throws Error.
QString digestOf(const QString& path);
/// What to tell the user if the input is no longer the one that the workspace was made on. Empty if it is.
QString changeOfInput(const Workspace& workspace);

} // namespace passlens
