#include "gui/panels/inspector_rows.h"

#include "core/graph/describe.h"
#include "core/graph/event_pairs.h"
#include "core/graph/operator_types.h"
#include "core/graph/queries.h"
#include "core/support/text.h"
#include "core/support/tr.h"
#include "gui/panels/value_rows.h"

namespace passlens {
namespace {

using Rows = std::vector<InspectorRow>;

/// Lists of nodes and edges stop here. The canvas shows the rest.
constexpr std::size_t mostListed = 2000;

bool isChanged(const InspectorRow& row)
{
    return row.change != Change::Unchanged;
}

void addSection(Rows& rows, const QString& name, Rows members, bool open = true)
{
    if (!members.empty()) {
        rows.push_back({name, {}, [members = std::move(members)] { return members; }, open});
    }
}

template <typename RowFor>
Rows rowsOfIds(std::span<const std::int32_t> ids, RowFor rowFor)
{
    Rows rows;
    std::ranges::transform(ids.first(std::min(ids.size(), mostListed)), std::back_inserter(rows), rowFor);
    if (ids.size() > mostListed) {
        rows.push_back({Tr::tr("and %1 more").arg(ids.size() - mostListed)});
    }
    return rows;
}

Rows peerRows(const Cursor& cursor, Endpoint port, bool isInput)
{
    const Model& model = cursor.model();
    return rowsOfIds(isInput ? model.edgesInto(port) : model.edgesFrom(port), [&](EdgeId edge) {
        const Endpoint peer = isInput ? model.edge(edge).from : model.edge(edge).to;
        return InspectorRow{.name = isInput ? Tr::tr("from") : Tr::tr("to"),
                            .value = nameOf(model, peer),
                            .link = peer.node,
                            .change = cursor.edgeChange(edge),
                            .subject = Subject{.edge = edge}};
    });
}

Rows portRows(const Cursor& cursor, NodeId node, bool isInput)
{
    const Operator& op = cursor.model().op(node);
    const std::vector<Port>& ports = isInput ? op.inputs : op.outputs;
    const Operator& old = cursor.baseline().op(node);
    Rows rows;
    for (int index = 0; index < std::ssize(ports); ++index) {
        const Port& port = ports[index];
        const TensorDescPtr& before = (isInput ? old.input(index) : old.output(index)).desc;
        const Change change = sameContent(before, port.desc) ? Change::Unchanged : Change::Modified;
        const auto children = [&cursor, &port, &before, node, index, isInput, change] {
            Rows below = peerRows(cursor, {node, index}, isInput);
            if (below.empty()) {
                below.push_back({Tr::tr("not connected")});
            }
            if (port.desc) {
                below.push_back({.name = Tr::tr("Tensor"),
                                 .children = [&port, &before] { return rowsFor(*port.desc, before.get()); },
                                 .change = change});
            } else if (before) {
                below.push_back(
                    {.name = Tr::tr("Tensor"), .value = describeTensor(*before), .change = Change::Removed});
            }
            return below;
        };
        // A file may describe a tensor only where it is produced.
        const std::span<const EdgeId> arriving =
            isInput ? cursor.model().edgesInto({node, index}) : std::span<const EdgeId>();
        const TensorDesc* tensor = port.desc || arriving.empty()
                                       ? port.desc.get()
                                       : tensorOn(cursor.model(), cursor.model().edge(arriving.front()));
        rows.push_back({QString::number(index) + u' ' + printable(port.name),
                        tensor ? describeTensor(*tensor) : Tr::tr("unknown"), children, ports.size() <= 4});
        rows.back().change = ports.size() <= 4 ? Change::Unchanged : change; // an open row has the mark below it
    }
    return rows;
}

QString describeState(Change change)
{
    switch (change) {
    case Change::Absent:
        return Tr::tr("Does not exist at this step.");
    case Change::Added:
        return Tr::tr("Added.");
    case Change::Removed:
        return Tr::tr("Removed.");
    case Change::Modified:
        return Tr::tr("Changed.");
    case Change::Unchanged:
        break;
    }
    return {};
}

InspectorPage inspectNode(const Cursor& cursor, NodeId node)
{
    const Model& model = cursor.model();
    const Operator& op = model.op(node);
    InspectorPage page{titleOf(op), (nameOf(model, node) + u'\n' + describeState(cursor.nodeChange(node))).trimmed()};
    const Operator& old = cursor.baseline().op(node);
    for (const InspectorRow& row : {rowForChange(Tr::tr("Name"), printable(old.name), printable(op.name)),
                                    rowForChange(Tr::tr("Type"), printable(old.type), printable(op.type))}) {
        if (isChanged(row)) {
            page.rows.push_back(row);
        }
    }
    if (old.wasElsewhere != op.wasElsewhere) {
        page.rows.push_back(
            {.name = Tr::tr("Graph"), .value = Tr::tr("moved here from another"), .change = Change::Modified});
    }
    addSection(page.rows, Tr::tr("Inputs"), portRows(cursor, node, true));
    addSection(page.rows, Tr::tr("Outputs"), portRows(cursor, node, false));
    addSection(page.rows, Tr::tr("Control inputs"), peerRows(cursor, {node, controlPort}, true));
    addSection(page.rows, Tr::tr("Control outputs"), peerRows(cursor, {node, controlPort}, false));
    if (isOneOf(op.type, {"Send", "Recv"})) {
        if (const NodeId partner = eventPairs(model, model.node(node).graph)[node].partner; partner != none) {
            page.rows.push_back({.name = Tr::tr("Paired with"), .value = nameOf(model, partner), .link = partner});
        }
    }
    if (!op.group.empty()) {
        page.rows.push_back({Tr::tr("Group"), printable(op.group)});
    }

    Rows subgraphs;
    for (std::size_t index = 0; index < std::max(old.subgraphs.size(), op.subgraphs.size()); ++index) {
        const auto nameIn = [index](const Operator& one) {
            return index < one.subgraphs.size() ? printable(one.subgraphs[index]) : QStringLiteral("–");
        };
        subgraphs.push_back(rowForChange(QString::number(index), nameIn(old), nameIn(op)));
    }
    addSection(page.rows, Tr::tr("Subgraphs"), std::move(subgraphs));
    Rows attributes = rowsFor(op.attributes, &old.attributes);
    for (InspectorRow& row : attributes) {
        row.subject->node = node;
    }
    addSection(page.rows, Tr::tr("Attributes"), std::move(attributes));
    Rows fields = rowsFor(op.fields, &old.fields);
    const bool hasChangedField = std::ranges::any_of(fields, isChanged);
    fields.insert(fields.begin(), {QStringLiteral("id"), QString::number(model.node(node).sortId)});
    addSection(page.rows, Tr::tr("Other fields"), std::move(fields), hasChangedField);
    return page;
}

InspectorPage inspectEdge(const Cursor& cursor, EdgeId id)
{
    const Model& model = cursor.model();
    const Edge& edge = model.edge(id);
    InspectorPage page{edge.isControl() ? Tr::tr("Control edge") : Tr::tr("Data edge"),
                       describeState(cursor.edgeChange(id))};
    page.rows.push_back({.name = Tr::tr("From"), .value = nameOf(model, edge.from), .link = edge.from.node});
    page.rows.push_back({.name = Tr::tr("To"), .value = nameOf(model, edge.to), .link = edge.to.node});
    if (carriesHostMemory(model, edge)) {
        page.rows.push_back({Tr::tr("Memory"), Tr::tr("host")});
    }
    if (const TensorDesc* tensor = tensorOn(model, edge)) {
        addSection(page.rows, Tr::tr("Tensor"), rowsFor(*tensor));
    }
    return page;
}

InspectorPage inspectSeveral(const Cursor& cursor, const Elements& selection)
{
    const Model& model = cursor.model();
    InspectorPage page{Tr::tr("Selection"),
                       Tr::tr("%n node(s)", nullptr, static_cast<int>(selection.nodes().size())) + Tr::tr(", ") +
                           Tr::tr("%n edge(s)", nullptr, static_cast<int>(selection.edges().size()))};
    addSection(page.rows, Tr::tr("Nodes"), rowsOfIds(selection.nodes(), [&](NodeId node) {
                   return InspectorRow{.name = titleOf(model.op(node)),
                                       .value = nameOf(model, node),
                                       .link = node,
                                       .change = cursor.nodeChange(node)};
               }));
    addSection(page.rows, Tr::tr("Edges"), rowsOfIds(selection.edges(), [&](EdgeId id) {
                   const Edge& edge = model.edge(id);
                   return InspectorRow{.name = nameOf(model, edge.from),
                                       .value = nameOf(model, edge.to),
                                       .link = edge.to.node,
                                       .change = cursor.edgeChange(id)};
               }));
    return page;
}

InspectorPage inspectGraph(const Cursor& cursor, GraphId graph)
{
    const Model& model = cursor.model();
    const Header& header = model.graph(graph).header;
    InspectorPage page{graph == rootGraph ? Tr::tr("Root graph") : Tr::tr("Subgraph"), printable(header.name)};
    addSection(page.rows, Tr::tr("Attributes"),
               rowsFor(header.attributes, &cursor.baseline().graph(graph).header.attributes));
    addSection(page.rows, Tr::tr("Other fields"), rowsFor(header.fields), false);
    Rows file = rowsFor(model.header.fields);
    if (!model.header.name.empty()) {
        file.insert(file.begin(), {QStringLiteral("name"), printable(model.header.name)});
    }
    std::ranges::move(rowsFor(model.header.attributes), std::back_inserter(file));
    addSection(page.rows, Tr::tr("Model"), std::move(file));
    return page;
}

} // namespace

InspectorPage inspect(const Cursor& cursor, const Elements& selection, GraphId graph)
{
    if (selection.empty()) {
        return inspectGraph(cursor, graph);
    }
    if (selection.nodes().size() + selection.edges().size() > 1) {
        return inspectSeveral(cursor, selection);
    }
    return selection.edges().empty() ? inspectNode(cursor, selection.nodes().front())
                                     : inspectEdge(cursor, selection.edges().front());
}

} // namespace passlens
