#include "core/formats/dot/dot_writer.h"
#include "core/graph/describe.h"
#include "tests/support/files.h"
#include "tests/support/property.h"
#include "tests/support/random_graph.h"
#include "tests/support/test_main.h"

using namespace passlens;
using namespace passlens::test;

class DotTest : public QObject {
    Q_OBJECT

private slots:
    void readsLabelsAttributesAndClusters()
    {
        const Model model = m_scratch.open(contentsOf(dataPath("clusters.dot")))->model;
        QCOMPARE(edgesOf(model), QStringList({"parse:0->emit:1", "read:0->emit:0", "read:0->parse:0"}));
        QCOMPARE(titleOf(model.op(0)) + u'|' + titleOf(model.op(1)) + u'|' + titleOf(model.op(2)),
                 "Read read & more|Parse it|Emit code");
        QCOMPARE(model.op(0).attributes.text("color"), "red");
        QCOMPARE(model.op(1).group, "Front / cluster_inner");
        QCOMPARE(model.op(2).group, "");
        QCOMPARE(describeTensor(*model.op(0).output(0).desc), "tokens");
    }

    void tellsAnUndirectedGraphFromAGeDump()
    {
        QCOMPARE(m_scratch.open("/* c */ graph { a -- b }")->format, "dot");
        QCOMPARE(m_scratch.open("graph { name: \"a\" }")->format, "ge_proto");
    }

    void readsItsOwnExportBack()
    {
        QVERIFY(holdsForRandomInputs(30, [this](std::mt19937& random, int size) {
            const Model model = randomGraph(random, size).build();
            return edgesOf(m_scratch.open(writeDot(model, rootGraph, model.directNodes(rootGraph)).c_str())->model) ==
                   edgesOf(model);
        }));
    }

    void saysThatItShowsOnlyTheFirstGraph()
    {
        QVERIFY(m_scratch.open("digraph { a } digraph { b }\ngraph { b }")->findings.at(0).text.contains("3 graphs"));
        QCOMPARE(m_scratch.open("digraph { c }")->model.op(0).name, "c");
    }

    void countsNestingOnlyOutsideCommentsAndLabels()
    {
        const QByteArray labels = "a [label=\"" + QByteArray(200, '[') + "\"] ";
        for (const QByteArray quote : {"// 5\" wide\n", "\n# 5\" wide\n", "/* 5\" */", "b [label=<<b>5\"</b> #1 {>]"}) {
            QCOMPARE(m_scratch.open("digraph { " + quote.repeated(201) + labels + '}')->format, "dot");
            QVERIFY(m_scratch.errorFor("digraph { " + quote + QByteArray(200, '{') + QByteArray(201, '}'))
                        .contains("limit"));
        }
    }

    void readsALongRecordLabel()
    {
        const QByteArray label = QByteArray("{x}|").repeated(250'000);
        const auto document = m_scratch.open("digraph { a [shape=record, label=\"" + label + "\"] }");
        QCOMPARE(document->model.op(0).attributes.text("label"), label.toStdString());
    }

    void recoversFromEachKindOfFault()
    {
        for (const char* broken : {"digraph {\n a -> ;\n}", "digraph {\n a [label=\"x", "digraph {\n a /* x",
                                   "digraph {\n a [label=<<b>x"}) {
            QVERIFY2(m_scratch.errorFor(broken).contains(QRegularExpression("^input: .*line [23]")),
                     qPrintable(m_scratch.errorFor(broken)));
            QCOMPARE(edgesOf(m_scratch.open("digraph { a -> b }")->model), QStringList{"a:0->b:0"});
        }
    }

private:
    Scratch m_scratch;
};

PASSLENS_TEST(DotTest)
#include "dot_test.moc"
