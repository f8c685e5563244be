#include "cli/diff_report.h"
#include "core/analysis/diff/change_groups.h"
#include "core/analysis/diff/overlay.h"
#include "core/graph/describe.h"
#include "core/graph/queries.h"
#include "core/trace/cursor.h"
#include "tests/support/files.h"
#include "tests/support/property.h"
#include "tests/support/random_graph.h"
#include "tests/support/test_main.h"

using namespace passlens;
using namespace passlens::test;

namespace {

std::shared_ptr<const Document> documentOf(Model model)
{
    return std::make_shared<const Document>(Document{.format = "ge_proto", .model = std::move(model)});
}

/// All that a diff must account for, in an order of its own.
QStringList contentsOf(const Model& model)
{
    QStringList lines = edgesOf(model);
    for (const NodeId node : allNodes(model)) {
        const Operator& op = model.op(node);
        lines += nameOf(model, node) + u' ' + titleOf(op) + u' ' + toJson(op.attributes).dump().c_str() +
                 (op.outputs.empty() ? "" : describeTensor(*op.outputs[0].desc));
    }
    lines.sort();
    return lines;
}

/// The same graph with its nodes, edges and attributes in another order. `edit` may change a node, or drop it.
Model shuffled(const Model& model, std::mt19937& random, const std::function<bool(Operator&)>& edit)
{
    std::vector<NodeId> nodes = allNodes(model);
    std::shuffle(nodes.begin(), nodes.end(), random);
    Model result;
    result.addGraph(model.graph(rootGraph).header);
    std::vector<NodeId> copyOf(model.nodeLimit(), none);
    for (const NodeId node : nodes) {
        Operator op = model.op(node);
        std::vector<AttributePtr> attributes(op.attributes.begin(), op.attributes.end());
        std::shuffle(attributes.begin(), attributes.end(), random);
        op.attributes = {};
        std::ranges::for_each(attributes, [&](const AttributePtr& one) { op.attributes.append(one); });
        copyOf[node] =
            edit(op) ? result.appendNode(rootGraph, std::make_shared<const Operator>(std::move(op)), below(random, 99))
                     : none;
    }
    for (const NodeId node : nodes) {
        for (const EdgeId id : model.node(node).out) {
            if (const Edge& edge = model.edge(id); copyOf[node] != none && copyOf[edge.to.node] != none) {
                result.connect({copyOf[node], edge.from.port}, {copyOf[edge.to.node], edge.to.port});
            }
        }
    }
    return result;
}

Model withAttributes(std::mt19937& random, int size)
{
    return shuffled(randomGraph(random, size).build(), random, [&](Operator& op) {
        op.attributes.set("a", {std::int64_t{below(random, 3)}});
        op.attributes.set("b", {true});
        return true;
    });
}

QString titlesOf(const Diff& diff)
{
    QStringList titles;
    for (const ChangeGroup& group : groupChanges(diff)) {
        titles += QStringList(group.kind < ChangeGroup::Kind::EdgeAdded ? 1 : 0, group.title);
    }
    return titles.join(u"; ");
}

Value names(const std::vector<std::string>& list)
{
    return listOf(ListKind::Text, list, std::identity());
}

} // namespace

class DiffTest : public QObject {
    Q_OBJECT

private slots:
    void aShuffleAloneIsNoChange()
    {
        QVERIFY(holdsForRandomInputs(60, [](std::mt19937& random, int size) {
            const Model model = withAttributes(random, size);
            return Diff(documentOf(model), documentOf(shuffled(model, random, [](Operator&) { return true; }))).empty();
        }));
    }

    void theDiffLeadsFromTheFirstGraphToTheSecond()
    {
        QVERIFY(holdsForRandomInputs(60, [](std::mt19937& random, int size) {
            const Model first = withAttributes(random, size);
            Model second = shuffled(first, random, [&](Operator& op) {
                const int edit = below(random, 16);
                op.name += edit < 3 ? "_renamed" : "";
                op.type += edit == 3 ? "V2" : "";
                edit == 4 ? op.attributes.remove("b") : edit == 5 ? op.attributes.set("a", {std::int64_t{9}}) : void();
                if (edit == 6 && !op.outputs.empty()) {
                    op.outputs[0].desc = std::make_shared<const TensorDesc>(TensorDesc{"DT_INT8", Shape{7}});
                }
                return edit != 7;
            });
            const NodeId added =
                second.appendNode(rootGraph, std::make_shared<const Operator>(Operator{"new", "NoOp"}));
            second.connect({below(random, second.nodeLimit()), controlPort}, {added, controlPort});

            Cursor cursor(Overlay(Diff(documentOf(first), documentOf(second))).trace);
            const bool startsAtFirst = contentsOf(cursor.model()) == contentsOf(first);
            cursor.seek(1);
            return startsAtFirst && contentsOf(cursor.model()) == contentsOf(second);
        }));
    }

    void matchesByStructureWhenAllNamesChange()
    {
        std::mt19937 random(1);
        const Model model = skipChain().build();
        const Diff diff(documentOf(model),
                        documentOf(shuffled(model, random, [](Operator& op) { return !op.name.append("!").empty(); })));
        QCOMPARE(summarise(diff), "Nodes: 6 renamed.");
    }

