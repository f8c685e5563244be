#include "core/formats/dot/dot_reader.h"

#include "core/formats/dot/dot_label.h"
#include "core/formats/limits.h"
#include "core/formats/plain_text_file.h"
#include "core/support/text.h"
#include "core/support/tr.h"

#include <QRegularExpression>
#include <cgraph.h>

#include <deque>
#include <mutex>

namespace passlens {
namespace {

using GraphPtr = std::unique_ptr<Agraph_t, decltype(&agclose)>;

/// cgraph keeps its parser and its messages in globals.
std::mutex cgraphMutex;
std::string cgraphMessages;

using Pieces = std::deque<std::string_view>;

/// Never goes beyond a piece, since newer releases of cgraph drop what they have buffered after each graph.
int takeChunk(void* source, char* buffer, int capacity)
{
    Pieces& pieces = *static_cast<Pieces*>(source);
    while (!pieces.empty() && pieces.front().empty()) {
        pieces.pop_front();
    }
    if (pieces.empty()) {
        return 0;
    }
    const std::size_t size = pieces.front().copy(buffer, capacity);
    pieces.front().remove_prefix(size);
    return static_cast<int>(size);
}

/// Reads to the end, so that nothing stays behind in cgraph's buffer.
std::vector<GraphPtr> readGraphs(Pieces text)
{
    static Agiodisc_t input = AgIoDisc; // a graph keeps pointing to it
    input.afread = takeChunk;
    Agdisc_t discipline = AgDefaultDisc;
    discipline.io = &input;
    cgraphMessages.clear();
    agreseterrors();
    std::vector<GraphPtr> graphs;
    while (Agraph_t* graph = agread(&text, &discipline)) {
        graphs.emplace_back(graph, agclose);
    }
    return graphs;
}

/// After a file that ends inside a label, a comment or a string, cgraph's scanner is still in it.
void resetScanner(std::size_t mostOpenTags)
{
    for (const std::string& closer : {std::string(mostOpenTags + 1, '>'), std::string("*/"), std::string("\"")}) {
        if (readGraphs({"graph {}"}).empty()) {
            readGraphs({closer});
        }
    }
}

GraphPtr parse(const PlainTextFile& file, Document& document)
{
    agseterrf([](char* message) {
        cgraphMessages += message;
        return 0;
    });
    Pieces text{"#line 1\n"}; // the line number would otherwise run on from the file before
    std::ranges::copy(file.outermostBlocks(), std::back_inserter(text));
    text.emplace_back("\n");
    std::vector<GraphPtr> graphs = readGraphs(std::move(text));
    const bool failed = agreseterrors() >= AGERR || graphs.empty();
    const QString cause = printable(QByteArray::fromStdString(cgraphMessages).simplified().left(300).toStdString());
    resetScanner(std::ranges::count(file.text(), '<'));
    if (failed) {
        throw Error(
            document.path + ": " +
            (cause.isEmpty() ? Tr::tr("the file holds no graph.") : cause.mid(cause.startsWith("Error: ") ? 7 : 0)));
    }
    if (agnnodes(graphs.front().get()) > limits::nodes) {
        throw Error(document.path + ": " + limits::tooManyNodes());
    }
    if (graphs.size() > 1) {
        document.findings.push_back(
            {"graphs", Finding::Severity::Warning,
             Tr::tr("The file holds %1 graphs, and only the first is shown.").arg(graphs.size())});
    }
    return std::move(graphs.front());
}

std::string valueOf(void* object, std::string key)
{
    const char* value = agget(object, key.data());
    return value ? value : "";
}

std::string nameOf(void* object)
{
    const std::string name = agnameof(object);
    return name.starts_with('%') && AGID(object) % 2 == 1 ? "" : name; // cgraph's own name for an anonymous object
}

std::string labelOf(void* object, const std::string& name)
{
    std::string key = "label";
    char* label = agget(object, key.data());
    const DotLabelKind kind = label && aghtmlstr(label)                      ? DotLabelKind::Html
                              : valueOf(object, "shape").ends_with("record") ? DotLabelKind::Record
                                                                             : DotLabelKind::Plain;
    return label ? textOfDotLabel(label, kind, name) : std::string();
}

/// The bytes that writeDot() put beside a text that DOT cannot hold.
std::optional<std::string> exactValue(void* object, const std::string& key)
{
    const std::string encoded = valueOf(object, "exact_" + key);
    return encoded.empty() ? std::nullopt
                           : std::optional(QByteArray::fromPercentEncoding(encoded.substr(1).c_str()).toStdString());
}

class DotMapper {
public:
    DotMapper(Agraph_t* graph, Document& document) : m_graph(graph), m_document(document) {}

