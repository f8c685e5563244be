#include "core/graph/queries.h"
#include "tests/support/files.h"
#include "tests/support/test_main.h"

using namespace passlens;
using namespace passlens::test;

/// Real files are other people's data, so they are not in the repository. See PASSLENS_CORPUS in docs/development.md.
class CorpusTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (!QFile::exists(m_corpus + "/ge/expected.tsv")) {
            skipWholeTest("PASSLENS_CORPUS names no corpus");
        }
    }

    void givesItsCountsAndSurvivesSaving_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("counts");
        for (const QString& line : QString(contentsOf(m_corpus + "/ge/expected.tsv")).split(u'\n')) {
            if (const QString file = line.section(u'\t', 0, 0); file.endsWith(".txt")) {
                QTest::newRow(qPrintable(file)) << m_corpus + "/ge/" + file << line.section(u'\t', 1, 4);
            }
        }
    }

    void givesItsCountsAndSurvivesSaving()
    {
        QFETCH(QString, path);
        const Model model = openDocument(path)->model;
        const Counts counts = countElements(model);
        QTEST(QString::asprintf("%d\t%d\t%d\t%d", model.graphCount(), counts.nodes, counts.dataEdges,
                                counts.controlEdges),
              "counts");
        QVERIFY(openDocument(m_scratch.save(model))->model == model);
    }

private:
    QString m_corpus = qEnvironmentVariable("PASSLENS_CORPUS");
    Scratch m_scratch;
};

PASSLENS_TEST(CorpusTest)
#include "corpus_test.moc"
