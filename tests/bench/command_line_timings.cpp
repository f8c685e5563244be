#include "core/graph/describe.h"
#include "core/layout/dot_pool.h"
#include "core/passes/swap/swap_list.h"
#include "core/support/output_file.h"
#include "gui/scene/scene.h"
#include "tests/bench/report.h"
#include "tests/bench/subject.h"

namespace passlens::bench {
namespace {

/// The easiest form of the graph for dot: boxes with a type, and edges without labels.
QString writePlainDot(const Subject& subject)
{
    const Model& model = subject.document->model;
    QString path = subject.scratch.filePath("plain.dot");
    writeWholeFile(path, [&](QIODevice& file) {
        file.write("digraph { node [shape=box];\n");
        for (const NodeId node : model.directNodes(rootGraph)) {
            file.write(
                QString("n%1 [label=\"%2\"];\n").arg(node).arg(titleOf(model.op(node)).toHtmlEscaped()).toUtf8());
            for (const EdgeId edge : model.node(node).in) {
                file.write(QString("n%1 -> n%2;\n").arg(model.edge(edge).from.node).arg(node).toUtf8());
            }
        }
        file.write("}\n");
    });
    return path;
}

double percentOfEdgesTagged(const Model& model)
{
    DotPool pool;
    const ScenePtr scene = buildScene(*runPipeline(model, {}), {}, pool);
    const std::vector<Route>& routes = scene->layout().routes;
    return 100.0 * static_cast<double>(std::ranges::count_if(routes, &Route::empty)) /
           static_cast<double>(std::max<std::size_t>(1, routes.size()));
}

} // namespace

void timeCommandLine(const Subject& subject, int dotLimit)
{
    const Model& model = subject.document->model;
    const auto output = [&](const char* name) { return subject.scratch.filePath(name); };
    printRow("info", passLensMilliseconds({"info", subject.path}));
    const double svg = passLensMilliseconds({"export", subject.path, "-o", output("out.svg")});
    printRow("export SVG", svg, "ms", QString::asprintf("%.1f us a node", 1000 * svg / model.nodeLimit()));
    if (dotLimit > 0) {
        const std::optional<double> dot =
            processMilliseconds("dot", {"-Tsvg", writePlainDot(subject), "-o", output("dot.svg")}, dotLimit);
        const double time = dot.value_or(1000.0 * dotLimit);
        printRow(dot ? "dot -Tsvg" : "dot -Tsvg, stopped after", time, "ms",
                 QString::asprintf("%s%.1fx ours", dot ? "" : "over ", time / svg));
    }
    printRow("edges shown as tags", percentOfEdgesTagged(model), "%");
    printRow("export DOT", passLensMilliseconds({"export", subject.path, "-o", output("out.dot")}));

    if (model.isPyPto) {
        return;
    }
    writeWholeFile(output("options"), [&](QIODevice& file) {
        file.write((swapListOption + ('=' + subject.swaps.overrides.at(swapListOption))).c_str());
    });
    printRow(
        QString("run, %1 swaps").arg(subject.swapCount),
        passLensMilliseconds({"run", subject.path, "--pass", "SwapSpacePass", "--option-file", output("options")}));
}

} // namespace passlens::bench
