#include "gui/scene/overview_painter.h"

#include "gui/scene/chords.h"

#include <QImage>
#include <QLineF>
#include <QTransform>

#include <cmath>

namespace passlens {
namespace {

/// The pixels of an image, in the coordinates of a scene.
class Raster {
public:
    Raster(QImage& image, const QTransform& toImage)
        : m_pixels(reinterpret_cast<QRgb*>(image.bits())), m_width(image.width()), m_height(image.height()),
          m_scale(toImage.m11()), m_shift(toImage.dx(), toImage.dy()),
          m_area(toImage.inverted().mapRect(QRectF(image.rect())))
    {
    }

    double scale() const { return m_scale; }
    QPointF map(QPointF point) const { return point * m_scale + m_shift; }

    /// At least one pixel, and it may reach beyond the image.
    QRect pixelsOf(const QRectF& rect) const
    {
        const QPoint corner = map(rect.topLeft()).toPoint();
        return {corner, QSize(qRound(rect.width() * m_scale), qRound(rect.height() * m_scale)).expandedTo({1, 1})};
    }

    /// Transparent outside the image.
    QRgb at(QPoint point) const
    {
        return contains(point.x(), point.y()) ? m_pixels[point.y() * m_width + point.x()] : 0;
    }

    void fill(QRect rect, QRgb colour)
    {
        rect &= QRect(0, 0, m_width, m_height);
        for (int y = rect.top(); y <= rect.bottom(); ++y) {
            std::fill_n(m_pixels + y * m_width + rect.left(), rect.width(), colour);
        }
    }

    void outline(const QRect& rect, int thickness, QRgb colour)
    {
        fill({rect.left(), rect.top(), rect.width(), thickness}, colour);
        fill({rect.left(), rect.bottom() + 1 - thickness, rect.width(), thickness}, colour);
        fill({rect.left(), rect.top(), thickness, rect.height()}, colour);
        fill({rect.right() + 1 - thickness, rect.top(), thickness, rect.height()}, colour);
    }

    void drawRoute(const Route& route, QRgb colour)
    {
        forEachChord(route, m_area, 1 / m_scale, [&](const QLineF& chord, double /*travelled*/) {
            if (m_seen.isNew(chord, 2 / m_scale)) {
                drawLine(map(chord.p1()), map(chord.p2()), colour);
            }
        });
    }

    /// Lines that follow are drawn even over those before.
    void beginLayer() { m_seen = {}; }

private:
    bool contains(int x, int y) const { return x >= 0 && x < m_width && y >= 0 && y < m_height; }

    /// Steps along the longer axis, within the image only.
    void drawLine(QPointF from, QPointF to, QRgb colour)
    {
        const bool isSteep = std::abs(to.y() - from.y()) > std::abs(to.x() - from.x());
        from = isSteep ? from.transposed() : from;
        to = isSteep ? to.transposed() : to;
        if (from.x() > to.x()) {
            std::swap(from, to);
        }
        const double slope = to.x() > from.x() ? (to.y() - from.y()) / (to.x() - from.x()) : 0;
        const auto [length, breadth] = isSteep ? std::pair(m_height, m_width) : std::pair(m_width, m_height);
        const auto [stepAlong, stepAcross] = isSteep ? std::pair(m_width, 1) : std::pair(1, m_width);
        const auto last = static_cast<int>(std::clamp(to.x(), -1.0, length - 1.0));
        for (auto along = static_cast<int>(std::clamp<double>(from.x(), 0, length)); along <= last; ++along) {
            if (const double across = from.y() + slope * std::max(0.0, along - from.x());
                across >= 0 && across < breadth) {
                m_pixels[along * stepAlong + static_cast<int>(across) * stepAcross] = colour;
            }
        }
    }

    QRgb* m_pixels;
    int m_width;
    int m_height;
    double m_scale;
    QPointF m_shift;
    QRectF m_area;
    SeenChords m_seen;
};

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
                m_raster.drawRoute(m_layout.tags[tag].stub, m_line);
                m_raster.fill(m_raster.pixelsOf(m_layout.tags[tag].rect), colour);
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
                       : !group.empty()                     ? lookOf(m_theme.colourOfGroup(group))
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
