#include "core/formats/pypto/pypto_function.h"

#include "core/formats/limits.h"
#include "core/graph/pypto_terms.h"
#include "core/support/error.h"
#include "core/support/text.h"
#include "core/support/unique_names.h"

#include <map>
#include <ranges>
#include <set>

namespace passlens {
namespace {

std::string kindOf(const PyPtoJson& function)
{
    static const std::map<std::int64_t, std::string> kinds{
        {0, "tensor graph"}, {1, "tile graph"}, {2, "root"}, {3, pypto::leafKind}, {4, pypto::leafKind}};
    std::optional<std::int64_t> code = integerOf(member(function, {"graphtype"}));
    // Before there was a graphtype, functype told the same from 2 on.
    if (const auto early = integerOf(member(function, {"functype"})); !code && early >= 2 && early <= 5) {
        code = *early - 2;
    }
    return code && kinds.contains(*code)                       ? kinds.at(*code)
           : textOf(member(function, {"magicname"})) == "root" ? "root"
                                                               : "";
}

class FunctionMapper {
public:
    FunctionMapper(const PyPtoFunction& function, PyPtoValues& values, Document& document)
        : m_function(function), m_values(values), m_model(document.model)
    {
    }

    void map(const CalleeFinder& findCallee)
    {
        const PyPtoJson& json = m_function.json;
        readTables();
        Header header{m_function.name, m_values.attributesOf(json, {"kind", "operations", "tensors", "rawtensors",
                                                                    "incasts", "outcasts", "static"})};
        header.attributes.set("incasts", readBoundary("incasts", &TensorUse::isIncast));
        header.attributes.set("outcasts", readBoundary("outcasts", &TensorUse::isOutcast));
        if (std::string kind = kindOf(json); !kind.empty()) {
            header.attributes.set(pypto::kindAttribute, {std::move(kind)});
        }
        header.fields.set(pypto::indexField, {m_function.index});
        m_graph = m_model.addGraph(std::move(header));

        const PyPtoJson& operations = arrayIn(json, "operations", {});
        if (m_model.nodeLimit() + operations.size() > limits::nodes) {
            fail({}, limits::tooManyNodes());
        }
        for (std::size_t index = 0; index < operations.size(); ++index) {
            addOperation(operations[index], index, findCallee);
        }
        for (auto& [magic, use] : m_uses) {
            addBoundaryNodes(magic, use);
            connect(magic, use);
        }
    }

private:
    struct TensorUse {
        TensorDescPtr desc;
        std::string symbol;
        std::vector<Endpoint> producers;
        std::vector<Endpoint> consumers;
        bool isIncast = false;
        bool isOutcast = false;
    };

    [[noreturn]] void fail(const QString& path, const QString& cause) const
    {
        throw Error(m_function.place + path + ": " + cause);
    }

    const PyPtoJson& arrayIn(const PyPtoJson& object, const char* key, const QString& path) const
    {
        static const PyPtoJson empty = PyPtoJson::array();
        const PyPtoJson* array = member(object, {key});
        if (array && !array->is_array()) {
            fail(path + u'.' + key, Tr::tr("expected a list."));
        }
        return array ? *array : empty;
    }

    void readTables()
    {
        for (const PyPtoJson& raw : arrayIn(m_function.json, "rawtensors", {})) {
            m_rawTensors.emplace(textOf(member(raw, {"rawmagic"})), &raw);
        }
        for (const PyPtoJson& tensor : arrayIn(m_function.json, "tensors", {})) {
            if (const auto magic = integerOf(member(tensor, {"magic"}))) {
                describe(m_uses[*magic], tensor);
            }
        }
    }

    void describe(TensorUse& use, const PyPtoJson& tensor)
    {
        const PyPtoJson* raw = member(tensor, {"rawtensor"});
        if (!raw || !raw->is_object()) {
            const auto found = m_rawTensors.find(textOf(raw));
            raw = found == m_rawTensors.end() ? nullptr : found->second;
        }
        use.desc = m_values.descOf(tensor, raw);
        use.symbol = raw ? textOf(member(*raw, {"symbol"})) : "";
        // Only the simulator's dialect, which has no lists of them, names these types.
        const std::string type = textOf(member(tensor, {"nodetype"}));
        use.isIncast = type == "INCAST";
        use.isOutcast = type == "OUTCAST";
    }

    /// An operand is a magic, a pair of a magic and slots, or a whole tensor.
    std::pair<std::int64_t, TensorUse&> useOf(const PyPtoJson& operand, const QString& path)
    {
        const auto magic = integerOf(operand.is_object()                      ? member(operand, {"magic"})
                                     : operand.is_array() && !operand.empty() ? &operand[0]
                                                                              : &operand);
        if (!magic) {
            fail(path,
                 Tr::tr("expected the magic of a tensor, but found %1.").arg(printable(operand.dump().substr(0, 40))));
        }
        TensorUse& use = m_uses[*magic];
        if (!use.desc && operand.is_object()) {
            describe(use, operand);
        } else if (!use.desc) {
            TensorDesc unknown;
            unknown.attributes.set("magic", {*magic});
            use.desc = std::make_shared<const TensorDesc>(std::move(unknown));
        }
        return {*magic, use};
    }

