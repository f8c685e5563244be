#include "gui/canvas/canvas.h"

#include "core/support/text.h"
#include "core/support/tr.h"
#include "core/trace/footprint.h"
#include "gui/canvas/canvas_input.h"
#include "gui/canvas/minimap.h"
#include "gui/canvas/place_keeping.h"
#include "gui/scene/legend_painter.h"
#include "gui/scene/overview_painter.h"
#include "gui/scene/scene_painter.h"
#include "gui/session/appearance.h"
#include "gui/session/memory_watch.h"
#include "gui/session/notes.h"
#include "gui/session/search.h"
#include "gui/session/swap_picks.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace passlens {
namespace {

constexpr double largestScale = 6;
constexpr double smallestScaleWithText = 0.36;

/// Whether smooth lines would take too long for one frame.
bool isCrowded(const Scene& scene, const QRectF& area, double scale)
{
    constexpr double mostSmoothPixels = 40'000;
    double length = 0;
    scene.lines().forEachIn(area, [&](int line) {
        if (length * scale <= mostSmoothPixels) {
            forEachChord(scene.layout().routes[line], area, 20,
                         [&](const QLineF& chord, double) { length += chord.length(); });
        }
    });
    return length * scale > mostSmoothPixels;
}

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
        m_viewpoints.clear();
        m_emphasis.picked = {};
    });
    connect(&session, &Session::sceneChanged, this, &Canvas::adoptScene);
    connect(&session, &Session::traceChanged, this, &Canvas::markBreakpoints);
    connect(&session, &Session::breakpointsChanged, this, &Canvas::markBreakpoints);
    connect(&session, &Session::positionChanged, this, &Canvas::showStep);
    connect(&session, &Session::revealRequested, this, &Canvas::reveal);
    connect(&session, &Session::pipelineChanged, this, &Canvas::markPicks);
    const auto markPeak = [this] {
        if (std::exchange(m_emphasis.liveAtPeak, m_session.memory().liveAtPeak()) != m_emphasis.liveAtPeak) {
            redraw();
        }
    };
    connect(&session.memory(), &MemoryWatch::changed, this, markPeak);
    connect(&session, &Session::traceChanged, this, markPeak); // the ids of the last run mean nothing in this one
    connect(&session.appearance(), &Appearance::changed, this, [this] {
        m_emphasis.colouring = m_session.appearance().colouring();
        redraw();
    });
    connect(&session.search(), &Search::changed, this, [this] {
        m_emphasis.found = m_session.search().hits();
        redraw();
    });
    const auto markNotes = [this] {
        m_emphasis.annotated = m_session.notes().annotatedNodes();
        viewport()->update();
    };
    connect(&session.notes(), &Notes::changed, this, markNotes);
    connect(&session, &Session::traceChanged, this, markNotes);
    Navigator& navigator = session.navigator();
    navigator.viewpointAt = [this](NodeId anchor) { return viewpointOf(*m_session.scene(), restingCamera(), anchor); };
    connect(&navigator, &Navigator::viewpointReady, this, &Canvas::adoptViewpoint);
    connect(&navigator, &Navigator::boxRequested, this,
            [this](int box) { revealArea(m_scene->layout().boxes[box], m_scene->layout().boxes[box]); });
    connect(&session, &Session::selectionChanged, this, [this] {
        m_emphasis.selected = m_session.selection();
        redraw();
    });
}

