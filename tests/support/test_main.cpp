#include "tests/support/test_main.h"

#include "core/support/language.h"

#include <QApplication>
#include <QFileInfo>
#include <QTemporaryDir>
#include <QThreadPool>
#include <spdlog/sinks/sink.h>
#include <spdlog/spdlog.h>

#include <iostream>
#include <map>

namespace passlens::test {
namespace {

std::map<QString, TestFactory>& factories()
{
    static std::map<QString, TestFactory> all;
    return all;
}

} // namespace

bool registerTest(const char* file, TestFactory factory)
{
    return factories().emplace(QFileInfo(file).baseName(), std::move(factory)).second;
}

void skipWholeTest(const char* reason)
{
    std::cout << "Skipped: " << reason << '\n' << std::flush;
    std::_Exit(77);
}

} // namespace passlens::test

int main(int argc, char** argv)
{
    using namespace passlens;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("RC_PARAMS", qEnvironmentVariable("RC_PARAMS", "seed=2027 max_success=200").toUtf8());
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.path().toUtf8());
    qputenv("XDG_DATA_HOME", home.path().toUtf8());
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("PassLens");
    QApplication::setApplicationName("PassLens");
    installTranslations(QLocale::English);
    spdlog::default_logger()->sinks().front()->set_level(spdlog::level::off);

    QStringList arguments = QApplication::arguments();
    const auto factory = test::factories().find(arguments.value(1));
    if (factory == test::factories().end()) {
        std::cerr << "Usage: passlens-tests NAME [Qt Test options], where NAME is one of:\n";
        for (const auto& [name, unused] : test::factories()) {
            std::cerr << "  " << name.toStdString() << '\n';
        }
        return 2;
    }
    arguments.removeAt(1);
    const int failures = QTest::qExec(factory->second().get(), arguments);
    QThreadPool::globalInstance()->waitForDone();
    return failures == 0 ? 0 : 1;
}
