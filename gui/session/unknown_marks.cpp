#include "gui/session/unknown_marks.h"

#include "core/passes/ready_pipelines.h"
#include "core/support/tr.h"
#include "gui/session/session.h"

namespace passlens {
namespace {

QStringList markedNames(const Session& session)
{
    return QString::fromStdString(session.options().text(unknownNodesOption)).split(u';', Qt::SkipEmptyParts);
}

QSet<QString> namesOf(const Session& session, const std::vector<NodeId>& nodes)
{
    QSet<QString> names;
    for (const NodeId node : nodes) {
        names.insert(QString::fromStdString(session.model().op(node).name));
    }
    return names;
}

} // namespace

bool areMarkedUnknown(const Session& session, const std::vector<NodeId>& nodes)
{
    const QStringList marked = markedNames(session);
    return QSet(marked.begin(), marked.end()).contains(namesOf(session, nodes));
}

void markUnknown(Session& session, const std::vector<NodeId>& nodes, bool isUnknown)
{
    const QSet<QString> names = namesOf(session, nodes);
    QStringList marked = markedNames(session);
    marked.removeIf([&](const QString& name) { return names.contains(name); });
    marked += isUnknown ? names.values() : QStringList();
    marked.sort();

    Pipeline pipeline = session.pipeline();
    pipeline.overrides[unknownNodesOption] = marked.join(u';').toStdString();
    if (!pipeline.has(partitionerPassName)) {
        pipeline.passes.resize(pipeline.has(clonePassName) ? pipeline.passes.size() : 0);
        std::ranges::copy(passesFor(ReadyPipeline::Purpose::Partitioning, session.document().model),
                          std::back_inserter(pipeline.passes));
    }
    session.editPipeline(std::move(pipeline), isUnknown ? Tr::tr("Mark as unknown") : Tr::tr("Remove the mark"),
                         Session::Landing::AtEnd);
}

} // namespace passlens
