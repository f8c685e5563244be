#include "gui/scene/overview_painter.h"

#include "gui/scene/raster.h"

#include <QImage>
#include <QTransform>

#include <cmath>

namespace passlens {
namespace {

class OverviewPainter {
public:
    OverviewPainter(const Frame& frame, Raster raster)
        : m_frame(frame), m_theme(frame.theme), m_visible(frame.scene.visible()), m_layout(frame.scene.layout()),
          m_raster(std::move(raster)), m_line(m_theme.tint(m_theme.edge, 0.5).rgb())
    {
        for (int kind = 0; kind <= static_cast<int>(OperatorKind::Other); ++kind) {
            m_looksOfKind.push_back(lookOf(m_theme.colourOf(static_cast<OperatorKind>(kind))));
        }
    }

    void paint()
    {
        paintLines();
        const QRgb background = m_theme.background.rgb();
        m_frame.scene.boxes().forEachIn(m_frame.area, [&](int box) {
            // Many boxes may fall on one pixel.
            const QRect rect = m_raster.pixelsOf(m_layout.boxes[box]);
            if (const QRgb under = m_raster.at(rect.topLeft());
                rect.height() > 2 || under == background || under == m_line) {
                paintBox(box, rect);
            }
        });
        paintMarks();
    }

private:
    struct Look {
        QRgb outline;
        QRgb fill;
    };

    Look lookOf(QColor colour) const { return {m_theme.tint(colour, 0.75).rgb(), m_theme.tint(colour, 0.35).rgb()}; }

    void paintLines()
    {
        constexpr double shortestLine = 3;
        const auto isVisible = [this](int line) {
            return m_frame.edgeChange(m_visible.edgeOfLine[line]) != Change::Absent;
        };
        m_frame.scene.lines().forEachIn(
            m_frame.area,
            [&](int line) {
                if (isVisible(line)) {
                    m_raster.drawRoute(m_layout.routes[line], m_line);
                }
            },
            shortestLine / m_raster.scale());
        if (constexpr double tagHeight = 17; tagHeight * m_raster.scale() >= 1) {
            const QRgb colour = m_theme.tint(m_theme.edge, 0.2).rgb();
            m_frame.scene.tags().forEachIn(m_frame.area, [&](int tag) {
                if (std::ranges::any_of(m_layout.tags[tag].edges, isVisible)) {
                    m_raster.drawRoute(m_layout.tags[tag].stub, m_line);
                    m_raster.fill(m_raster.pixelsOf(m_layout.tags[tag].rect), colour);
                }
            });
        }
        m_raster.beginLayer();
        for (const EdgeId edge : m_frame.emphasis.liveAtPeak.edges()) {
            if (const int line = m_visible.lineOf(edge); line != none) {
                m_raster.drawRoute(m_layout.routes[line], m_theme.removed.rgb());
            }
        }
    }

    void paintBox(int box, const QRect& rect)
    {
        const NodeId node = m_visible.nodeOfBox[box];
        const Model& model = m_frame.cursor.model();
        if (node != none && !model.node(node).present) {
            return;
        }
        const Colouring& colouring = m_frame.emphasis.colouring;
        const std::string_view group =
            node != none && m_visible.hasGroups ? model.op(node).groupName() : std::string_view();
        paintBox(rect, node == none                         ? lookOf(m_theme.fold)
                       : colouring.mode() != ColourBy::Kind ? lookOf(colouring.ofNode(model.op(node), m_theme))
                       : !group.empty() ? lookOf(m_theme.colourOfGroup(group))
                                        : m_looksOfKind[static_cast<int>(m_visible.kindOfBox[box])]);
    }

    void paintBox(const QRect& rect, const Look& look)
    {
        m_raster.fill(rect, look.outline);
        if (rect.height() > 5) {
            m_raster.fill(rect.adjusted(1, 1, -1, -1), look.fill);
        }
    }

    /// These keep their size on screen, so that what they mark can still be found.
    void paintMarks()
    {
        const auto forEachRect = [this](const std::vector<NodeId>& nodes, const auto& paint) {
            QRect last;
            for (const NodeId node : nodes) {
                const int box = m_visible.boxOf(node);
                if (box != none && m_frame.area.intersects(m_layout.boxes[box])) {
                    const QRect rect = m_raster.pixelsOf(m_layout.boxes[box]);
                    last = rect == last || paint(node, rect) ? rect : last;
                }
            }
        };
        forEachRect(m_visible.editedNodes, [this](NodeId node, const QRect& rect) {
            const QColor colour = m_theme.colourOf(m_frame.nodeChange(node));
            m_raster.fill(colour.isValid() ? rect : QRect(), colour.rgb());
            return colour.isValid();
        });
        const auto ring = [&](const Elements& elements, int distance, QColor colour) {
            forEachRect(elements.nodes(), [&, rgb = colour.rgb()](NodeId, const QRect& rect) {
                m_raster.outline(rect.adjusted(-distance, -distance, distance, distance), 2, rgb);
                return true;
            });
        };
        ring(m_frame.emphasis.found, 2, m_theme.found);
        ring(m_frame.emphasis.step, 5, m_theme.currentStep);
        ring(m_frame.emphasis.selected, 3, m_theme.selection);
    }

    const Frame& m_frame;
    const Theme& m_theme;
    const VisibleGraph& m_visible;
    const Layout& m_layout;
    Raster m_raster;
    QRgb m_line;
    std::vector<Look> m_looksOfKind;
};

} // namespace

void paintOverview(const Frame& frame, const QTransform& toImage, QImage& image)
{
    image.fill(frame.theme.background);
    OverviewPainter(frame, Raster(image, toImage)).paint();
}

} // namespace passlens
