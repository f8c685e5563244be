#include "gui/canvas/canvas.h"

#include "core/support/tr.h"
#include "core/trace/footprint.h"
#include "gui/canvas/canvas_input.h"
#include "gui/canvas/minimap.h"
#include "gui/scene/scene_painter.h"
#include "gui/session/swap_picks.h"

#include "core/support/text.h"
#include "gui/scene/legend_painter.h"
#include "gui/session/appearance.h"
#include "gui/session/memory_watch.h"
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace passlens {
namespace {

constexpr double largestScale = 6;

void prepare(QVariantAnimation& animation, int milliseconds)
{
    animation.setStartValue(0.0);
    animation.setEndValue(1.0);
    animation.setDuration(milliseconds);
    animation.setEasingCurve(QEasingCurve::OutCubic);
}

} // namespace

Canvas::Canvas(Session& session) : m_session(session)
{
    setAccessibleName(Tr::tr("Graph"));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    m_input = std::make_unique<CanvasInput>(*this, session);
    new Minimap(*this, session);

    prepare(m_arrival, 260);
    prepare(m_glide, 200);
    connect(&m_arrival, &QVariantAnimation::valueChanged, this, [this](const QVariant& share) {
        m_emphasis.arrival = share.toDouble();
        viewport()->update();
    });
    connect(&m_arrival, &QVariantAnimation::finished, this, [this] { m_emphasis.slides.clear(); });
    connect(&m_glide, &QVariantAnimation::valueChanged, this,
            [this](const QVariant& share) { moveCamera(m_glideStart.towards(m_glideEnd, share.toDouble())); });

    connect(&session, &Session::documentChanged, this, [this] {
        m_isChangingStage = m_session.continuation() != nullptr;
        m_scene = m_isChangingStage ? m_scene : nullptr;
        m_cameraOfView.clear();
    });
    connect(&session, &Session::sceneChanged, this, &Canvas::adoptScene);
    connect(&session, &Session::traceChanged, this, &Canvas::markBreakpoints);
    connect(&session, &Session::breakpointsChanged, this, &Canvas::markBreakpoints);
    connect(&session, &Session::positionChanged, this, &Canvas::showStep);
    connect(&session, &Session::revealRequested, this, &Canvas::reveal);
    connect(&session, &Session::pipelineChanged, this, [this] {
        m_emphasis.picked = m_session.pipeline().has(swapSpacePassName) ? pickedEdges(m_session) : Elements();
        redraw();
    });
    connect(&session.memory(), &MemoryWatch::changed, this, [this] {
        if (std::exchange(m_emphasis.liveAtPeak, m_session.memory().liveAtPeak()) != m_emphasis.liveAtPeak) {
            redraw();
        }
    });
    connect(&session.appearance(), &Appearance::changed, this, [this] {
        m_emphasis.colouring = m_session.appearance().colouring();
        redraw();
    });
    connect(&session, &Session::selectionChanged, this, [this] {
        m_emphasis.selected = m_session.selection();
        redraw();
    });
}

void Canvas::setCamera(Camera camera)
{
    m_glide.stop();
    m_isAtFirstSight = false;
    moveCamera(camera);
}

void Canvas::zoomBy(double factor, QPointF viewportPoint)
{
    if (m_scene) {
        Camera next = m_camera;
        next.scale =
            std::clamp(next.scale * factor, std::min(0.25, m_camera.scaleToFit(m_scene->bounds())), largestScale);
        setCamera(next.pinned(m_camera.toScene(viewportPoint), viewportPoint));
    }
}

void Canvas::zoomBy(double factor)
{
    zoomBy(factor, QRectF(viewport()->rect()).center());
}

void Canvas::fit()
{
    if (m_scene) {
        setCamera({m_scene->bounds().center(), std::min(1.5, m_camera.scaleToFit(m_scene->bounds()))});
    }
}

bool Canvas::isAnimating() const
{
    return m_glide.state() == QAbstractAnimation::Running || m_arrival.state() == QAbstractAnimation::Running;
}

Hit Canvas::hitAt(QPointF viewportPoint) const
{
    constexpr double tolerance = 5;
    return m_scene ? passlens::hitAt(*m_scene, m_session.cursor(), m_camera.toScene(viewportPoint),
                                     tolerance / m_camera.scale)
                   : Hit();
}

void Canvas::setHovered(Elements elements)
{
    if (elements != m_emphasis.hovered) {
        m_emphasis.hovered = std::move(elements);
        viewport()->update();
    }
}

void Canvas::setSideBySide(bool isOn)
{
    m_emphasis.leftOut = isOn ? Change::Removed : Change::Absent;
    m_emphasis.showsPlaceholders = !isOn;
    redraw();
}

void Canvas::paintCaption(QPainter& painter, const QString& text)
{
    const QRect label = painter.fontMetrics().boundingRect(text).marginsAdded({8, 4, 8, 4});
    painter.fillRect(QRect(QPoint(), label.size()), Theme::light().mutedText);
    painter.setPen(Theme::light().background);
    painter.drawText(QRect(QPoint(), label.size()), Qt::AlignCenter, text);
}

void Canvas::paintView(QPainter& painter, const Camera& camera, const Cursor* before)
{
    painter.fillRect(QRectF({}, camera.viewport), Theme::light().background);
    painter.save();
    painter.setTransform(camera.transform());
    QtSurface surface(painter, m_glyphs);
    const Emphasis earlier{.selected = before ? m_emphasis.selected : Elements(),
                           .colouring = m_emphasis.colouring,
                           .leftOut = Change::Added};
    paintScene({*m_session.scene(), before ? *before : m_session.cursor(), Theme::light(),
                before ? earlier : m_emphasis, camera.visibleArea(), camera.scale,
                before ? &m_session.cursor() : nullptr},
               surface);
    painter.restore();
}

void Canvas::paintEvent(QPaintEvent* /*event*/)
{
    if (!m_scene) {
        return;
    }
    QPainter painter(viewport());
    paintView(painter, m_camera);
    if (m_emphasis.leftOut != Change::Absent) {
        paintCaption(painter, m_session.showsOverlay() ? printable(m_session.document().title().toStdString())
                                                       : Tr::tr("At this step"));
    }
    if (m_session.appearance().showsLegend()) {
        QtSurface surface(painter, m_glyphs);
        paintLegend(m_emphasis.colouring, Theme::current(), {viewport()->width() - legendWidth - 10.5, 10.5}, surface);
    }
    if (m_scene->layout().boxes.empty()) {
        painter.setPen(Theme::light().mutedText);
        painter.drawText(viewport()->rect(), Qt::AlignCenter, Tr::tr("This graph has no nodes."));
    }
}

void Canvas::resizeEvent(QResizeEvent* /*event*/)
{
    const QPointF topLeft = m_camera.toScene({});
    m_camera.viewport = viewport()->size();
    moveCamera(m_scene && m_isAtFirstSight ? firstCamera() : m_camera.pinned(topLeft, {}));
}

void Canvas::scrollContentsBy(int dx, int dy)
{
    if (!m_isUpdatingScrollBars) {
        setCamera({m_camera.centre - QPointF(dx, dy) / m_camera.scale, m_camera.scale});
    }
}

void Canvas::adoptScene()
{
    if (m_glide.state() == QAbstractAnimation::Running) {
        m_glide.setCurrentTime(m_glide.duration());
    }
    const ScenePtr before = std::exchange(m_scene, m_session.scene());
    const auto viewOf = [](const Scope& scope) { return View(scope.graph, scope.epoch, scope.beside.size()); };
    const View view = viewOf(m_session.scope());
    m_emphasis.hovered = {};
    m_emphasis.slides.clear();
    if (m_isChangingStage) {
        const Camera cameraBefore = m_camera;
        setCamera(cameraKeepingPlace(*before));
        slideNodes(*before, cameraBefore);
        m_isChangingStage = false;
        return;
    }
    if (before) {
        m_cameraOfView[viewOf(before->visible().scope)] = m_camera;
    }
    if (before && viewOf(before->visible().scope) == view) {
        setCamera(cameraKeepingPlace(*before));
    } else if (m_cameraOfView.contains(view)) {
        setCamera(m_cameraOfView[view]);
    } else {
        m_isAtFirstSight = true;
        moveCamera(firstCamera());
    }
}

NodeId Canvas::successorOf(NodeId node) const
{
    const NodeId successor = m_isChangingStage ? m_session.continuation()->successors[node]
                             : node < m_session.document().model.nodeLimit() ? node
                                                                             : none;
    return m_scene->visible().boxOf(successor) == none ? none : successor;
}

/// One node stays where it is on the screen: a selected one if there is one in view.
Camera Canvas::cameraKeepingPlace(const Scene& before) const
{
    const QRectF area = m_camera.visibleArea();
    const Elements selected(m_session.selection().nodesTouched(m_session.model()));
    const auto isSelected = [&](NodeId node) { return selected.hasNode(successorOf(node)); };
    // Of several nodes that have been fused into the selected one, the one that was selected itself.
    NodeId anchor =
        centralNode(before, area, [&](NodeId node) { return isSelected(node) && m_emphasis.selected.hasNode(node); });
    anchor = anchor == none ? centralNode(before, area, isSelected) : anchor;
    anchor =
        anchor == none ? centralNode(before, area, [this](NodeId node) { return successorOf(node) != none; }) : anchor;
    return anchor == none ? m_camera
                          : m_camera.pinned(m_scene->rectOf(successorOf(anchor)).center(),
                                            m_camera.toViewport(before.rectOf(anchor).center()));
}

void Canvas::slideNodes(const Scene& before, const Camera& cameraBefore)
{
    constexpr qsizetype mostSliding = 500;
    before.boxes().forEachIn(cameraBefore.visibleArea(), [&](int box) {
        if (const NodeId node = successorOf(before.visible().nodeOfBox[box]);
            node != none && m_emphasis.slides.size() < mostSliding) {
            const QPointF distance = m_camera.toScene(cameraBefore.toViewport(before.layout().boxes[box].center())) -
                                     m_scene->rectOf(node).center();
            if (distance.manhattanLength() > 1) {
                m_emphasis.slides.insert(node, distance);
            }
        }
    });
}

Camera Canvas::firstCamera() const
{
    const QRectF bounds = m_scene->bounds();
    if (!m_scene->visible().scope.beside.empty()) { // all the branches, as long as their types can be read
        Camera camera{{}, std::clamp(m_camera.viewport.width() / bounds.width(), 0.4, 1.0), m_camera.viewport};
        return camera.pinned({bounds.center().x(), bounds.top()}, {camera.viewport.width() / 2, 10});
    }
    const NodeId start =
        centralNode(*m_scene, {bounds.topLeft(), QSizeF(bounds.width(), 100)}, [](NodeId) { return true; });
    return m_camera.atFirstSightOf(bounds, m_scene->rectOf(start).center().x());
}

void Canvas::markBreakpoints()
{
    std::vector<NodeId> nodes;
    for (const Breakpoint& breakpoint : m_session.isOpen() ? m_session.breakpoints() : std::vector<Breakpoint>()) {
        const Model& model = m_session.trace().start;
        for (NodeId node = 0; breakpoint.isEnabled && node < model.nodeLimit(); ++node) {
            const Operator& op = model.op(node);
            if ((breakpoint.kind == Breakpoint::Kind::Node && op.name == breakpoint.value) ||
                (breakpoint.kind == Breakpoint::Kind::Type && op.type == breakpoint.value)) {
                nodes.push_back(node);
            }
        }
    }
    m_emphasis.breakpoints = Elements(std::move(nodes));
    viewport()->update();
}

void Canvas::showStep()
{
    const Step* step = m_session.cursor().currentStep();
    m_emphasis.step = step && !m_session.showsOverlay() ? footprintOf(m_session.trace(), *step) : Elements();
    m_emphasis.hovered = {};
    m_arrival.stop();
    m_emphasis.arrival = 1;
    if ((step && step->editCount > 0) || !m_emphasis.slides.isEmpty()) {
        m_emphasis.arrival = 0;
        m_arrival.start();
    }
    redraw();
}

void Canvas::reveal(const std::vector<NodeId>& nodes)
{
    QRectF all;
    for (const NodeId node : nodes) {
        all |= m_scene->rectOf(node);
    }
    if (!nodes.empty()) {
        const Camera from = m_glide.state() == QAbstractAnimation::Running ? m_glideEnd : m_camera;
        glideTo(from.revealing(all, m_scene->rectOf(nodes.front())));
    }
}

void Canvas::glideTo(const Camera& target)
{
    m_glide.stop();
    m_isAtFirstSight = false;
    m_glideStart = m_camera;
    m_glideEnd = target;
    m_glide.start();
}

void Canvas::moveCamera(Camera camera)
{
    camera.viewport = viewport()->size();
    m_camera = m_scene ? camera.keptOn(m_scene->bounds()) : camera;
    updateScrollBars();
    redraw();
}

void Canvas::updateScrollBars()
{
    const QScopedValueRollback updating(m_isUpdatingScrollBars, true);
    const QRectF seen = m_camera.visibleArea();
    const QRectF whole = (m_scene ? m_scene->bounds() : seen) | seen;
    const auto update = [this](QScrollBar* bar, double offset, double page, double length) {
        const auto pixels = [this](double units) { return static_cast<int>(std::min(2e9, units * m_camera.scale)); };
        if (!bar->isSliderDown()) {
            bar->setRange(0, pixels(length - page));
            bar->setPageStep(pixels(page));
            bar->setSingleStep(40);
            bar->setValue(pixels(offset));
        }
    };
    update(horizontalScrollBar(), seen.left() - whole.left(), seen.width(), whole.width());
    update(verticalScrollBar(), seen.top() - whole.top(), seen.height(), whole.height());
}

void Canvas::redraw()
{
    viewport()->update();
    emit viewChanged();
}

} // namespace passlens
