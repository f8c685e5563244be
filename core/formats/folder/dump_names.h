#pragma once

#include <QString>

#include <optional>

namespace passlens {

/// ge_proto_00000012_graph_0_Build.txt
struct GeDumpName {
    bool isProto = false;
    QString index;
    bool isSingleOperator = false;
    /// Empty in older names.
    QString graphId;
    QString stage;
};

/// After_005_MergeViewAssemble_main_56_ROOT.json
struct PyPtoDumpName {
    bool isAfter = false;
    int number = 0;
    QString pass;
    QString function;
    /// Empty, "root" or "leaf 03".
    QString part;
    /// After_005_MergeViewAssemble
    QString stage;
};

std::optional<GeDumpName> readGeDumpName(const QString& path);
std::optional<PyPtoDumpName> readPyPtoDumpName(const QString& path);
/// Empty if neither compiler chose the name.
QString stageInDumpName(const QString& path);

} // namespace passlens
