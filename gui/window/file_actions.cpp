#include "gui/window/file_actions.h"

#include "core/support/error.h"
#include "core/support/output_file.h"
#include "core/support/tr.h"
#include "gui/canvas/canvas.h"
#include "gui/export/chart_export.h"
#include "gui/export/picture_export.h"
#include "gui/export/run_export.h"
#include "gui/session/appearance.h"
#include "gui/session/samples.h"
#include "gui/session/stages.h"
#include "gui/widgets/make_action.h"
#include "gui/window/workspace_actions.h"

#include <QFileDialog>

namespace passlens {
namespace {

QStringList pictureFilters()
{
    return {Tr::tr("SVG picture (*.svg)"), Tr::tr("PNG picture (*.png)"), Tr::tr("PDF document (*.pdf)")};
}

} // namespace

FileActions::FileActions(Session& session, const Canvas& canvas, WorkspaceActions& workspace, QWidget& window)
    : open(makeAction(this, "open", Tr::tr("&Open…"), QKeySequence::Open,
                      [this, &workspace] {
                          askForInput(Tr::tr("Open a Graph"), false,
                                      [&workspace](const QString& path) { workspace.open(path); });
                      })),
      openFolder(makeAction(this, nullptr, Tr::tr("Open a &Folder of Dumps…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O,
                            [this, &workspace] {
                                askForInput(Tr::tr("Open a Folder of Dumps"), true,
                                            [&workspace](const QString& path) { workspace.open(path); });
                            })),
      compare(makeAction(this, nullptr, Tr::tr("&Compare With…"), Qt::CTRL | Qt::Key_D,
                         [this] {
                             askForInput(Tr::tr("Compare With an Earlier Graph"), false, [this](const QString& path) {
                                 m_session.move({m_session.document().path, path});
                             });
                         })),
      reload(makeAction(this, nullptr, Tr::tr("&Reload"), Qt::CTRL | Qt::Key_R, [this] { reopen(); })),
      saveGraph(makeAction(this, nullptr, Tr::tr("&Save Graph at This Step…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
                           [this] { askForGraphFile(); })),
      exportGraph(makeAction(this, "export", Tr::tr("Export Whole &Graph…"), Qt::CTRL | Qt::Key_E,
                             [this] { askForPicture(Extent::Graph); })),
      exportView(makeAction(this, nullptr, Tr::tr("Export &View…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E,
                            [this] { askForPicture(Extent::View); })),
      exportSelection(makeAction(this, nullptr, Tr::tr("Export Se&lection…"), Qt::CTRL | Qt::ALT | Qt::Key_E,
                                 [this] { askForPicture(Extent::Selection); })),
      exportRun(makeAction(this, nullptr, Tr::tr("Export the Whole R&un…"), Qt::CTRL | Qt::ALT | Qt::Key_R,
                           [this] { askForRunFile(); })),
      m_session(session), m_canvas(canvas), m_window(window)
{
    connect(&m_writing, &BackgroundJob::failed, this, &FileActions::failed);
    connect(&m_writing, &BackgroundJob::runningChanged, this, &FileActions::refresh);
    connect(&session, &Session::selectionChanged, this, &FileActions::refresh);
    connect(&session, &Session::documentChanged, this, [this] {
        if (!isSample(m_session.document().path)) {
            m_folder = QFileInfo(m_session.document().path).absoluteDir();
        }
    });
    refresh();
}

void FileActions::afterWriting(const std::function<void()>& proceed)
{
    if (!m_writing.isRunning()) {
        proceed();
        return;
    }
    emit m_session.noticed(Tr::tr("The window closes as soon as the file is written."));
    m_afterWriting = proceed;
}

QFileDialog& FileActions::makeDialog(const QString& title, const QStringList& filters)
{
    auto* dialog = new QFileDialog(&m_window, title, m_folder.absolutePath());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setNameFilters(filters);
    return *dialog;
}

void FileActions::askForInput(const QString& title, bool isFolder, const std::function<void(const QString&)>& use)
{
    QFileDialog& dialog = makeDialog(title, {Tr::tr("All files (*)")});
    dialog.setFileMode(isFolder ? QFileDialog::Directory : QFileDialog::ExistingFile);
    connect(&dialog, &QFileDialog::fileSelected, this, use);
    dialog.open();
}

void FileActions::reopen()
{
    const QString path = m_session.document().path;
    m_session.open(m_session.stages().isOpen() ? m_session.stages().folder().path : path, m_session.pipeline(), path);
}

void FileActions::askForOutput(const QString& title, const QStringList& filters,
                               const std::function<void(const QString&)>& write)
{
    QFileDialog& dialog = makeDialog(title, filters);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    const auto useSuffixOf = [&dialog](const QString& filter) {
        dialog.setDefaultSuffix(filter.section(u'.', -1).chopped(1));
    };
    useSuffixOf(filters.front());
    connect(&dialog, &QFileDialog::filterSelected, &dialog, useSuffixOf);
    dialog.selectFile(QStringLiteral("%1_step_%2.%3")
                          .arg(QFileInfo(m_session.document().path).completeBaseName(),
                               QString::number(m_session.cursor().position()), dialog.defaultSuffix()));
    connect(&dialog, &QFileDialog::fileSelected, this, [this, write](const QString& path) {
        try {
            refuseToOverwrite(m_session.document().path, path);
            refuseToOverwrite(m_session.comparison() ? m_session.comparison()->diff.before->path : QString(), path);
            write(path);
        } catch (const Error& error) {
            emit failed(error.message());
        }
    });
    dialog.open();
}

void FileActions::askForGraphFile()
{
    const QString filter = m_session.model().isPyPto ? Tr::tr("PyPTO graph (*.json)") : Tr::tr("GE dump (*.txt)");
    askForOutput(Tr::tr("Save the Graph at This Step"), {filter}, [this](const QString& path) {
        startWriting(path,
                     [path, document = m_session.sharedDocument()](const Cursor& cursor, const JobControl& control) {
                         passlens::saveGraph(*document, cursor.model(), path, control);
                     });
    });
}

void FileActions::askForRunFile()
{
    const QStringList filters{Tr::tr("One page that steps through the run (*.html)"),
                              Tr::tr("Numbered SVG pictures (*.svg)"), Tr::tr("Numbered PNG pictures (*.png)")};
    askForOutput(Tr::tr("Export the Whole Run"), filters, [this](const QString& path) {
        // The dialog has asked only about the name without a number.
        for (const QString& numbered : isPagePath(path) ? QStringList() : numberedPaths(m_session.trace(), path)) {
            if (QFileInfo::exists(numbered)) {
                throw Error(Tr::tr("%1 exists already. Choose another name for the numbered pictures.").arg(numbered));
            }
        }
        startWriting(path, [path, title = QFileInfo(m_session.document().path).fileName(),
                            &pool = m_session.layoutPool()](const Cursor& cursor, const JobControl& control) {
            isPagePath(path) ? exportRunAsPage(cursor.sharedTrace(), title, path, pool, control)
                             : exportRunAsImages(cursor.sharedTrace(), path, pool, control);
        });
    });
}

void FileActions::askForChartFile(const Chart& chart)
{
    askForOutput(Tr::tr("Export the Chart"), pictureFilters() << Tr::tr("The chart's data (*.csv)"),
                 [this, chart](const QString& path) {
                     startWriting(path, [chart, path](const Cursor&, const JobControl& control) {
                         exportChart(chart, path, control);
                     });
                 });
}

void FileActions::askForPicture(Extent extent)
{
    askForOutput(
        Tr::tr("Export"), pictureFilters() << Tr::tr("Graphviz graph (*.dot)"), [this, extent](const QString& path) {
            Scope scope = m_session.scope();
            ScenePtr scene = m_session.scene();
            std::optional<QRectF> area;
            if (extent == Extent::View) {
                area = m_canvas.camera().visibleArea() & scene->bounds();
            } else if (extent == Extent::Selection) {
                scope = scope.movedTo(scope.graph);
                scope.nodes = m_session.selection().nodesTouched(m_session.model());
            }
            // A selection is laid out by itself, and so is a graph whose layout is still a rough one.
            if (extent == Extent::Selection || (extent == Extent::Graph && m_session.job().isRunning())) {
                scene.reset();
            }
            startWriting(path, [scope, scene, area, path, colouring = m_session.appearance().colouring(),
                                &pool = m_session.layoutPool()](const Cursor& cursor, const JobControl& control) {
                exportPicture({cursor, scope, scene, area, cursor.position() < cursor.trace().stepCount(), colouring},
                              path, pool, control);
            });
        });
}

void FileActions::startWriting(const QString& path, const std::function<void(const Cursor&, const JobControl&)>& write)
{
    if (m_writing.isRunning()) { // starting would cancel it
        throw Error(Tr::tr("%1 is not written, because another file still is. Try again when that is done.").arg(path));
    }
    m_afterWriting = nullptr;
    m_writing.start(Tr::tr("Writing %1").arg(QFileInfo(path).fileName()),
                    [this, path, write, trace = m_session.cursor().sharedTrace(),
                     position = m_session.cursor().position()](const JobControl& control, const auto& post) {
                        Cursor cursor(trace);
                        cursor.seek(position);
                        write(cursor, control);
                        post([this, path] {
                            m_writing.cancel(); // it has ended, and must not look busy to what follows
                            emit written(path);
                            if (m_afterWriting) {
                                m_afterWriting();
                            }
                        });
                    });
}

void FileActions::refresh()
{
    const bool canWrite = m_session.isOpen() && !m_writing.isRunning();
    reload->setEnabled(m_session.isOpen());
    compare->setEnabled(m_session.isOpen());
    for (QAction* action : {saveGraph, exportGraph, exportView}) {
        action->setEnabled(canWrite);
    }
    exportRun->setEnabled(canWrite && m_session.trace().stepCount() > 0);
    exportSelection->setEnabled(canWrite && !m_session.selection().empty());
}

} // namespace passlens
