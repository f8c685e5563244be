#include "cli/application.h"
#include "cli/commands.h"
#include "cli/diff_report.h"
#include "cli/inputs.h"
#include "core/analysis/diff/overlay.h"
#include "core/layout/dot_pool.h"
#include "core/support/output_file.h"
#include "gui/export/picture_export.h"

namespace passlens {

ExitStatus diffCommand(const Arguments& arguments)
{
    const QString output = QString::fromStdString(arguments.output);
    Application::prepareToDraw(output);
    const QString second = QString::fromStdString(arguments.second);
    refuseToOverwrite(second, output);
    const std::shared_ptr<const Document> before = openInput(arguments);
    const Diff diff(before, openDocument(second, {}, before.get()), hiddenAttributes(arguments));

    if (!output.isEmpty()) {
        DotPool pool;
        exportPicture({.cursor = Overlay(diff).cursorAtEnd()}, output, pool);
    }
    arguments.json ? printJson(diffToJson(diff)) : printDiffAsTable(diff);
    return diff.empty() ? ExitStatus::Done : ExitStatus::Negative;
}

} // namespace passlens
