#include "core/formats/dot/dot_writer.h"

#include "core/graph/describe.h"
#include "core/graph/queries.h"
#include "core/support/text.h"

#include <unordered_set>

namespace passlens {
namespace {

/// Graphviz reads no quoted string beyond 16 KiB, but it joins strings with "+".
constexpr qsizetype longestString = 2000;

/// A string in which neither backslashes nor character entities mean anything to Graphviz.
std::string quoted(const QString& text)
{
    std::string result = "\"";
    qsizetype length = 0;
    for (const char byte : text.toUtf8()) {
        const bool startsCharacter = (static_cast<unsigned char>(byte) & 0xc0U) != 0x80;
        if (++length > longestString && startsCharacter) {
            result += "\" + \"";
            length = 1;
        }
        if (byte == '"' || byte == '\\' || byte == '\n') {
            result += '\\';
        }
        result += byte == '\n' ? 'n' : byte;
        if (byte == '&') {
            result += "amp;";
        }
    }
    return result + '"';
}

/// The name itself where that is unique. Graphviz keeps ids that start with % for itself.
std::vector<std::string> idsOf(const Model& model, std::span<const NodeId> nodes)
{
    std::vector<std::string> ids(model.nodeLimit());
    std::unordered_set<std::string> taken;
    for (const NodeId node : nodes) {
        QString name = nameOf(model, node);
        name.prepend(name.startsWith(u'%') ? "_" : "");
        while (model.node(node).present && !taken.insert(ids[node] = quoted(name)).second) {
            name += u'#' + QString::number(node);
        }
    }
    return ids;
}

/// A text that DOT would not give back as it is comes once more, percent-encoded behind a "=".
std::string exactAttribute(const char* key, const std::string& text, const std::string& written)
{
    const QByteArray encoded = '=' + QByteArray::fromStdString(text).toPercentEncoding();
    return written == '"' + text + '"' ? ""
                                       : ", exact_" + std::string(key) + '=' + quoted(QString::fromLatin1(encoded));
}

std::string edgeAttributes(const Model& model, const Edge& edge)
{
    if (edge.isControl()) {
        return "style=dashed, control=true";
    }
    std::string text = "output=" + std::to_string(edge.from.port) + ", input=" + std::to_string(edge.to.port);
    if (const TensorDesc* tensor = tensorOn(model, edge)) {
        text += ", label=" + quoted(describeTensor(*tensor));
    }
    return carriesHostMemory(model, edge) ? text + ", color=purple, penwidth=2" : text;
}

} // namespace

std::string writeDot(const Model& model, GraphId graph, std::span<const NodeId> nodes)
{
    const std::vector<std::string> ids = idsOf(model, nodes);
    std::string text =
        "digraph " + quoted(printable(model.graph(graph).header.name)) + " {\n  node [shape=box, style=rounded];\n";
    for (const NodeId node : nodes) {
        if (!ids[node].empty()) {
            const Operator& op = model.op(node);
            text += "  " + ids[node] + " [type=" + quoted(printable(op.type)) +
                    ", label=" + quoted(titleOf(op) + u'\n' + printable(op.name)) +
                    exactAttribute("name", op.name, ids[node]) +
                    exactAttribute("type", op.type, quoted(printable(op.type))) + "];\n";
        }
    }
    for (const NodeId node : nodes) {
        for (const EdgeId id : model.node(node).in) {
            if (const Edge& edge = model.edge(id); !ids[edge.from.node].empty()) {
                text += "  " + ids[edge.from.node] + " -> " + ids[node] + " [" + edgeAttributes(model, edge) + "];\n";
            }
        }
    }
    return text + "}\n";
}

} // namespace passlens
