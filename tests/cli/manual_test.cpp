#include "tests/support/dump_folder.h"
#include "tests/support/files.h"
#include "tests/support/test_main.h"

#include <QDirIterator>
#include <QProcess>
#include <QRegularExpression>
#include <QTest>
#include <unistd.h>

using namespace passlens;
using namespace passlens::test;

/// Runs each line of the docs that starts with "passlens ", on files with the names that the docs use.
class ManualTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        writeCompile(m_folder);
        QVERIFY(QFile::link(m_folder.path(""), m_scratch.path("dump-folder")));
        m_scratch.write("dump.txt", contentsOf(":/samples/transformer.txt"));
        m_scratch.write("before.txt", contentsOf(":/samples/chain.txt"));
        m_scratch.write("after.txt", contentsOf(":/samples/training.txt"));
        m_scratch.write("work.passlens", contentsOf(dataPath("version1.passlens")));
    }

    void runsTheCommand_data()
    {
        QTest::addColumn<QString>("command");
        int count = 0;
        for (const char* folder : {"../..", "../../docs"}) {
            for (QDirIterator page(dataPath(folder), {"*.md"}); page.hasNext();) {
                for (const QString& line :
                     QString(contentsOf(page.next())).split(u'\n').filter(QRegularExpression("^passlens "))) {
                    QTest::addRow("%d %s", ++count, qPrintable(page.fileName())) << line;
                }
            }
        }
        QVERIFY(count >= 10);
    }

    void runsTheCommand()
    {
        QFETCH(QString, command);
        const QStringList arguments = QProcess::splitCommand(command.replace(u'\'', u'"')).mid(1);
        const Outcome outcome = runPassLens(arguments, [folder = m_scratch.path("").toUtf8()] {
            if (chdir(folder.constData()) != 0) {
                _exit(99);
            }
        });
        const bool wantsWindow = outcome.err.contains("There is no display");
        QVERIFY2(outcome.status == (wantsWindow ? 2 : arguments.front() == u"diff" ? 1 : 0), qPrintable(outcome.err));
    }

private:
    Scratch m_scratch;
    Scratch m_folder;
};

PASSLENS_TEST(ManualTest)

#include "manual_test.moc"
