#include "gui/canvas/canvas.h"
#include "gui/window/main_window.h"
#include "tests/bench/report.h"
#include "tests/bench/subject.h"

#include <QApplication>
#include <QThread>

#include "tests/bench/timed_window.h"
#include <random>

namespace passlens::bench {
namespace {

void timeFrames(TimedWindow& window)
{
    Canvas& canvas = window.canvas();
    const QRectF bounds = window.session.scene()->bounds();
    for (const double scale : {1.0, 0.5, 0.25, 0.05, canvas.camera().scaleToFit(bounds)}) {
        window.time([&] { canvas.setCamera({bounds.center(), scale}); });
        printRow(QString::asprintf("frame, panning at %.3g%%, 95th percentile", 100 * scale), window.percentile95([&] {
            canvas.setCamera({canvas.camera().centre + QPointF(0, 3 / scale), scale});
        }));
    }
    canvas.setCamera({bounds.center(), 2});
    printRow("frame, zooming out, 95th percentile", window.percentile95([&] { canvas.zoomBy(0.93); }));
}

} // namespace

void timeWindow(const Subject& subject)
{
    TimedWindow window;
    Session& session = window.session;
    printRow("window: open to first picture", window.time([&] { session.open(subject.path); }));
    timeFrames(window);
    printRow(QString("window: run and lay out %1 swaps").arg(subject.swapCount),
             window.time([&] { session.editPipeline(subject.swaps, {}); }));
    session.seek(session.trace().stepCount() / 2);
    printRow("window: step, 95th percentile",
             window.percentile95([&] { session.seek(session.cursor().position() + 1); }));
    std::mt19937 random(1);
    printRow("window: seek, 95th percentile", window.percentile95([&] {
        session.seek(static_cast<int>(random() % (session.trace().stepCount() + 1)));
    }));
    printRow("window: longest stall", window.longestStall());
}

} // namespace passlens::bench
