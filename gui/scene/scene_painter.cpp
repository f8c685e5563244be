#include "gui/scene/scene_painter.h"

#include "gui/scene/edge_painter.h"
#include "gui/scene/event_painter.h"
#include "gui/scene/fold_painter.h"
#include "gui/scene/group_painter.h"
#include "gui/scene/node_painter.h"

namespace passlens {

void paintScene(const Frame& frame, Surface& surface)
{
    surface.drawRect(frame.area, 0, frame.theme.background, {});
    const FoldPainter folds(frame, surface);
    const auto isFold = [&](int box) { return frame.scene.visible().nodeOfBox[box] == none; };
    folds.paintGrounds();
    paintGroupGrounds(frame, surface);
    paintEventLinks(frame, surface);
    frame.scene.boxes().forEachIn(
        frame.area, [&](int box) { isFold(box) ? folds.paintHalo(box) : paintNodeHalo(frame, surface, box); });
    EdgePainter edges(frame, surface);
    edges.paintLinesAndTags();
    frame.scene.boxes().forEachIn(frame.area, [&](int box) {
        isFold(box) ? folds.paintBox(box) : paintNode(frame, surface, box);
        folds.paintCaption(box);
    });
    edges.paintOverlay();
}

} // namespace passlens
