#include "cli/inputs.h"
#include "cli/run_report.h"
#include "core/support/tr.h"

#include <spdlog/spdlog.h>

namespace passlens {

ExitStatus runCommand(const Arguments& arguments)
{
    const Pipeline pipeline = pipelineFrom(arguments);
    const std::shared_ptr<const Document> document = openInput(arguments);
    Cursor cursor(runOn(*document, pipeline));
    const Trace& trace = cursor.trace();
    cursor.seek(trace.stepCount());

    if (!arguments.output.empty() && trace.errorRule.empty()) {
        saveGraph(*document, cursor.model(), QString::fromStdString(arguments.output));
    } else if (!arguments.output.empty()) {
        spdlog::warn("{}", Tr::tr("%1 is not written, because a pass failed")
                               .arg(QString::fromStdString(arguments.output))
                               .toStdString());
    }
    if (arguments.json) {
        printRunAsJson(cursor, document->findings);
    } else {
        printRunAsTable(cursor);
    }
    return trace.succeeded() ? ExitStatus::Done : ExitStatus::Negative;
}

} // namespace passlens
