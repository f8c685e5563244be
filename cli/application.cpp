#include "cli/application.h"

#include "core/support/error.h"
#include "core/support/language.h"
#include "core/support/tr.h"
#include "gui/export/drawing.h"

#include <QApplication>
#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include <array>
#include <cerrno>
#include <clocale>

namespace passlens {
namespace {

Application* current = nullptr;

} // namespace

template <typename Kind>
void Application::become()
{
    // Qt gets none of the user's arguments, and wants its own to outlive it.
    static std::array<char*, 2> argv{program_invocation_name, nullptr}; // Qt may need it to find the worker
    static int argc = 1;
    m_qt.reset();
    m_qt = std::make_unique<Kind>(argc, argv.data());
    std::setlocale(LC_NUMERIC, "C"); // Qt has set the user's, whose decimal comma would mislead the libraries' parsers
    QCoreApplication::setOrganizationName(QStringLiteral("PassLens"));
    QCoreApplication::setApplicationName(QStringLiteral("PassLens"));
    QCoreApplication::setApplicationVersion(QStringLiteral(PASSLENS_VERSION));
    installTranslations();
}

Application::Application()
{
    current = this;
    become<QCoreApplication>();
}

Application::~Application()
{
    current = nullptr;
}

void Application::prepareToDraw(const QString& output)
{
    if (needsFonts(output)) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qunsetenv("QT_QPA_PLATFORMTHEME"); // a desktop's theme would look for its display
        current->become<QGuiApplication>();
    }
}

void Application::prepareForWindows()
{
    if (std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}, qEnvironmentVariableIsEmpty)) {
        throw Error(Tr::tr("There is no display for the window. The subcommands need none: see passlens --help."));
    }
    current->become<QApplication>();
    QGuiApplication::setDesktopFileName(QStringLiteral("passlens"));
}

void startLogging()
{
    spdlog::set_default_logger(spdlog::stderr_color_mt("passlens"));
    // The logger itself passes everything on, for the window's Log panel.
    const spdlog::sink_ptr& sink = spdlog::default_logger()->sinks().front();
    sink->set_level(spdlog::level::warn);
    sink->set_pattern("passlens: %^%l%$: %v");
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& message) {
        const bool serious = type == QtCriticalMsg || type == QtFatalMsg;
        spdlog::log(serious ? spdlog::level::err : spdlog::level::info, "Qt: {}", message.toStdString());
    });
}

void logVerbosely()
{
    spdlog::default_logger()->sinks().front()->set_level(spdlog::level::info);
}

} // namespace passlens
