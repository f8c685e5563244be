#include "core/analysis/memory/memory_estimate.h"

#include "core/graph/describe.h"
#include "core/passes/sort_option.h"
#include "core/support/error.h"
#include "core/support/text.h"
#include "core/support/tr.h"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <unordered_set>

namespace passlens {
namespace {

/// Tells whether a constant has the contents of an earlier one. Most differ in their first bytes.
class SeenContents {
public:
    bool isRepeat(const Operator& op, std::int64_t bytes)
    {
        const auto* tensor = op.attributes.get<Tensor>("value");
        if (!tensor || !tensor->data || tensor->data->read(1).empty()) { // the file leaves the elements out
            return false;
        }
        Alike& alike = m_seen[{bytes, tensor->data->read(256)}];
        if (alike.first && alike.hashes.empty()) {
            alike.hashes.insert(std::hash<std::string>()(alike.first->read()));
        }
        if (!alike.first) {
            alike.first = &*tensor->data;
            return false;
        }
        return !alike.hashes.insert(std::hash<std::string>()(tensor->data->read())).second;
    }

private:
    struct Alike {
        const Blob* first = nullptr;
        std::unordered_set<std::size_t> hashes;
    };

    std::map<std::pair<std::int64_t, std::string>, Alike> m_seen;
};

StoredBytes measureStored(const Model& model, const MemoryProfile& profile, const MemoryRules& rules)
{
    constexpr std::int64_t startOfWeights = 512;
    StoredBytes stored;
    SeenContents seen;
    for (const MemoryBlock& block : profile.blocks) {
        if (block.isFeatureMap()) {
            continue;
        }
        const std::optional<std::int64_t> bytes = rules.known()[block.holder].outputs.front().bytes;
        if (!bytes) {
            ++stored.unknownCount;
        } else if (block.pool == Pool::Variables) {
            stored.variables += blockSize(paddedSize(*bytes));
        } else if (!seen.isRepeat(model.op(block.holder), *bytes)) {
            stored.constants = std::max(stored.constants, startOfWeights) + blockSize(*bytes);
        }
    }
    return stored;
}

} // namespace

std::vector<EdgeId> MemoryEstimate::edgesLiveAt(int time) const
{
    std::vector<EdgeId> edges;
    for (EdgeId id = 0; id < model->edgeLimit(); ++id) {
        const Edge& edge = model->edge(id);
        if (edge.present && !edge.isControl() && profile.timeOf[edge.from.node] <= time &&
            profile.timeOf[edge.to.node] >= time && profile.blockOf(edge.from).pool == Pool::Device) {
            edges.push_back(id);
        }
    }
    return edges;
}

QString MemoryEstimate::nameOfBlock(const MemoryBlock& block) const
{
    return block.tensor.port == workspacePort ? Tr::tr("workspace of %1").arg(nameOf(*model, block.tensor.node))
                                              : nameOf(*model, block.tensor);
}

QString MemoryEstimate::summary() const
{
    if (profile.order.empty()) {
        return Tr::tr("This graph has no nodes.");
    }
    QStringList sentences{Tr::tr("The estimated peak is %1, at %2.")
                              .arg(formatBytes(profile.peakBytes()), nameOf(*model, profile.peakNode()))};
    if (const int unknown = profile.unknownCount(); unknown > 0) {
        sentences += Tr::tr("It leaves out %Ln tensor(s) of unknown size.", nullptr, unknown);
    }
    sentences +=
        Tr::tr("Apart from it: weights %1, variables %2, host peak %3.")
            .arg(formatBytes(stored.constants), formatBytes(stored.variables), formatBytes(profile.hostPeakBytes()));
    if (stored.unknownCount > 0) {
        sentences += Tr::tr("Those leave out %Ln weight(s) of unknown size.", nullptr, stored.unknownCount);
    }
    return joinSentences(sentences);
}

MemoryEstimatePtr estimateMemory(std::shared_ptr<const Model> model, const Options& options)
{
    std::vector<NodeId> order = executionOrder(*model, options);
    const MemoryRules rules(*model, options);
    MemoryProfile profile(*model, std::move(order), rules);
    const StoredBytes stored = measureStored(*model, profile, rules);
    return std::make_shared<const MemoryEstimate>(MemoryEstimate{std::move(model), std::move(profile), stored});
}

MemoryEstimatePtr estimateMemory(const std::shared_ptr<const Trace>& trace, int position, const Options& options)
{
    if (position == 0) {
        return estimateMemory({trace, &trace->start}, options);
    }
    const auto cursor = std::make_shared<Cursor>(trace);
    cursor->seek(position);
    return estimateMemory({cursor, &cursor->model()}, options);
}

std::vector<LabelledEstimate> estimateEachSortMode(const Model& model, Pipeline pipeline, const JobControl& control)
{
    std::vector<LabelledEstimate> estimates;
    for (const SortMode mode : allSortModes) {
        control.checkpoint();
        pipeline.overrides[sortModeOption] = std::to_string(static_cast<int>(mode));
        const std::shared_ptr<const Trace> trace = runPipeline(model, pipeline, {control.stop});
        estimates.push_back({sortModeName(mode)});
        try {
            estimates.back().estimate = estimateMemory(trace, trace->stepCount(), {model, pipeline.overrides});
        } catch (const Error& error) {
            spdlog::info("No estimate in sort mode {}: {}", static_cast<int>(mode), error.what());
        }
    }
    return estimates;
}

std::vector<NodeId> executionOrder(const Model& model, const Options& options)
{
    if (model.isPyPto) {
        throw Error(Tr::tr("The estimate follows GE's rules, and the graph is PyPTO's."));
    }
    SortResult sorted = sortLikeGe(model, chooseSort(options).settings);
    if (!sorted.cycle.empty()) {
        throw Error(Tr::tr("Memory needs an order of execution, and the graph has a cycle: %1.")
                        .arg(describeCycle(model, sorted.cycle)));
    }
    return std::move(sorted.order);
}

std::vector<std::string> memoryOptionKeys()
{
    return {sortModeOption, runModeOption, memoryPolicyOption, dimensionsOption, noReuseOption};
}

} // namespace passlens
