#include "gui/session/samples.h"

#include "core/support/error.h"
#include "core/support/tr.h"

namespace passlens {
namespace {

constexpr QLatin1String folder(":/samples/");

} // namespace

QString Sample::path() const
{
    return folder + name + (name == u"leaf" ? ".json" : ".txt");
}

std::vector<Sample> samples()
{
    return {
        {"chain", Tr::tr("Six-node chain"), Tr::tr("The smallest swap. Right-click the edge from Node0 to Node3.")},
        {"training", Tr::tr("Training step"), Tr::tr("Forward, backward and update, with activations worth swapping.")},
        {"transformer", Tr::tr("Transformer"),
         Tr::tr("Three layers in training. Press M, and give it a budget of 1.25 GiB.")},
        {"batching",
         Tr::tr("Batching"),
         Tr::tr("A classifier with dropout, compiled for batch sizes 1, 4 and 8."),
         {{clonePassName, "MultiBatchPass"}, {{"input_shape", "image:-1,3,32,32"}, {"dynamic_batch_size", "1,4,8"}}}},
        {"stacks",
         Tr::tr("Dynamic partitioning"),
         Tr::tr("Two stacks that take three rounds to settle."),
         {{"DataFlowPreparePass", partitionerPassName}}},
        {"execute",
         Tr::tr("Launch and free"),
         Tr::tr("Two lowered kernels and the frees that wait for them."),
         {{"RemoveLaunchFreeEdge"}}},
        {"leaf",
         Tr::tr("Copy-out resolve"),
         Tr::tr("A PyPTO leaf whose calls are kept, coalesced and dropped."),
         {{"StripSyncAndAlloc", "CopyOutResolve"}, {{coalescingOption, "4"}}}},
    };
}

Sample sampleNamed(const QString& name)
{
    QStringList names;
    for (Sample& sample : samples()) {
        if (sample.name == name) {
            return std::move(sample);
        }
        names += sample.name;
    }
    throw Error(Tr::tr("There is no sample named \"%1\". The samples are: %2.").arg(name, names.join(u", ")));
}

bool isSample(const QString& path)
{
    return path.startsWith(folder);
}

} // namespace passlens
