#include "gui/scene/fold_painter.h"

#include "core/support/tr.h"
#include "gui/scene/badge.h"
#include "gui/scene/group_painter.h"
#include "gui/scene/node_painter.h"

namespace passlens {
namespace {

constexpr double cornerRadius = 9;

} // namespace

FoldPainter::FoldPainter(const Frame& frame, Surface& surface)
    : m_frame(frame), m_visible(frame.scene.visible()), m_surface(surface)
{
    if (!m_visible.folds) {
        return;
    }
    m_marks.resize(m_visible.nodeOfBox.size());
    const auto mark = [this](const std::vector<NodeId>& nodes, const auto& apply) {
        for (const NodeId node : nodes) {
            if (const int box = m_visible.boxOf(node); box != none && m_visible.nodeOfBox[box] == none) {
                apply(m_marks[box], node);
            }
        }
    };
    mark(frame.emphasis.selected.nodes(), [](Marks& marks, NodeId) { marks.isSelected = true; });
    mark(frame.emphasis.step.nodes(), [](Marks& marks, NodeId) { marks.isInStep = true; });
    mark(frame.emphasis.found.nodes(), [](Marks& marks, NodeId) { ++marks.found; });
    mark(m_visible.editedNodes, [&](Marks& marks, NodeId node) {
        const Change change = frame.nodeChange(node);
        marks.added += change == Change::Added ? 1 : 0;
        marks.removed += change == Change::Removed ? 1 : 0;
        marks.modified += change == Change::Modified ? 1 : 0;
    });
}

void FoldPainter::paintGrounds() const
{
    if (!m_visible.folds) {
        return;
    }
    const Scene& scene = m_frame.scene;
    const auto groundOf = [this](FoldId fold) { return m_frame.theme.tint(colourOf(fold), 0.11); };
    scene.lines().forEachIn(m_frame.area, [&](int line) {
        const LayoutEdge& ends = m_visible.shapes.edges[line];
        if (const FoldId fold = m_visible.foldAround(ends.from);
            fold != wholeGraph && fold == m_visible.foldAround(ends.to) && !m_frame.isCrowded &&
            m_frame.emphasis.slides.isEmpty() && m_frame.edgeChange(m_visible.edgeOfLine[line]) != Change::Absent) {
            paintGround(m_surface, scene.layout().routes[line], groundOf(fold));
        }
    });
    scene.boxes().forEachIn(m_frame.area, [&](int box) {
        if (const FoldId fold = m_visible.foldAround(box); fold != wholeGraph) {
            paintGround(m_surface, m_frame.rectOfBox(box), groundOf(fold));
        }
    });
}

void FoldPainter::paintHalo(int box) const
{
    const Marks& marks = m_marks[box];
    paintHalos(m_frame, m_surface, m_frame.rectOfBox(box).adjusted(0, 0, 3, 3),
               {.isInStep = marks.isInStep,
                .isSelected = marks.isSelected,
                .isHovered = m_frame.emphasis.hoveredFold == m_visible.foldOfBox[box]});
}

void FoldPainter::paintBox(int box) const
{
    const Theme& theme = m_frame.theme;
    const Fold& fold = m_visible.folds->fold(m_visible.foldOfBox[box]);
    const QRectF rect = m_frame.rectOfBox(box);
    const QColor fill = theme.tint(theme.fold, 0.14);

    const QString path = m_visible.folds->pathOf(m_visible.foldOfBox[box]);
    m_surface.beginNode(path);
    for (int card = fold.isRun ? 2 : 0; card >= 0; --card) {
        m_surface.drawRect(rect.translated(3 * card, 3 * card), cornerRadius, fill, {theme.fold, card == 0 ? 1.8 : 1});
    }
    const QPointF plus(rect.left() + 15, rect.center().y());
    m_surface.drawRect({plus - QPointF(7, 7), QSizeF(14, 14)}, 3, theme.background, {theme.fold});
    m_surface.drawText(plus - QPointF(0, 0.4), QStringLiteral("+"), Font::Title, theme.fold);
    const QPointF centre = rect.center() + QPointF(foldSignWidth / 2, 0);
    m_surface.drawText(centre - QPointF(0, 7),
                       elided(path, Font::Title, rect.width() - foldSignWidth - 2 * boxPadding, Qt::ElideLeft),
                       Font::Title, theme.text);
    m_surface.drawText(centre + QPointF(0, 9), Tr::tr("%Ln node(s)", nullptr, fold.nodeCount), Font::Name,
                       theme.mutedText);
    paintCounts(m_marks[box], rect);
    m_surface.endNode();
}

void FoldPainter::paintCounts(const Marks& marks, const QRectF& rect) const
{
    const Theme& theme = m_frame.theme;
    double right = rect.right() + 4;
    const auto paint = [&](int count, const QString& text, QColor colour, double y) {
        if (count > 0) {
            const double width = widthOf(text, Font::Label) + 12;
            paintBadge(m_frame, m_surface, {(right -= width) + width / 2, y}, text, colour);
        }
    };
    paint(marks.modified, u'~' + QString::number(marks.modified), theme.modified, rect.top());
    paint(marks.removed, u'×' + QString::number(marks.removed), theme.removed, rect.top());
    paint(marks.added, u'+' + QString::number(marks.added), theme.added, rect.top());
    right = rect.right() + 4;
    paint(marks.found, Tr::tr("%1 found").arg(marks.found), theme.found, rect.bottom() + 1);
}

void FoldPainter::paintCaption(int box) const
{
    if (const Caption* caption = m_frame.scene.captionAt(box); caption && !m_frame.emphasis.slides.contains(box)) {
        const bool isHovered = m_frame.emphasis.hoveredFold == caption->fold;
        m_surface.drawRect(caption->rect, 4, isHovered ? m_frame.theme.selection : colourOf(caption->fold), {});
        m_surface.drawText(caption->rect.center(), caption->text, Font::Label, m_frame.theme.background);
    }
}

QColor FoldPainter::colourOf(FoldId fold) const
{
    return m_frame.theme.colourOfGroup(m_visible.folds->fold(fold).key);
}

} // namespace passlens
