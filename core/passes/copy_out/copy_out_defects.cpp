#include "core/passes/copy_out/copy_out_defects.h"

#include "core/graph/describe.h"
#include "core/graph/pypto_terms.h"
#include "core/graph/tensor_desc.h"
#include "core/passes/copy_out/leaves.h"
#include "core/support/text.h"
#include "core/support/tr.h"

#include <set>

namespace passlens {
namespace {

/// The buffer, the offset and the shape. Empty if the file does not give them.
std::vector<std::int64_t> windowOf(const Port& port)
{
    const Record* raw = port.desc && port.desc->shape ? port.desc->attributes.get<Record>("rawtensor") : nullptr;
    const auto* buffer = raw ? raw->members.get<std::int64_t>("rawmagic") : nullptr;
    std::vector<std::int64_t> window = buffer ? integersOf(port.desc->attributes.find("offset")) : Shape();
    if (buffer) {
        window.push_back(*buffer);
        window.append_range(*port.desc->shape);
    }
    return window;
}

} // namespace

void reportLeafDefects(Rewriter& rewriter, GraphId leaf, const std::vector<NodeId>& operations)
{
    using Severity = Finding::Severity;
    const Model& model = rewriter.model();
    const QString name = printable(model.graph(leaf).header.name);
    const auto reportAll = [&](const char* id, Severity severity, const QString& pattern, const auto& isAffected) {
        std::vector<NodeId> nodes;
        std::ranges::copy_if(operations, std::back_inserter(nodes),
                             [&](NodeId node) { return isAffected(model.op(node)); });
        if (!nodes.empty()) {
            rewriter.report(id, severity, pattern.arg(name, namesOf(model, nodes)), nodes);
        }
    };
    const std::vector<std::int64_t> listed = integersOf(model.graph(leaf).header.attributes.find("outcasts"));
    const std::set<std::optional<std::int64_t>> outcasts(listed.begin(), listed.end());
    const auto writesOutcast = [&](const Operator& op) { return outcasts.contains(pypto::magicOf(op.output(0))); };
    std::map<Shape, std::set<std::optional<std::int64_t>>> tensorsInWindow;
    for (const NodeId node : operations) {
        for (const Port& port : model.op(node).outputs) {
            tensorsInWindow[windowOf(port)].insert(pypto::magicOf(port));
        }
    }
    tensorsInWindow.erase(Shape());

    reportAll("Q3", Severity::Warning,
              Tr::tr("%1 comes from another stage: the real pass never sees %2, and they shift every distance. Run "
                     "StripSyncAndAlloc first to approximate its true input."),
              isSyncOrAlloc);
    reportAll("Q6", Severity::Note,
              Tr::tr("In %1, %2 writes an outcast with SHMEM_SET. Elsewhere PyPTO counts that as a copy-out, but this "
                     "pass does not, so it gets no call."),
              [&](const Operator& op) { return op.type == "SHMEM_SET" && writesOutcast(op); });
    reportAll("Q7", Severity::Warning,
              Tr::tr("%1 has been through this pass before. It gets a second set of calls, and %2 count as ordinary "
                     "operations. Open the Before dump instead."),
              [](const Operator& op) { return op.type.starts_with("AICPU_CALL_AI"); });
    reportAll(
        "Q8", Severity::Warning,
        Tr::tr("In %1, the copy-out %2 has no output. PyPTO reads its first output without checking, and may crash."),
        [](const Operator& op) { return isCopyOut(op) && op.outputs.empty(); });
    reportAll("Q9", Severity::Note,
              Tr::tr("In %1, another tensor covers the same memory as the outcast of %2. PyPTO may give the call that "
                     "one as its input."),
              [&](const Operator& op) {
                  return isCopyOut(op) && writesOutcast(op) && tensorsInWindow[windowOf(op.output(0))].size() > 1;
              });
    if (operations.empty()) {
        rewriter.report(
            "Q8", Severity::Warning,
            Tr::tr("%1 is empty. PyPTO reads its first operation without checking, and may crash.").arg(name), {});
    }
}

} // namespace passlens
