#include "cli/commands.h"
#include "cli/folder_report.h"
#include "cli/inputs.h"
#include "cli/json_output.h"
#include "cli/table.h"
#include "core/graph/queries.h"
#include "core/support/text.h"
#include "core/support/tr.h"

#include <QFileInfo>

namespace passlens {

ExitStatus infoCommand(const Arguments& arguments)
{
    if (QFileInfo(QString::fromStdString(arguments.input)).isDir()) {
        printFolder(arguments);
        return ExitStatus::Done;
    }
    const std::shared_ptr<const Document> document = openInput(arguments);
    const Model& model = document->model;
    const int graphs = model.graphCount() - document->borrowedGraphs;
    const Counts counts = countElements(model, graphs);
    Json graphNames = Json::array();
    QStringList printableNames;
    for (GraphId graph = 0; graph < graphs; ++graph) {
        graphNames.push_back(model.graph(graph).header.name);
        printableNames += printable(model.graph(graph).header.name);
    }

    if (arguments.json) {
        printJson({{"format", document->format},
                   {"graphs", graphs},
                   {"graph_names", graphNames},
                   {"nodes", counts.nodes},
                   {"data_edges", counts.dataEdges},
                   {"control_edges", counts.controlEdges},
                   {"findings", toJson(document->findings, model)}});
        return ExitStatus::Done;
    }
    printRow(Tr::tr("Format"), QString::fromStdString(document->format));
    printRow(Tr::tr("Stage"), document->stage.isEmpty() ? Tr::tr("unknown") : document->stage);
    printRow(Tr::tr("Graphs"), QString::number(graphs) + " (" + shortList(printableNames) + u')');
    printRow(Tr::tr("Nodes"), QString::number(counts.nodes));
    printRow(Tr::tr("Data edges"), QString::number(counts.dataEdges));
    printRow(Tr::tr("Control edges"), QString::number(counts.controlEdges));
    return ExitStatus::Done;
}

} // namespace passlens