    void pairsGraphsThatShareAName()
    {
        GraphBuilder builder = skipChain();
        for (const char* name : {"g", "body", "body"}) {
            builder.graph(name).node("in", "Data").node("act", "Relu", {"in"});
        }
        QCOMPARE(summarise(Diff(documentOf(builder.build()), documentOf(builder.build()))), "Nothing has changed.");
    }

    void tellsFusionsFoldsAndSplits()
    {
        GraphBuilder before;
        before.node("x", "Data")
            .node("w", "Const")
            .node("cast", "Cast", {"w"})
            .node("conv", "Conv2D", {"x", "cast"})
            .node("relu", "Relu", {"conv"})
            .node("bn", "BatchNorm", {"relu"});
        GraphBuilder after;
        const char* origins = "_datadump_original_op_names";
        after.node("x", "Data")
            .node("dynamic_const_7", "Const")
            .node("convrelu", "Conv2D", {"x", "dynamic_const_7"})
            .attribute(origins, names({"relu", "conv"}));
        after.node("bn_a", "Reduce", {"convrelu"})
            .attribute(origins, names({"bn"}))
            .node("bn_b", "Update", {"bn_a"})
            .attribute(origins, names({"bn"}));
        QCOMPARE(titlesOf(Diff(documentOf(before.build()), documentOf(after.build()), {"_datadump*"})),
                 "1 Conv2D fused from Conv2D + Relu; 1 Const folded from Const + Cast; 1 Update split off BatchNorm; "
                 "1 BatchNorm retyped to Reduce; 1 Const renamed, matched as a folded constant; "
                 "1 Conv2D renamed, matched by original names; 1 Reduce renamed, matched by original names");
    }

    void followsAFusionBackwards()
    {
        GraphBuilder fused;
        fused.node("x", "Data")
            .node("convrelu", "Conv2D", {"x"})
            .attribute("_datadump_original_op_names", names({"relu", "conv"}));
        const Model apart =
            GraphBuilder().node("x", "Data").node("conv", "Conv2D", {"x"}).node("relu", "Relu", {"conv"}).build();
        QCOMPARE(titlesOf(Diff(documentOf(fused.build()), documentOf(apart), {"_datadump*"})),
                 "1 Relu split off Conv2D; 1 Conv2D renamed, matched by original names");
    }

    void groupsLikeChangesWithTheirValues()
    {
        std::mt19937 random(1);
        const Model model = skipChain().build();
        const Model blocked = shuffled(model, random, [](Operator& op) {
            if (op.type == "ReLU") {
                op.outputs[0].desc =
                    std::make_shared<const TensorDesc>(TensorDesc{"DT_FLOAT", op.outputs[0].desc->shape, "NC1HWC0"});
            }
            return true;
        });
        QCOMPARE(titlesOf(Diff(documentOf(model), documentOf(blocked))), "3 ReLU: output format NCHW → NC1HWC0");
    }

    void marksANodeThatOnlyMovedToAnotherGraph()
    {
        const Diff diff(
            documentOf(GraphBuilder().node("a", "Data").node("b", "NoOp").graph("sub").node("c", "Data").build()),
            documentOf(GraphBuilder().node("a", "Data").graph("sub").node("c", "Data").node("b", "NoOp").build()));
        QCOMPARE(Overlay(diff).cursorAtEnd().nodeChange(nodeNamed(diff.after->model, "b")), Change::Modified);
    }

    void takesBackOnlyWhatItLists()
    {
        const auto earlier =
            m_scratch.open(R"(graph { op { name: "a" output_desc { dtype: DT_FLOAT layout: "NCHW" } } })");
        const auto later =
            m_scratch.open(R"(graph { op { name: "a" input_desc {} output_desc { dtype: DT_INT8 layout: "ND" } } })");
        const Model start = Overlay(Diff(earlier, later, {"format"})).trace->start;
        const Operator saved = openDocument(m_scratch.save(start))->model.op(0);
        QCOMPARE(saved.output(0).desc->dataType + ' ' + saved.output(0).desc->format, "DT_FLOAT ND");
        QVERIFY(saved.inputs.empty());
    }

    void ignoresWhatOneEncodingCannotHold()
    {
        const auto flat = openDocument(dataPath("flattened.pbtxt"));
        const auto withAttribute = [&](const Value& value, const char* key = "extra") {
            Model model = flat->model;
            auto op = std::make_shared<Operator>(model.op(0));
            op->attributes.set(key, value);
            model.setOperator(0, op);
            return openDocument(m_scratch.save(model));
        };
        QVERIFY(Diff(flat, withAttribute({std::string("lost")})).empty());
        QVERIFY(!Diff(flat, withAttribute(integerList({0}), "is_input_const")).empty());
        QCOMPARE(titlesOf(Diff(flat, withAttribute({std::int64_t{3}}))), "1 Const: extra set to 3");
    }

    void copesWithALongChainOfNewNames()
    {
        const auto chain = [](const std::string& prefix) {
            GraphBuilder builder;
            builder.node(prefix + '0', "Data");
            for (int index = 1; index < 100'000; ++index) {
                builder.node(prefix + std::to_string(index), "Relu", {prefix + std::to_string(index - 1)});
            }
            return documentOf(builder.build());
        };
        QCOMPARE(summarise(Diff(chain("a"), chain("b"))), "Nodes: 100000 renamed.");
    }

private:
    Scratch m_scratch;
};

PASSLENS_TEST(DiffTest)
#include "diff_test.moc"
