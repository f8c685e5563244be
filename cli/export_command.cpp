#include "cli/application.h"
#include "cli/inputs.h"
#include "core/graph/neighbourhood.h"
#include "core/graph/queries.h"
#include "core/layout/dot_pool.h"
#include "core/support/error.h"
#include "core/support/output_file.h"
#include "core/support/text.h"
#include "core/support/tr.h"
#include "gui/export/picture_export.h"
#include "gui/export/run_export.h"

#include <QFileInfo>

namespace passlens {
namespace {

Presentation presentationFrom(const Arguments& arguments)
{
    return {enumeratorFor<FoldBy>(foldKeys, arguments.fold.value_or("")), arguments.hidesConstants,
            arguments.hidesControlEdges, arguments.isSideways};
}

Scope scopeFrom(const Arguments& arguments, const Model& model)
{
    const QString input = QString::fromStdString(arguments.input);
    Scope scope{.graph = arguments.graph ? model.findGraph(*arguments.graph) : rootGraph};
    if (scope.graph == none) {
        throw Error(Tr::tr("%1: no graph is named \"%2\". \"passlens info --json\" lists the names.")
                        .arg(input, printable(*arguments.graph)));
    }
    if (arguments.around) {
        const std::vector<NodeId> nodes = arguments.graph ? model.directNodes(scope.graph) : allNodes(model);
        const auto centre =
            std::ranges::find_if(nodes, [&](NodeId node) { return model.op(node).name == *arguments.around; });
        if (centre == nodes.end()) {
            throw Error(Tr::tr("%1: no node is named \"%2\".").arg(input, printable(*arguments.around)));
        }
        scope = {model.node(*centre).graph, neighbourhood(model, {*centre}, arguments.hops, Reach::AnyDirection)};
    }
    scope.presentation = presentationFrom(arguments);
    return scope;
}

} // namespace

ExitStatus exportCommand(const Arguments& arguments)
{
    const QString output = QString::fromStdString(arguments.output);
    Application::prepareToDraw(output);
    if ((isPagePath(output) || checkSuffix(output, QStringLiteral("dot")) == u"dot") &&
        (arguments.colour || presentationFrom(arguments) != Presentation())) {
        throw Error(Tr::tr("%1: only .svg, .png and .pdf can be folded, coloured, thinned out or turned.").arg(output));
    }
    if (isPagePath(output) && (arguments.step || arguments.graph || arguments.around)) {
        throw Error(Tr::tr("%1: a page shows the whole run, so it takes no --step, --graph or --around.").arg(output));
    }
    const Pipeline pipeline = pipelineFrom(arguments);
    DotPool pool;
    const std::shared_ptr<const Document> document = openInput(arguments);
    Cursor cursor(runOn(*document, pipeline));
    const Trace& trace = cursor.trace();
    if (arguments.step > trace.stepCount()) {
        throw Error(Tr::tr("--step: the run has only %n step(s).", nullptr, trace.stepCount()));
    }
    cursor.seek(arguments.step.value_or(trace.stepCount()));

    if (isPagePath(output)) {
        exportRunAsPage(cursor.sharedTrace(), QFileInfo(document->path).fileName(), output, pool);
    } else if (arguments.allSteps) {
        for (const QString& path : numberedPaths(trace, output)) {
            refuseToOverwrite(document->path, path);
        }
        exportRunAsImages(cursor.sharedTrace(), output, pool);
    } else {
        exportPicture({.cursor = cursor,
                       .scope = scopeFrom(arguments, cursor.model()),
                       .marksStep = arguments.step.has_value(),
                       .colouring = Colouring(enumeratorFor<ColourBy>(colourKeys, arguments.colour.value_or("")),
                                              cursor.model())},
                      output, pool);
    }

    return logFindings(trace);
}

} // namespace passlens