Canvas::~Canvas()
{
    m_session.navigator().viewpointAt = nullptr;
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

void Canvas::setHovered(const Hit& hit)
{
    viewport()->setCursor(hit.isOnFoldSign || hit.border != none ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (hit.elements != m_emphasis.hovered || hit.fold != m_emphasis.hoveredFold) {
        m_emphasis.hovered = hit.elements;
        m_emphasis.hoveredFold = hit.fold;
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
    painter.fillRect(QRect(QPoint(), label.size()), Theme::current().mutedText);
    painter.setPen(Theme::current().background);
    painter.drawText(QRect(QPoint(), label.size()), Qt::AlignCenter, text);
}

void Canvas::paintView(QPainter& painter, const Camera& camera, const Cursor* before)
{
    const Emphasis earlier{.selected = before ? m_emphasis.selected : Elements(),
                           .colouring = m_emphasis.colouring,
                           .leftOut = Change::Added};
    Frame frame{*m_session.scene(),
                before ? *before : m_session.cursor(),
                Theme::current(),
                before ? earlier : m_emphasis,
                camera.visibleArea(),
                camera.scale,
                before ? &m_session.cursor() : nullptr};
    const bool showsText = camera.scale >= smallestScaleWithText;
    frame.isCrowded = showsText && isCrowded(frame.scene, frame.area, frame.scale);
    if (showsText && !frame.isCrowded) {
        paintInDetail(painter, camera, frame);
        return;
    }
    // Where there is this much to draw, pixels are set directly, which takes an image.
    const double density = painter.device()->devicePixelRatio();
    const QSize size = (camera.viewport * density).toSize();
    if (size.width() > m_pixels.width() || size.height() > m_pixels.height()) {
        m_pixels = QImage(size.expandedTo(m_pixels.size()), QImage::Format_RGB32);
    }
    QImage image(m_pixels.bits(), size.width(), size.height(), QImage::Format_RGB32);
    const QTransform toImage = camera.transform() * QTransform::fromScale(density, density);
    if (showsText) {
        image.setDevicePixelRatio(density);
        Raster hairlines(image, toImage);
        QPainter imagePainter(&image);
        paintInDetail(imagePainter, camera, frame, &hairlines);
    } else {
        paintOverview(frame, toImage, image);
    }
    painter.drawImage(QRectF({}, camera.viewport), image);
}

void Canvas::paintInDetail(QPainter& painter, const Camera& camera, const Frame& frame, Raster* hairlines)
{
    painter.fillRect(QRectF({}, camera.viewport), frame.theme.background);
    painter.save();
    painter.setTransform(camera.transform());
    QtSurface surface(painter, m_glyphs, frame.area, hairlines);
    paintScene(frame, surface);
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
        painter.setPen(Theme::current().mutedText);
        painter.drawText(viewport()->rect(), Qt::AlignCenter, Tr::tr("This graph has no nodes."));
    }
}

void Canvas::resizeEvent(QResizeEvent* /*event*/)
{
    const QPointF topLeft = m_camera.toScene({});
    m_camera.viewport = viewport()->size();
    moveCamera(m_scene && m_isAtFirstSight ? firstCamera(*m_scene, m_camera.viewport) : m_camera.pinned(topLeft, {}));
}

void Canvas::keyPressEvent(QKeyEvent* event)
{
    const bool isSideways = m_scene && m_scene->visible().isSideways();
    const std::array keys = isSideways ? std::array{Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down}
                                       : std::array{Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right};
    const auto* key = std::ranges::find(keys, event->key());
    const bool isPlain = m_scene && !event->modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    if (isPlain && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        if (const int box = m_session.navigator().selectedBox(); box != none) {
            const QPoint place =
                viewport()->mapToGlobal(m_camera.toViewport(m_scene->layout().boxes[box].center()).toPoint());
            const NodeId node = m_scene->visible().nodeOfBox[box];
            node == none ? m_session.navigator().setFoldOpen(m_scene->visible().foldOfBox[box], true)
                         : emit nodeActivated(node, place);
        } else if (const NodeId central = viewpointOf(*m_scene, m_camera, none).anchor; central != none) {
            m_session.select(Elements(m_scene->visible().nodesOf(m_scene->visible().boxOf(central))));
        }
    } else if (!isPlain || key == keys.end() || !m_session.navigator().walk(static_cast<Heading>(key - keys.begin()))) {
        QAbstractScrollArea::keyPressEvent(event);
    }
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
    const bool isChangingStage = std::exchange(m_isChangingStage, false);
    const bool isSameView = isChangingStage || (before && viewOf(before->visible().scope) == view);
    const Camera cameraBefore = m_camera;
    m_emphasis.hovered = {};
    m_emphasis.hoveredFold = none;
    m_emphasis.slides.clear();
    if (before && !isChangingStage) {
        m_viewpoints[viewOf(before->visible().scope)] = viewpointOf(*before, m_camera, none);
    }
    const SceneChange change{before ? *before : *m_scene, *m_scene, [&](NodeId node) {
                                 // Only the ids of the document's own nodes mean the same in another run.
                                 const NodeId successor = isChangingStage ? m_session.continuation()->successors[node]
                                                          : node < m_session.document().model.nodeLimit() ? node
                                                                                                          : none;
                                 return m_scene->visible().boxOf(successor) == none ? none : successor;
                             }};
    if (const std::optional<Viewpoint> wanted = m_session.navigator().takeViewpoint(); wanted || !isSameView) {
        const Viewpoint viewpoint = wanted.value_or(m_viewpoints[view]);
        setCamera(cameraAt(*m_scene, viewpoint, m_camera.viewport));
        m_isAtFirstSight = viewpoint.anchor == none;
        if (const int box = m_session.navigator().selectedBox();
            m_isAtFirstSight && m_session.scope().isIsolated && box != none &&
            !m_camera.visibleArea().contains(m_scene->layout().boxes[box])) {
            setCamera({m_scene->layout().boxes[box].center(), m_camera.scale});
        }
    } else {
        setCamera(change.cameraKeepingPlace(m_camera, m_emphasis.selected,
                                            Elements(m_session.selection().nodesTouched(m_session.model()))));
    }
    if (isSameView && (isChangingStage || before->visible().scope != m_session.scope()) &&
        cameraBefore.scale == m_camera.scale) {
        m_emphasis.slides = change.slides(cameraBefore, m_camera);
    }
}

void Canvas::adoptViewpoint()
{
    glideTo(cameraAt(*m_scene, m_session.navigator().takeViewpoint().value(), m_camera.viewport));
}

void Canvas::markPicks()
{
    const std::string list =
        m_session.pipeline().has(swapSpacePassName) ? m_session.options().text(swapListOption) : std::string();
    // The codec points into the document.
    m_pickLookup.start({}, [this, list, document = m_session.sharedDocument(),
                            codec = m_session.shown().swapList](const JobControl&, const auto& post) {
        post([this, picked = edgesNamedBy(codec->read(list))] {
            if (std::exchange(m_emphasis.picked, picked) != picked) {
                redraw();
            }
        });
    });
}

void Canvas::markBreakpoints()
{
    std::vector<NodeId> nodes;
    for (const Breakpoint& breakpoint : m_session.isOpen() ? m_session.breakpoints() : std::vector<Breakpoint>()) {
        const Model& model = m_session.trace().start;
        for (NodeId node = 0; breakpoint.isEnabled && node < model.nodeLimit(); ++node) {
            const Operator& op = m_session.shown().fileModelOf(node).op(node);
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
        revealArea(all, m_scene->rectOf(nodes.front()));
    }
}

void Canvas::revealArea(const QRectF& all, const QRectF& main)
{
    glideTo(restingCamera().revealing(all, main));
}

const Camera& Canvas::restingCamera() const
{
    return m_glide.state() == QAbstractAnimation::Running ? m_glideEnd : m_camera;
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
