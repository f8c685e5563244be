#include "core/analysis/shapes/tensor_fact.h"
#include "core/passes/input_shape.h"
#include "core/trace/cursor.h"
#include "tests/bench/report.h"
#include "tests/bench/subject.h"

namespace passlens::bench {
namespace {

/// The first input's first dimension varies, and every 50th node is unknown.
OptionOverrides optionsFor(const Subject& subject)
{
    const Model& model = subject.document->model;
    OptionOverrides options = subject.swaps.overrides;
    for (NodeId node = 0; node < model.nodeLimit(); node += 50) {
        options[unknownNodesOption] += model.op(node).name + ';';
    }
    options["dynamic_batch_size"] = "1,4,8";
    return options;
}

std::string varyingInput(const Model& model)
{
    for (const NodeId node : graphInputs(model)) {
        if (const Shape* known = TensorFact{model.op(node).output(0).desc}.shape(); known && !known->empty()) {
            Shape shape = *known;
            shape.front() = unknownDimension;
            return writeInputShapes(model, {{node, shape}});
        }
    }
    return {};
}

} // namespace

/// Each pass by itself, on what the pass before it in its pipeline leaves.
void timePasses(const Subject& subject)
{
    const Model& original = subject.document->model;
    using Passes = std::vector<std::string>;
    const std::vector<Passes> pipelines = original.isPyPto
                                              ? std::vector<Passes>{{"StripSyncAndAlloc", "CopyOutResolve"}}
                                              : std::vector<Passes>{{swapSpacePassName},
                                                                    {clonePassName, "MultiBatchPass"},
                                                                    {"DataFlowPreparePass", partitionerPassName},
                                                                    {"LowerToExecuteGraph", "RemoveLaunchFreeEdge"}};
    for (const Passes& passes : pipelines) {
        Model model = original;
        for (const std::string& pass : passes) {
            Pipeline pipeline{{pass}, optionsFor(subject)};
            if (pass == clonePassName) {
                pipeline.overrides[inputShapeOption] = varyingInput(model);
            }
            std::shared_ptr<const Trace> trace;
            const double time = millisecondsOf([&] { trace = runPipeline(model, pipeline); });
            printRow(QString::fromStdString(pass), time, "ms",
                     trace->errorRule.empty()
                         ? QString("%1 steps, %2 edits").arg(trace->stepCount()).arg(trace->edits.size())
                         : "refused: " + trace->steps.back().text);
            Cursor end(trace);
            end.seek(trace->stepCount());
            model = end.model();
        }
    }
}

} // namespace passlens::bench
