#include "gui/export/chart_export.h"

#include "core/support/output_file.h"
#include "gui/export/drawing.h"

#include <QIODevice>

namespace passlens {

void exportChart(const Chart& chart, const QString& path, const JobControl& control)
{
    if (checkSuffix(path, QStringLiteral("csv")) == u"csv") {
        writeWholeFile(path, [&](QIODevice& file) { file.write(chart.csv()); });
        return;
    }
    const Plot plot(chart, {0, 0, 960, 420}, 0, chart.xEnd);
    writeDrawing({{0, 0, 960, 420}, [&](Surface& surface, const QRectF&) { plot.paint(Theme::light(), surface); }},
                 path, control);
}

} // namespace passlens
