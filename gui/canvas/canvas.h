#pragma once

#include "gui/canvas/camera.h"
#include "gui/scene/frame.h"
#include "gui/scene/picking.h"
#include "gui/scene/qt_surface.h"
#include "gui/session/navigator.h"
#include "gui/session/session.h"

#include <QAbstractScrollArea>
#include <QImage>
#include <QVariantAnimation>

#include <map>

namespace passlens {

/// Shows the session's scene, and keeps the user's place in it. CanvasInput turns the mouse into calls on it.
class Canvas : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit Canvas(Session& session);
    ~Canvas() override;

    const Camera& camera() const { return m_camera; }
    void setCamera(Camera camera);
    void zoomBy(double factor, QPointF viewportPoint);
    void zoomBy(double factor);
    void fit();
    bool isAnimating() const;

    Hit hitAt(QPointF viewportPoint) const;
    void setHovered(const Hit& hit);
    /// Paints what `camera` sees. The session must be open.
    /// With `before` it is the left side of the side-by-side view.
    void paintView(QPainter& painter, const Camera& camera, const Cursor* before = nullptr);
    static void paintCaption(QPainter& painter, const QString& text);
    /// Makes this the right side.
    void setSideBySide(bool isOn);

signals:
    /// The picture or the camera has changed.
    void viewChanged();
    /// For the selection.
    void menuRequested(QPoint globalPosition);
    void nodeActivated(NodeId node, QPoint globalPosition);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    void paintInDetail(QPainter& painter, const Camera& camera, const Frame& frame, Raster* hairlines = nullptr);
    void adoptScene();
    void adoptViewpoint();
    void markPicks();
    void markBreakpoints();
    void showStep();
    void reveal(const std::vector<NodeId>& nodes);
    void revealArea(const QRectF& all, const QRectF& main);
    /// Where the camera will stand when its glide has ended.
    const Camera& restingCamera() const;
    void glideTo(const Camera& target);
    void moveCamera(Camera camera);
    void updateScrollBars();
    void redraw();

    Session& m_session;
    ScenePtr m_scene;
    Camera m_camera;
    /// Until the user or a step moves the camera, it follows the size of the window.
    bool m_isAtFirstSight = true;
    bool m_isUpdatingScrollBars = false;
    /// From a move to another stage until its first scene is adopted.
    bool m_isChangingStage = false;
    /// The graph, the epoch, and how many graphs stand beside it.
    using View = std::tuple<GraphId, int, std::size_t>;
    std::map<View, Viewpoint> m_viewpoints;
    Emphasis m_emphasis{.showsPlaceholders = true};
    /// The plan for a large graph has tens of thousands of names to look up.
    BackgroundJob m_pickLookup;
    GlyphCache m_glyphs;
    /// Kept, so that its memory need not be found again for each frame.
    QImage m_pixels;
    QVariantAnimation m_arrival;
    QVariantAnimation m_glide;
    Camera m_glideStart;
    Camera m_glideEnd;
    /// Owned here so that it goes before the viewport, whose last events it must not see.
    std::unique_ptr<QObject> m_input;
};

} // namespace passlens
