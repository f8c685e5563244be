#include "core/passes/swap/swap_list.h"
#include "gui/panels/memory/memory_panel.h"
#include "gui/session/appearance.h"
#include "gui/session/navigator.h"
#include "gui/session/swap_picks.h"
#include "tests/bench/subject.h"
#include "tests/bench/timed_window.h"

#include <QAction>
#include <QDockWidget>
#include <QFileDialog>
#include <QToolBar>

#include <random>

namespace passlens::bench {
namespace {

void foldBy(TimedWindow& window, FoldBy mode)
{
    window.session.navigator().present({mode});
}

/// With the panels closed, so that the canvas has all of the window.
void timeFrames(TimedWindow& window)
{
    const QByteArray docks = window.window.saveState();
    std::ranges::for_each(window.window.findChildren<QDockWidget*>(), &QWidget::hide);
    Canvas& canvas = window.canvas();
    const QRectF bounds = window.session.scene()->bounds();
    const QPointF middle = window.session.scene()->rectOf(window.session.model().nodeLimit() / 2).center();
    for (const double scale : {1.0, 0.5, 0.37, 0.25, 0.05, 0.01, 0.0}) {
        const Camera start{scale > 0 ? middle : bounds.center(),
                           scale > 0 ? scale : canvas.camera().scaleToFit(bounds)};
        window.time([&] { canvas.setCamera(start); });
        window.print(scale > 0 ? QString::asprintf("frame, panning at %g%%, p95", 100 * scale)
                               : "frame, panning with all in view, p95",
                     window.percentile95([&] {
                         canvas.setCamera({canvas.camera().centre + QPointF(0, 5 / start.scale), start.scale});
                     }));
    }
    canvas.setCamera({middle, 1.5});
    window.print("frame, zooming out, p95", window.percentile95([&] { canvas.zoomBy(0.9); }));
    canvas.setCamera({middle, 1});
    window.window.restoreState(docks);
}

void timeSteps(TimedWindow& window, const QString& view, std::mt19937& random)
{
    Session& session = window.session;
    const auto atOnce = [] { return true; };
    session.seek(session.trace().stepCount() / 2);
    for (const int stride : {1, -1}) {
        window.print((stride > 0 ? "step, " : "step back, ") + view + ", p95",
                     window.percentile95([&] { session.seek(session.cursor().position() + stride); }, 0, atOnce));
    }
    window.print("seek, " + view + ", p95", window.percentile95([&] {
        session.seek(static_cast<int>(random() % (session.trace().stepCount() + 1)));
    }));
}

void timeFinding(TimedWindow& window, std::mt19937& random)
{
    Session& session = window.session;
    const auto anyNode = [&] { return static_cast<NodeId>(random() % session.document().model.nodeLimit()); };
    const QString name = QString::fromStdString(session.model().op(anyNode()).name);
    int typed = 0;
    window.print("search keystroke, p95",
                 window.percentile95([&] { session.search().setText(name.left(1 + typed++ % name.size())); }));
    const QStringList conditions{"/l.*r_[0-9]+5/", "type:Mat*",     "shape:8x*",
                                 "size>16MiB",     "dtype:float16", "origin_shape=1024"};
    for (const QString& condition : conditions) {
        window.print("search for " + condition, window.time([&] { session.search().setText(condition); }));
    }
    session.search().setText({});

    window.print("fold by name scope", window.time([&] { foldBy(window, FoldBy::NameScope); }));
    window.print("open a group, p95", window.percentile95([&] {
        const VisibleGraph& visible = session.scene()->visible();
        const int box = visible.boxOf(anyNode());
        if (box != none && visible.foldOfBox[box] != none) {
            session.navigator().setFoldOpen(visible.foldOfBox[box], true);
        }
    }));
    window.time([&] { session.navigator().closeAllFolds(); });
    window.print("go to a node in a closed group, p95",
                 window.percentile95([&] { session.navigator().jumpTo(anyNode()); }));
    window.print("isolate two hops", window.time([&] { session.navigator().isolate(Reach::Both); }));
    window.time([&] { session.navigator().showWholeGraph(); });
    window.print("colour by size", window.time([&] { session.appearance().colourBy(ColourBy::Size); }));
    session.appearance().colourBy(ColourBy::Kind);
    window.print("fold by structure", window.time([&] { foldBy(window, FoldBy::Structure); }));
    session.select({});
}

void timeMemory(TimedWindow& window, const Subject& subject)
{
    Session& session = window.session;
    QWidget* dock = window.window.findChild<MemoryPanel*>()->parentWidget();
    window.time([&] { session.editPipeline({}, {}); });
    window.print("show the memory curve", window.time([&] { dock->show(); }));
    const std::vector<SwapItem> items = session.swapList().read(subject.swaps.overrides.at(swapListOption));
    std::size_t picks = 0;
    const auto hasCurve = [&] {
        const OptionOverrides& options = session.memory().state().pipeline.overrides;
        return options == session.pipeline().overrides;
    };
    if (!items.empty()) {
        window.print(
            "one pick to its curve, p95",
            window.percentile95([&] { setSwapList(session, items[picks++ % items.size()].text, {}); }, 0, hasCurve));
    }
    window.print("plan as low as possible", window.time([&] { session.planning().start({}); },
                                                        [&] { return !session.planning().job().isRunning(); }));
    window.print("run and lay out that plan", window.time([] {}));
    dock->hide();
}

void timeExport(TimedWindow& window, const QString& path)
{
    const QList<QAction*> actions = window.window.findChild<QToolBar*>("toolbar")->actions();
    (*std::ranges::find(actions, "export", &QObject::objectName))->trigger();
    auto* dialog = window.window.findChildren<QFileDialog*>().back();
    QApplication::processEvents();
    dialog->hide();
    window.print("export " + path.section(u'.', -1), window.time([&] { emit dialog->fileSelected(path); }));
}

} // namespace

void showFirstPictureAndExit(const QString& path)
{
    Session session;
    if (!path.isEmpty()) {
        session.open(path);
    }
    MainWindow window(session);
    window.show();
    while (session.job().isRunning() && !session.isOpen()) {
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    QApplication::processEvents();
    std::_Exit(session.isOpen() || path.isEmpty() ? 0 : 3);
}

ProcessCost costOfFirstPicture(const QString& path)
{
    return costOfProcess(QCoreApplication::applicationFilePath(), {"--first-picture", path}).value();
}

void timeStartUp(const Subject& subject)
{
    const ProcessCost empty = costOfFirstPicture({});
    const ProcessCost full = costOfFirstPicture(subject.path);
    printRow("start to first picture", full,
             QString::asprintf("%.0f ms more than an empty window", full.milliseconds - empty.milliseconds));
    if (subject.document->format == "ge_proto") {
        printRow("plain protobuf parse", plainParseMilliseconds(subject.path));
    }
}

void timeWindow(const Subject& subject)
{
    std::mt19937 random(1);
    TimedWindow window;
    Session& session = window.session;
    window.print("open", window.time([&] { session.open(subject.path); }));
    timeFinding(window, random);
    window.print("lay out unfolded", window.time([&] { foldBy(window, FoldBy::Nothing); }));
    timeFrames(window);
    for (const char* name : {"view.svg", "view.dot"}) {
        timeExport(window, subject.scratch.filePath(name));
    }
    window.print("run the pipeline, unfolded", window.time([&] { session.editPipeline(subject.swaps, {}); }));
    timeSteps(window, "unfolded", random);
    window.time([&] { session.navigator().present({std::nullopt}); });
    if (session.scene()->visible().folds) {
        timeSteps(window, "folded", random);
    }
    if (!session.model().isPyPto) {
        timeMemory(window, subject);
        window.time([&] { session.editPipeline({}, {}); });
        const QString other = subject.writeEditedCopy();
        window.print("compare with another file", window.time([&] { session.move({subject.path, other}); }));
    }
    printRow("window: longest stall", window.longestStall());
}

} // namespace passlens::bench
