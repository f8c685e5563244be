#include "core/graph/describe.h"
#include "core/passes/swap/swap_list.h"
#include "core/support/output_file.h"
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

} // namespace

void timeCommandLine(const Subject& subject, int dotLimit)
{
    const auto output = [&](const char* name) { return subject.scratch.filePath(name); };
    const auto time = [&](const QString& measure, const QString& command, const QStringList& arguments = {}) {
        ProcessCost cost = costOfPassLens(QStringList{command, subject.path} + arguments);
        printRow(measure, cost);
        return cost;
    };
    time("info", "info");
    const double svg = time("export SVG", "export", {"-o", output("out.svg")}).milliseconds;
    if (dotLimit > 0) {
        const std::optional<ProcessCost> dot =
            costOfProcess("dot", {"-Tsvg", writePlainDot(subject), "-o", output("dot.svg")}, dotLimit);
        const double waited = dot ? dot->milliseconds : 1000.0 * dotLimit;
        printRow(dot ? "dot -Tsvg" : "dot -Tsvg, stopped after", waited, "ms",
                 QString::asprintf("%s%.1fx ours", dot ? "" : "over ", waited / svg));
    }
    time("export PNG", "export", {"-o", output("out.png")});
    time("export PDF", "export", {"-o", output("out.pdf")});
    time("export DOT", "export", {"-o", output("out.dot")});
    time("export SVG, folded", "export", {"--fold", "-o", output("out.svg")});
    time("find", "find", {"type:Add", "size>1MiB"});
    if (subject.document->model.isPyPto) {
        return;
    }
    const std::string& list = subject.swaps.overrides.at(swapListOption);
    writeWholeFile(output("options"), [&](QIODevice& file) { file.write((swapListOption + ('=' + list)).c_str()); });
    time("run SwapSpacePass", "run", {"--pass", "SwapSpacePass", "--option-file", output("options")});
    time("export the run of one swap as HTML", "export",
         {"--pass", "SwapSpacePass", "--option", (swapListOption + ('=' + list.substr(0, list.find(';')))).c_str(),
          "-o", output("out.html")});
    time("diff", "diff", {subject.writeEditedCopy()});
    time("memory", "memory");
    time("plan --lowest", "plan", {"--lowest"});
}

} // namespace passlens::bench
