#include "core/formats/pypto/pypto_writer.h"

#include "core/formats/plain_text_file.h"
#include "core/formats/pypto/pypto_json.h"
#include "core/graph/pypto_terms.h"
#include "core/support/output_file.h"
#include "core/support/tr.h"

#include <QIODevice>

namespace passlens {
namespace {

PyPtoJson encodeAdded(const Operator& op)
{
    PyPtoJson json{
        {"kind", 2}, {"opcode", op.type}, {"ioperands", PyPtoJson::array()}, {"ooperands", PyPtoJson::array()}};
    for (const Port& port : op.inputs) {
        json["ioperands"].push_back(pypto::magicOf(port).value_or(0));
    }
    for (const AttributePtr& attribute : op.attributes) {
        if (const auto* number = attribute->value.get<std::int64_t>()) {
            (attribute->key == "opmagic" || attribute->key == "subgraphid" ? json : json["op_attr"])[attribute->key] =
                *number;
        }
    }
    return json;
}

} // namespace

void savePyPto(const Document& document, const Model& model, const QString& path)
{
    const PlainTextFile source(*document.file, PlainTextFile::Syntax::Json);
    PyPtoJson json = PyPtoJson::parse(source.text());
    const int ownGraphs = document.model.graphCount() - document.borrowedGraphs;
    for (const GraphId graph : model.graphs()) {
        const std::vector<NodeId> nodes = model.directNodes(graph);
        if (nodes == document.model.directNodes(graph)) {
            continue;
        }
        if (graph >= ownGraphs) {
            throw Error(
                Tr::tr("%1: the changes are in leaves that have files of their own. Open such a file, and save that.")
                    .arg(path));
        }
        PyPtoJson& function = json["functions"][*model.graph(graph).header.fields.get<std::int64_t>(pypto::indexField)];
        PyPtoJson operations = PyPtoJson::array();
        for (const NodeId node : nodes) {
            if (!model.op(node).isAdded) {
                operations.push_back(node < document.model.nodeLimit() ? function["operations"][model.node(node).sortId]
                                                                       : encodeAdded(model.op(node)));
            }
        }
        function["operations"] = std::move(operations);
        if (const auto* seed = model.graph(graph).header.attributes.get<std::int64_t>("_opseed")) {
            function["_opseed"] = *seed;
        }
    }
    const std::string text = json.dump(1);
    writeWholeFile(path, [&](QIODevice& file) { file.write(text.data(), std::ssize(text)); });
}

} // namespace passlens