    void map(const JobControl& control)
    {
        std::vector<Agedge_t*> edges;
        for (Agnode_t* node = agfstnode(m_graph); node; node = agnxtnode(m_graph, node)) {
            control.checkpoint();
            addNode(node);
            for (Agedge_t* edge = agfstout(m_graph, node); edge; edge = agnxtout(m_graph, edge)) {
                edges.push_back(edge);
            }
        }
        markClusters(m_graph, {});
        std::ranges::sort(edges, {}, [](Agedge_t* edge) -> unsigned { return AGSEQ(edge); });
        std::vector<std::pair<Endpoint, Endpoint>> links;
        std::ranges::transform(edges, std::back_inserter(links), [this](Agedge_t* edge) { return addPortsFor(edge); });

        Model& model = m_document.model;
        model.addGraph({nameOf(m_graph), attributesOf(m_graph, AGRAPH)});
        for (Operator& op : m_operators) {
            model.appendNode(rootGraph, std::make_shared<const Operator>(std::move(op)), model.nodeLimit());
        }
        for (const auto& [from, to] : links) {
            model.connect(from, to);
        }
    }

private:
    Attributes attributesOf(void* object, int kind) const
    {
        Attributes attributes;
        for (Agsym_t* symbol = agnxtattr(m_graph, kind, nullptr); symbol; symbol = agnxtattr(m_graph, kind, symbol)) {
            if (const std::string value = agxget(object, symbol); !value.empty()) {
                attributes.append(symbol->name, {value});
            }
        }
        return attributes;
    }

    void addNode(Agnode_t* node)
    {
        m_ids.emplace(node, static_cast<NodeId>(m_operators.size()));
        Operator& op = m_operators.emplace_back();
        op.name = exactValue(node, "name").value_or(agnameof(node));
        op.type = exactValue(node, "type").value_or(valueOf(node, "type"));
        op.type = op.type.empty() ? labelOf(node, op.name) : op.type;
        op.type = op.type.empty() ? op.name : op.type;
        op.attributes = attributesOf(node, AGNODE);
    }

    void markClusters(Agraph_t* graph, const std::string& outer)
    {
        for (Agraph_t* subgraph = agfstsubg(graph); subgraph; subgraph = agnxtsubg(subgraph)) {
            std::string path = outer;
            if (const std::string name = nameOf(subgraph);
                name.starts_with("cluster") || valueOf(subgraph, "cluster") == "true") {
                // A cluster inherits the label of the graph around it.
                const std::string label =
                    valueOf(subgraph, "label") == valueOf(graph, "label") ? "" : labelOf(subgraph, name);
                path += (outer.empty() ? "" : " / ") + (label.empty() ? name : label);
                for (Agnode_t* node = agfstnode(subgraph); node; node = agnxtnode(subgraph, node)) {
                    Operator& op = m_operators[m_ids.at(node)];
                    op.group = path;
                    op.attributes.set("cluster", {path});
                }
            }
            markClusters(subgraph, path);
        }
    }

    /// Unless the edge states its ports, it gets an input of its own, and shares an output with those of its label.
    std::pair<Endpoint, Endpoint> addPortsFor(Agedge_t* edge)
    {
        const NodeId from = m_ids.at(agtail(edge));
        const NodeId to = m_ids.at(aghead(edge));
        if (valueOf(edge, "control") == "true") {
            return {{from, controlPort}, {to, controlPort}};
        }
        const std::string label = labelOf(edge, {});
        std::vector<Port>& outputs = m_operators[from].outputs;
        std::vector<Port>& inputs = m_operators[to].inputs;
        const int output =
            takePort(outputs, valueOf(edge, "output"),
                     m_outputOfLabel.try_emplace({from, label}, static_cast<int>(outputs.size())).first->second);
        const int input = takePort(inputs, valueOf(edge, "input"), static_cast<int>(inputs.size()));
        if (!label.empty()) {
            outputs[output].desc = std::make_shared<const TensorDesc>(TensorDesc{.label = label});
        }
        if (Attributes attributes = attributesOf(edge, AGEDGE); !attributes.empty()) {
            inputs[input].desc =
                std::make_shared<const TensorDesc>(TensorDesc{.attributes = std::move(attributes), .label = label});
        }
        return {{from, output}, {to, input}};
    }

    int takePort(std::vector<Port>& ports, const std::string& stated, int otherwise) const
    {
        bool isStated = false;
        const int number = QByteArray::fromStdString(stated).toInt(&isStated);
        const int port = isStated && number >= 0 ? number : otherwise;
        if (port >= limits::ports) {
            throw Error(m_document.path + ": " + limits::tooManyPorts());
        }
        ports.resize(std::max<std::size_t>(ports.size(), port + 1));
        return port;
    }

    Agraph_t* m_graph;
    Document& m_document;
    std::vector<Operator> m_operators;
    std::unordered_map<Agnode_t*, NodeId> m_ids;
    std::map<std::pair<NodeId, std::string>, int> m_outputOfLabel;
};

bool recognises(std::string_view head)
{
    // A ge_proto dump starts with "graph {" too, so an anonymous undirected graph is told by its first statement.
    static const QRegularExpression start(
        QStringLiteral(
            R"((?(DEFINE)(?<gap>(?:\s|//[^\n]*+|#[^\n]*+|/\*.*?\*/)*+))\A(?&gap))"
            R"((?:strict\b|digraph\b|graph(?&gap)(?:\b\w|"|\{(?&gap)(?:"|subgraph\b|\w+(?&gap)(?:--|[[=;}])))))"),
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::DotMatchesEverythingOption);
    head = withoutByteOrderMark(head);
    return start.match(QString::fromLatin1(head.data(), std::ssize(head))).hasMatch();
}

void read(const InputFilePtr& input, Document& document, const JobControl& control)
{
    document.format = "dot";
    const PlainTextFile file(*input, PlainTextFile::Syntax::Dot);
    const std::scoped_lock lock(cgraphMutex);
    DotMapper(parse(file, document).get(), document).map(control);
}

} // namespace

const Reader dotReader{recognises, read};

} // namespace passlens
