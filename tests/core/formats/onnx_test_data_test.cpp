#include "core/graph/describe.h"
#include "core/graph/queries.h"
#include "core/layout/dot_pool.h"
#include "core/passes/registry.h"
#include "gui/export/picture_export.h"
#include "tests/support/files.h"
#include "tests/support/graph_builder.h"
#include "tests/support/onnx_files.h"
#include "tests/support/test_main.h"

#include <QDirIterator>

using namespace passlens;
using namespace passlens::test;

/// The models of ONNX's own test suite, from Debian's libonnx-testdata.
class OnnxTestDataTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        for (QDirIterator files("/usr/share/libonnx-testdata", {"*.onnx"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            m_paths += files.next();
        }
        if (m_paths.isEmpty()) {
            skipWholeTest("libonnx-testdata is not installed");
        }
    }

    void everyModelOpensExportsAndSaves()
    {
        DotPool pool;
        for (const QString& path : std::as_const(m_paths)) {
            const Model model = openDocument(path)->model;
            exportPicture({Cursor(runPipeline(model, {}))}, m_scratch.path("model.svg"), pool);
            QVERIFY2(textsInXml(contentsOf(m_scratch.path("model.svg")), "title").size() ==
                         std::ssize(model.directNodes(rootGraph)),
                     qPrintable(path));
            QCOMPARE(edgesOf(openDocument(m_scratch.save(model))->model), edgesOf(model));
        }
    }

    void inferredShapesAgreeWithTheStatedOnes()
    {
        int compared = 0;
        QStringList wrong;
        for (const QString& path : std::as_const(m_paths)) {
            onnx::ModelProto message;
            QVERIFY(message.ParseFromString(contentsOf(path).toStdString()));
            for (onnx::ValueInfoProto& output : *message.mutable_graph()->mutable_output()) {
                output.clear_type();
            }
            const Model stated = openDocument(path)->model;
            const Model inferred = m_scratch.open(bytesOf(message))->model;
            const NodeId sink = stated.graph(rootGraph).last;
            for (int port = 0; port < std::ssize(stated.op(sink).inputs); ++port) {
                const TensorDescPtr& truth = stated.op(sink).input(port).desc;
                const TensorDescPtr& guess = inferred.op(sink).input(port).desc;
                if (truth && guess && truth->byteSize() && guess->byteSize()) {
                    ++compared;
                    wrong += describeTensor(*truth) == describeTensor(*guess)
                                 ? QStringList()
                                 : QStringList{path.section(u'/', -2, -2) + ": " + describeTensor(*guess)};
                }
            }
        }
        QCOMPARE(wrong.join(u'\n'), "");
        QVERIFY(compared > 800);
    }

private:
    Scratch m_scratch;
    QStringList m_paths;
};

PASSLENS_TEST(OnnxTestDataTest)
#include "onnx_test_data_test.moc"