    Value readBoundary(const char* key, bool TensorUse::* mark)
    {
        std::vector<std::int64_t> magics;
        for (const PyPtoJson& entry : arrayIn(m_function.json, key, {})) {
            const auto [magic, use] = useOf(entry, QStringLiteral(".") + key);
            use.*mark = true;
            magics.push_back(magic);
        }
        return integerList(magics);
    }

    void addOperation(const PyPtoJson& json, std::size_t index, const CalleeFinder& findCallee)
    {
        const QString path = QStringLiteral(".operations[%1]").arg(index);
        Operator op{.name = textOf(member(json, {"opmagic"})), .type = textOf(member(json, {"opcode"}))};
        if (op.name.empty() || op.type.empty()) {
            fail(path, Tr::tr("an operation needs an opcode and an opmagic."));
        }
        op.name = m_names.take(op.name);
        const PyPtoJson* hash = member(m_function.json, {"hash"});
        op.attributes =
            m_values.attributesOfOperation(json, hash && hash->is_string() && member(m_function.json, {"graphtype"}));
        if (std::string callee = findCallee(json); !callee.empty()) {
            op.subgraphs = {std::move(callee)};
        }
        const auto addPorts = [&](const char* key, std::vector<Port>& ports, std::vector<Endpoint> TensorUse::* ends) {
            for (const PyPtoJson& operand : arrayIn(json, key, path)) {
                TensorUse& use = useOf(operand, path).second;
                (use.*ends).push_back({m_model.nodeLimit(), static_cast<int>(ports.size())});
                ports.push_back({use.symbol, use.desc});
            }
        };
        addPorts("ioperands", op.inputs, &TensorUse::consumers);
        addPorts("ooperands", op.outputs, &TensorUse::producers);
        m_model.appendNode(m_graph, std::make_shared<const Operator>(std::move(op)), static_cast<std::int64_t>(index));
    }

    Endpoint addBox(const char* type, std::int64_t magic, const TensorUse& use, std::size_t inputs, std::size_t outputs)
    {
        const Port port{use.symbol, use.desc};
        Operator op{.name = m_names.take((use.symbol.empty() ? "tensor" : use.symbol) + '@' + std::to_string(magic)),
                    .type = type,
                    .inputs = std::vector(inputs, port),
                    .outputs = std::vector(outputs, port),
                    .isAdded = true};
        return {m_model.appendNode(m_graph, std::make_shared<const Operator>(std::move(op))), 0};
    }

    void addBoundaryNodes(std::int64_t magic, TensorUse& use)
    {
        if (use.isIncast || (use.producers.empty() && !use.consumers.empty())) {
            use.producers.push_back(addBox(use.isIncast ? "INCAST" : "INPUT", magic, use, 0, 1));
        }
        if (use.isOutcast) {
            use.consumers.push_back(addBox("OUTCAST", magic, use, 1, 0));
        }
    }

    void connect(std::int64_t magic, const TensorUse& use)
    {
        const auto split = [](const std::vector<Endpoint>& ends, const std::vector<Endpoint>& otherSide) {
            const auto others =
                otherSide | std::views::transform(&Endpoint::node) | std::ranges::to<std::set<NodeId>>();
            std::array<std::vector<Endpoint>, 2> parts;
            for (const Endpoint end : ends) {
                parts.at(others.contains(end.node) ? 1 : 0).push_back(end);
            }
            return parts;
        };
        // An operation with the tensor on both sides stays clear of the junction, which would close a cycle.
        const auto [writers, rewriters] = split(use.producers, use.consumers);
        const auto [readers, rereaders] = split(use.consumers, use.producers);
        if (writers.size() * readers.size() > writers.size() + readers.size()) {
            const std::vector junction{addBox("TENSOR", magic, use, 1, 1)};
            connectAll(writers, junction);
            connectAll(junction, readers);
        } else {
            connectAll(writers, readers);
        }
        connectAll(use.producers, rereaders);
        connectAll(rewriters, readers);
    }

    void connectAll(const std::vector<Endpoint>& producers, const std::vector<Endpoint>& consumers)
    {
        if (m_model.edgeLimit() + producers.size() * consumers.size() > limits::edges) {
            fail({}, limits::tooManyEdges());
        }
        for (const Endpoint consumer : consumers) {
            for (const Endpoint producer : producers) {
                if (producer.node != consumer.node) {
                    m_model.connect(producer, consumer);
                }
            }
        }
    }

    const PyPtoFunction& m_function;
    PyPtoValues& m_values;
    Model& m_model;
    GraphId m_graph = none;
    UniqueNames m_names;
    std::unordered_map<std::string, const PyPtoJson*> m_rawTensors;
    std::map<std::int64_t, TensorUse> m_uses;
};

} // namespace

void addPyPtoFunction(const PyPtoFunction& function, const CalleeFinder& findCallee, PyPtoValues& values,
                      Document& document)
{
    FunctionMapper(function, values, document).map(findCallee);
}

} // namespace passlens
