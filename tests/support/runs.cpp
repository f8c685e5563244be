#include "tests/support/runs.h"

#include "core/trace/cursor.h"

namespace passlens::test {

Model modelAfter(const Model& model, const Pipeline& pipeline)
{
    Cursor cursor(runPipeline(model, pipeline));
    cursor.seek(cursor.trace().stepCount());
    return cursor.model();
}

QString findingIds(const Trace& trace)
{
    QStringList ids;
    for (const Finding& finding : trace.findings) {
        ids += QString::fromStdString(finding.id);
    }
    return ids.join(u' ');
}

} // namespace passlens::test
