#pragma once

#include <QString>

namespace passlens {

/// The stage in a name such as ge_proto_00000012_graph_0_Build.txt. Empty if GE did not choose the name.
QString stageInDumpName(const QString& path);

} // namespace passlens
