#include "cli/run_report.h"

#include "core/graph/queries.h"
#include "core/support/overloaded.h"
#include "core/support/tr.h"
#include "core/trace/net_change.h"

#include <iomanip>
#include <iostream>

namespace passlens {
namespace {

Json toJson(const Edit& edit, const Model& model)
{
    const Overloaded convert{
        [&](const NodeChanged& change) { return Json{{"node", model.op(change.node).name}}; },
        [&](const EdgeChanged& change) { return Json{{"edge", edgeNotation(model, model.edge(change.edge))}}; },
        [](const OperatorSet& change) {
            const Operator& op = *change.after;
            Json json{{"node", change.before->name}};
            if (change.part == OperatorSet::Part::Attribute) {
                json.update({{"key", change.key}, {"value", passlens::toJson(*op.attributes.find(change.key))}});
            } else if (change.part != OperatorSet::Part::Tensors) {
                json.update(change.part == OperatorSet::Part::Group ? Json{{"group", op.group}}
                                                                    : Json{{"name", op.name}, {"type", op.type}});
            }
            return json;
        },
        [&](const GraphChanged& change) {
            Json json{{"graph", model.graph(change.graph).header.name}};
            if (!change.key.empty()) {
                json.update(
                    {{"key", change.key}, {"value", passlens::toJson(*change.after->attributes.find(change.key))}});
            }
            return json;
        },
        [](const Reordered&) { return Json::object(); },
    };
    Json json = std::visit(convert, edit);
    json["kind"] = kindOf(edit);
    return json;
}

Json toJson(const Step& step, const Trace& trace)
{
    Json json;
    json["pass"] = trace.passOf(step).name;
    json["rule"] = step.rule;
    json["text"] = step.text.toStdString();
    json["nodes"] = namesToJson(step.nodes, trace.start);
    Json& edits = json["edits"] = Json::array();
    for (const Edit& edit : trace.editsOf(step)) {
        edits.push_back(toJson(edit, trace.start));
    }
    return json;
}

/// Nodes go by the names that they had before the run.
Json netToJson(const Cursor& end)
{
    const Model& start = end.trace().start;
    const Model& model = end.model();
    const NetChange net = netChange(end);
    Json json{{"nodes_added", Json::array()}, {"edges_added", Json::array()}, {"edges_removed", Json::array()},
              {"attrs_set", Json::object()},  {"renamed", Json::object()},    {"retyped", Json::object()}};
    for (const NodeId node : net.nodesAdded) {
        json["nodes_added"].push_back({{"name", start.op(node).name}, {"type", model.op(node).type}});
    }
    json["nodes_removed"] = namesToJson(net.nodesRemoved, start);
    for (const EdgeId edge : net.edgesAdded) {
        json["edges_added"].push_back(edgeNotation(start, start.edge(edge)));
    }
    for (const EdgeId edge : net.edgesRemoved) {
        json["edges_removed"].push_back(edgeNotation(start, start.edge(edge)));
    }
    for (const auto& [node, attributes] : net.attributesSet) {
        json["attrs_set"][start.op(node).name] = passlens::toJson(attributes);
    }
    for (const NodeId node : net.renamed) {
        json["renamed"][start.op(node).name] = model.op(node).name;
    }
    for (const NodeId node : net.retyped) {
        json["retyped"][start.op(node).name] = model.op(node).type;
    }
    return json;
}

} // namespace

Json outcomeToJson(const Cursor& end, const std::vector<Finding>& fileFindings)
{
    const Trace& trace = end.trace();
    std::vector<Finding> findings = fileFindings;
    findings.append_range(trace.findings);
    Json report;
    report["status"] = trace.errorRule.empty() ? "ok" : "error";
    report["error_rule"] = trace.errorRule.empty() ? Json() : Json(trace.errorRule);
    report["findings"] = toJson(findings, end.model());
    report["net"] = netToJson(end);
    report["result"] = toJson(trace.result);
    return report;
}

void printRunAsJson(const Cursor& end, const std::vector<Finding>& fileFindings)
{
    const Trace& trace = end.trace();
    printJson(outcomeToJson(end, fileFindings), "steps", trace.stepCount(),
              [&](int step) { return toJson(trace.steps[step], trace); });
}

void printRunAsTable(const Cursor& end)
{
    const Trace& trace = end.trace();
    for (const Item& item : trace.items) {
        std::cout << trace.passes[item.pass].name << ": " << item.title.toStdString() << '\n';
        for (int index = item.firstStep; index < item.firstStep + item.stepCount; ++index) {
            const Step& step = trace.steps[index];
            std::cout << std::right << std::setw(6) << index + 1 << "  " << std::left << std::setw(5) << step.rule
                      << step.text.toStdString() << '\n';
        }
    }
    for (const Finding& finding : trace.findings) {
        std::cout << '\n'
                  << nameOf(finding.severity) << ' ' << finding.id << ": " << finding.text.toStdString() << '\n';
    }
    const NetChange net = netChange(end);
    const QString totals = Tr::tr("Nodes added: %1. Nodes removed: %2. Edges added: %3. Edges removed: %4.")
                               .arg(net.nodesAdded.size())
                               .arg(net.nodesRemoved.size())
                               .arg(net.edgesAdded.size())
                               .arg(net.edgesRemoved.size());
    const QString verdict = !trace.errorRule.empty()
                                ? Tr::tr("Failed at rule %1.").arg(QString::fromStdString(trace.errorRule))
                            : trace.succeeded() ? Tr::tr("Done.")
                                                : Tr::tr("The graph is now invalid.");
    std::cout << '\n' << verdict.toStdString() << ' ' << totals.toStdString() << '\n';
}

} // namespace passlens
