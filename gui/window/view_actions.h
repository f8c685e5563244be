#pragma once

#include <QObject>

class QAction;

namespace passlens {

class Canvas;
class Session;

/// Moving about in the picture, and what can be done with the selection.
class ViewActions : public QObject {
    Q_OBJECT

public:
    ViewActions(Session& session, Canvas& canvas);

    QAction* const zoomIn;
    QAction* const zoomOut;
    QAction* const actualSize;
    QAction* const fit;

    QAction* const sideBySide;
    QAction* const selectAll;
    QAction* const copyNames;
    QAction* const copyPicture;
    QAction* const escape;

private:
    void copySelectedNames();
    void refresh();

    Session& m_session;
};

} // namespace passlens
