#pragma once

#include "gui/scene/colouring.h"

#include <QObject>

namespace passlens {

class Session;

/// How the picture is shown. Unlike the scope, this needs no new layout.
class Appearance : public QObject {
    Q_OBJECT

public:
    explicit Appearance(Session& session);

    const Colouring& colouring() const { return m_colouring; }
    /// Any but the usual colouring turns the legend on.
    void colourBy(ColourBy mode);
    bool showsLegend() const { return m_showsLegend; }
    void setShowsLegend(bool shows);
    /// The graph before the changes stands beside the one after them.
    bool isSideBySide() const { return m_isSideBySide; }
    void setSideBySide(bool isOn);

signals:
    void changed();

private:
    Session& m_session;
    Colouring m_colouring;
    bool m_showsLegend = false;
    bool m_isSideBySide = false;
};

} // namespace passlens
