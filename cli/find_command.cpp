#include "cli/commands.h"
#include "cli/inputs.h"
#include "cli/json_output.h"
#include "cli/table.h"
#include "core/analysis/node_query.h"
#include "core/graph/describe.h"
#include "core/support/text.h"

#include <ranges>

namespace passlens {

ExitStatus findCommand(const Arguments& arguments)
{
    const auto words = arguments.words | std::views::transform(QString::fromStdString) | std::ranges::to<QStringList>();
    const NodeQuery query(words.join(u' '));
    const std::shared_ptr<const Document> document = openInput(arguments);
    const Model& model = document->model;

    Json nodes = Json::array();
    for (const NodeId node : query.findIn(model)) {
        const Operator& op = model.op(node);
        const std::string& graph = model.graph(model.node(node).graph).header.name;
        if (arguments.json) {
            nodes.push_back({{"name", op.name}, {"type", op.type}, {"graph", graph}});
        } else {
            const TensorDescPtr& desc = op.output(0).desc;
            printLine(QStringList{printable(op.name), printable(op.type), desc ? describeTensor(*desc) : QString(),
                                  printable(graph)}
                          .join(u'\t'));
        }
    }
    if (arguments.json) {
        printJson({{"nodes", nodes}});
    }
    return ExitStatus::Done;
}

} // namespace passlens
