#include "gui/session/samples.h"

#include "core/support/error.h"
#include "core/support/tr.h"

namespace passlens {
namespace {

constexpr QLatin1String folder(":/samples/");

} // namespace

QString Sample::path() const
{
    return folder + name + ".txt";
}

std::vector<Sample> samples()
{
    return {
        {"chain", Tr::tr("Six-node chain"), Tr::tr("The smallest swap. Right-click the edge from Node0 to Node3.")},
        {"training", Tr::tr("Training step"), Tr::tr("Forward, backward and update, with activations worth swapping.")},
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
