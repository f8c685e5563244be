#include "cli/application.h"
#include "cli/inputs.h"
#include "gui/session/samples.h"
#include "gui/window/main_window.h"

namespace passlens {

ExitStatus windowCommand(const Arguments& arguments)
{
    const Pipeline pipeline = pipelineFrom(arguments);
    const QString path = arguments.sample ? sampleNamed(QString::fromStdString(*arguments.sample)).path()
                                          : QString::fromStdString(arguments.input);
    const auto application = makeApplication(ApplicationKind::Window);
    Session session;
    MainWindow window(session);
    if (!path.isEmpty()) {
        session.open(path, pipeline);
    }
    window.show();
    QCoreApplication::exec();
    return ExitStatus::Done;
}

} // namespace passlens
