#include "core/analysis/stages/history.h"
#include "core/support/error.h"
#include "tests/support/files.h"
#include "tests/support/graph_builder.h"
#include "tests/support/test_main.h"

using namespace passlens;
using namespace passlens::test;

class HistoryTest : public QObject {
    Q_OBJECT

private slots:
    void failsWhereTwoStagesCannotBeCompared()
    {
        const Scratch scratch;
        const auto stageWith = [&](const char* name, char weights) {
            GraphBuilder builder = skipChain();
            builder.node("w", "Const").attribute("value", {Tensor{nullptr, Blob(std::string(1 << 20, weights))}});
            return Stage{.name = name, .file = {scratch.save(builder.build(), name)}};
        };
        const Timeline timeline{"compile", {stageWith("first.txt", 'a'), stageWith("second.txt", 'b')}};
        QCOMPARE(historyOf(timeline, 0, 0, {}).front().kind, "born");

        // The weights stay in the file, which grows after it has been opened.
        const auto grow = [&](double) {
            QFile file(timeline.stages.front().file.path);
            QVERIFY(file.open(QIODevice::Append));
            file.write("\n");
        };
        QVERIFY_THROWS_EXCEPTION(Error, historyOf(timeline, 0, 0, {}, {{}, grow}));
    }
};

PASSLENS_TEST(HistoryTest)
#include "history_test.moc"
