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

namespace passlens {

std::unique_ptr<QCoreApplication> makeApplication(ApplicationKind kind)
{
    // Qt gets none of the user's arguments, and wants its own to outlive it.
    static std::string name = program_invocation_name; // Qt may need it to find the program, and so the worker
    static std::array<char*, 2> argv{name.data(), nullptr};
    static int argc = 1;

    std::unique_ptr<QCoreApplication> application;
    if (kind == ApplicationKind::Console) {
        application = std::make_unique<QCoreApplication>(argc, argv.data());
    } else if (kind == ApplicationKind::Offscreen) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qunsetenv("QT_QPA_PLATFORMTHEME"); // a desktop's theme would look for its display
        application = std::make_unique<QGuiApplication>(argc, argv.data());
    } else if (std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                                   qEnvironmentVariableIsEmpty)) {
        application = makeApplication(ApplicationKind::Console); // for the language of the message
        throw Error(Tr::tr("There is no display for the window. The subcommands need none: see passlens --help."));
    } else {
        application = std::make_unique<QApplication>(argc, argv.data());
        QGuiApplication::setDesktopFileName(QStringLiteral("passlens"));
    }
    QCoreApplication::setOrganizationName(QStringLiteral("PassLens"));
    QCoreApplication::setApplicationName(QStringLiteral("PassLens"));
    QCoreApplication::setApplicationVersion(QStringLiteral(PASSLENS_VERSION));
    installTranslations();
    return application;
}

std::unique_ptr<QCoreApplication> makeApplicationToDraw(const QString& output)
{
    return makeApplication(needsFonts(output) ? ApplicationKind::Offscreen : ApplicationKind::Console);
}

void startLogging(bool verbose)
{
    spdlog::set_default_logger(spdlog::stderr_color_mt("passlens"));
    // The logger itself passes everything on, for the window's Log panel.
    const spdlog::sink_ptr& sink = spdlog::default_logger()->sinks().front();
    sink->set_level(verbose ? spdlog::level::info : spdlog::level::warn);
    sink->set_pattern("passlens: %^%l%$: %v");
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& message) {
        const bool serious = type == QtCriticalMsg || type == QtFatalMsg;
        spdlog::log(serious ? spdlog::level::err : spdlog::level::info, "Qt: {}", message.toStdString());
    });
}

} // namespace passlens
