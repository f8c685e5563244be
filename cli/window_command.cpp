#include "cli/application.h"
#include "cli/inputs.h"
#include "core/analysis/memory/memory_estimate.h"
#include "gui/session/samples.h"
#include "gui/window/main_window.h"

namespace passlens {

ExitStatus windowCommand(const Arguments& arguments)
{
    Pipeline pipeline = pipelineFrom(arguments, memoryOptionKeys());
    QString path = QString::fromStdString(arguments.input);
    if (arguments.sample) {
        const Sample sample = sampleNamed(QString::fromStdString(*arguments.sample));
        path = sample.path();
        pipeline = pipeline == Pipeline() ? sample.pipeline : pipeline;
    }
    const auto application = makeApplication(ApplicationKind::Window);
    Session session;

    if (!path.isEmpty()) {
        session.open(path, pipeline, arguments.stage || arguments.timeline ? chosenStage(arguments) : QString());
    }
    MainWindow window(session); // while the file is being read
    window.show();
    QCoreApplication::exec();
    return ExitStatus::Done;
}

} // namespace passlens
