#include "core/analysis/memory/address_map.h"
#include "core/graph/describe.h"
#include "core/graph/pypto_terms.h"
#include "core/support/text.h"
#include "core/support/tr.h"

#include <algorithm>
#include <map>

namespace passlens {
namespace {

/// Older files keep a range for each subgraph that uses the tensor, under the subgraph's id.
std::vector<std::int64_t> rangeOf(const TensorDesc& desc, const Operator& user)
{
    const Value* range =
        desc.attributes.find("mem_range") ? desc.attributes.find("mem_range") : desc.attributes.find("mem.range");
    const Record* bySubgraph = range ? range->get<Record>() : nullptr;
    if (!bySubgraph) {
        return integersOf(range);
    }
    const Attributes& ranges = bySubgraph->members;
    const auto* subgraph = user.attributes.get<std::int64_t>("subgraphid");
    return integersOf(ranges.end() - ranges.begin() == 1 ? &(*ranges.begin())->value
                      : subgraph                         ? ranges.find(std::to_string(*subgraph))
                                                         : nullptr);
}

} // namespace

std::vector<AddressSpace> addressSpacesOfPyPto(const Model& model, GraphId function)
{
    std::vector<NodeId> program = model.directNodes(function);
    std::erase_if(program, [&](NodeId node) { return model.op(node).isAdded; });

    std::map<std::string, std::map<std::int64_t, Placement>> byMemory;
    for (int time = 0; time < std::ssize(program); ++time) {
        const Operator& op = model.op(program[time]);
        for (const std::vector<Port>* ports : {&op.inputs, &op.outputs}) {
            for (const Port& port : *ports) {
                const std::vector<std::int64_t> range = pypto::magicOf(port) ? rangeOf(*port.desc, op) : Shape();
                if (range.size() == 2 && range[0] >= 0 && range[0] < range[1]) {
                    const QString name = Tr::tr("tensor %1").arg(*pypto::magicOf(port));
                    const Placement first{program[time], name, range[0], range[1] - range[0], time};
                    byMemory[port.desc->label].try_emplace(*pypto::magicOf(port), first).first->second.last = time;
                }
            }
        }
    }

    std::vector<AddressSpace> spaces;
    for (const auto& [memory, placements] : byMemory) {
        AddressSpace space{printable(memory), {}, static_cast<int>(program.size())};
        for (const auto& [magic, placement] : placements) {
            space.placements.push_back(placement);
            space.totalBytes = std::max(space.totalBytes, placement.offset + placement.bytes);
        }
        spaces.push_back(std::move(space));
    }
    return spaces;
}

} // namespace passlens
