#include "gui/window/view_actions.h"

#include "core/graph/queries.h"
#include "core/support/tr.h"
#include "gui/canvas/canvas.h"
#include "gui/session/appearance.h"
#include "gui/session/planning.h"
#include "gui/widgets/make_action.h"

#include <QApplication>
#include <QClipboard>

namespace passlens {

ViewActions::ViewActions(Session& session, Canvas& canvas)
    : zoomIn(makeAction(this, "zoom-in", Tr::tr("Zoom &In"), Qt::Key_Plus, [&canvas] { canvas.zoomBy(1.25); })),
      zoomOut(makeAction(this, "zoom-out", Tr::tr("Zoom &Out"), Qt::Key_Minus, [&canvas] { canvas.zoomBy(0.8); })),
      actualSize(makeAction(this, nullptr, Tr::tr("&Actual Size"), Qt::Key_0,
                            [&canvas] { canvas.zoomBy(1 / canvas.camera().scale); })),
      fit(makeAction(this, "fit", Tr::tr("&Fit"), Qt::Key_F, [&canvas] { canvas.fit(); })),
      sideBySide(makeAction(this, "side-by-side", Tr::tr("&Side by Side"), Qt::Key_S, [] {})),
      selectAll(makeAction(
          this, nullptr, Tr::tr("Select &All"), QKeySequence::SelectAll,
          [&session] { session.select(nodesIn(*session.scene(), session.cursor(), session.scene()->bounds())); })),
      copyNames(makeAction(this, nullptr, Tr::tr("Copy &Names"), QKeySequence::Copy, [this] { copySelectedNames(); })),
      copyPicture(makeAction(this, nullptr, Tr::tr("Copy the &Picture"), Qt::CTRL | Qt::SHIFT | Qt::Key_C,
                             [&canvas] { QApplication::clipboard()->setPixmap(canvas.viewport()->grab()); })),
      escape(makeAction(this, nullptr, Tr::tr("&Cancel or Deselect"), QKeySequence::Cancel,
                        [&session] {
                            session.planning().job().isRunning() ? session.planning().job().cancel()
                            : session.job().isRunning()          ? session.cancel()
                                                                 : session.select({});
                        })),
      m_session(session)
{
    zoomIn->setShortcuts({Qt::Key_Plus, Qt::Key_Equal, QKeySequence::ZoomIn, Qt::CTRL | Qt::Key_Equal});
    sideBySide->setCheckable(true);
    connect(sideBySide, &QAction::toggled, &canvas, &Canvas::setSideBySide);
    connect(sideBySide, &QAction::toggled, &session.appearance(), &Appearance::setSideBySide);
    connect(&session.appearance(), &Appearance::changed, this,
            [this] { sideBySide->setChecked(m_session.appearance().isSideBySide()); });
    zoomOut->setShortcuts({Qt::Key_Minus, QKeySequence::ZoomOut});
    actualSize->setShortcuts({Qt::Key_0, Qt::CTRL | Qt::Key_0});
    // The panels have their own uses for these two keys.
    for (QAction* action : {selectAll, copyNames}) {
        action->setShortcutContext(Qt::WidgetShortcut);
        canvas.addAction(action);
    }
    connect(&session, &Session::sceneChanged, this, &ViewActions::refresh);
    connect(&session, &Session::selectionChanged, this, &ViewActions::refresh);
    refresh();
}

void ViewActions::copySelectedNames()
{
    const Model& model = m_session.model();
    QStringList lines;
    for (const NodeId node : m_session.selection().nodes()) {
        lines += QString::fromStdString(model.op(node).name);
    }
    for (const EdgeId edge : m_session.selection().edges()) {
        lines += QString::fromStdString(edgeNotation(model, model.edge(edge)));
    }
    QApplication::clipboard()->setText(lines.join(u'\n'));
}

void ViewActions::refresh()
{
    for (QAction* action : {zoomIn, zoomOut, actualSize, fit, selectAll, sideBySide, copyPicture}) {
        action->setEnabled(m_session.isOpen());
    }

    copyNames->setEnabled(!m_session.selection().empty());
}

} // namespace passlens
