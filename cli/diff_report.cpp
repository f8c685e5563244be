#include "cli/diff_report.h"

#include "cli/table.h"
#include "core/analysis/diff/change_groups.h"
#include "core/graph/queries.h"
#include "core/support/text.h"

#include <ranges>

namespace passlens {
namespace {

Json toJson(const PropertyChange& change)
{
    return {{"key", nameOf(change).toStdString()},
            {"old", change.before ? passlens::toJson(*change.before) : Json()},
            {"new", change.after ? passlens::toJson(*change.after) : Json()}};
}

Json edgesToJson(const std::vector<EdgeId>& edges, const Model& model)
{
    Json list = Json::array();
    for (const EdgeId edge : edges) {
        list.push_back(edgeNotation(model, model.edge(edge)));
    }
    return list;
}

} // namespace

Json diffToJson(const Diff& diff)
{
    const Model& was = diff.before->model;
    const Model& is = diff.after->model;
    Json json{{"added", namesToJson(diff.added, is)},
              {"removed", namesToJson(diff.removed, was)},
              {"changed", Json::array()},
              {"edges_added", edgesToJson(diff.edgesAdded, is)},
              {"edges_removed", edgesToJson(diff.edgesRemoved, was)},
              {"graph_changes", Json::array()}};
    for (const char* key : {"renamed", "retyped", "fused", "split", "properties", "matched_by"}) {
        json[key] = Json::object();
    }
    for (const NodeId old : diff.removed) {
        if (const NodeId heir = diff.matching.absorbedBy[old]; heir != none) {
            json["fused"][was.op(old).name] = is.op(heir).name;
        }
    }
    for (const NodeId node : diff.added) {
        if (const NodeId origin = diff.matching.splitFrom[node]; origin != none) {
            json["split"][is.op(node).name] = was.op(origin).name;
        }
    }
    for (const NodeDifference& change : diff.changed) {
        const std::string& name = is.op(change.node).name;
        json["matched_by"][name] = std::array{"", "name", "original_names", "folding", "structure"}.at(
            static_cast<int>(diff.matching.how[change.node]));
        if (change.isRenamed) {
            json["renamed"][was.op(change.old).name] = name;
        }
        if (change.isRetyped) {
            json["retyped"][name] = {was.op(change.old).type, is.op(change.node).type};
        }
        if (change.isMoreThanRenamed()) {
            json["changed"].push_back(name);
        }
        for (const PropertyChange& property : change.properties) {
            json["properties"][name].push_back(toJson(property));
        }
    }
    for (const auto& [graph, change] : diff.graphs) {
        json["graph_changes"].emplace_back(toJson(change))["graph"] = is.graph(graph).header.name;
    }
    return json;
}

void printDiffAsTable(const Diff& diff)
{
    for (const ChangeGroup& group : groupChanges(diff)) {
        auto subjects =
            group.entries | std::views::transform(&ChangeGroup::Entry::subject) | std::ranges::to<QStringList>();
        subjects.removeDuplicates();
        printLine(group.title + "\n    " + shortList(subjects, 3));
    }
    printLine(summarise(diff));
}

} // namespace passlens
