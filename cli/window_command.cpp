#include "cli/application.h"
#include "cli/commands.h"
#include "cli/inputs.h"
#include "core/analysis/memory/memory_estimate.h"
#include "gui/session/samples.h"
#include "gui/session/workspace_keeper.h"
#include "gui/widgets/outlining_style.h"
#include "gui/window/main_window.h"
#include "gui/window/preferences.h"

#include <QApplication>

namespace passlens {

ExitStatus windowCommand(const Arguments& arguments)
{
    Application::prepareForWindows();
    Pipeline pipeline = pipelineFrom(arguments, memoryOptionKeys());
    QString path = QString::fromStdString(arguments.input);
    if (arguments.sample) {
        const Sample sample = sampleNamed(QString::fromStdString(*arguments.sample));
        path = sample.path();
        pipeline = pipeline == Pipeline() ? sample.pipeline : pipeline;
    }
    QApplication::setStyle(new OutliningStyle);
    std::optional<WorkspaceKeeper::Handover> handover;
    for (bool reopens = true; std::exchange(reopens, false);) {
        applyPreferences();
        Session session;
        if (handover) {
            session.keeper().takeOver(std::exchange(handover, std::nullopt).value());
        } else if (!path.isEmpty() && !isWorkspacePath(path)) {
            session.keeper().open(path, pipeline,
                                  arguments.stage || arguments.timeline ? chosenStage(arguments) : QString());
        }
        MainWindow window(session);  // while the file is being read
        if (isWorkspacePath(path)) { // after the window, which shows a failure
            session.keeper().open(path);
        }
        path.clear();
        QObject::connect(&window, &MainWindow::reopenRequested, [&] {
            handover = session.isOpen() ? std::optional(session.keeper().handOver()) : std::nullopt;
            reopens = true;
            QCoreApplication::exit();
        });
        window.show();
        QCoreApplication::exec();
    }
    return ExitStatus::Done;
}

} // namespace passlens
