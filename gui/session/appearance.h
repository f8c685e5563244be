#pragma once

#include "gui/scene/colouring.h"

#include <QObject>

namespace passlens {

class Session;

/// How the picture is coloured. Unlike the scope, this needs no new layout.
class Appearance : public QObject {
    Q_OBJECT

public:
    explicit Appearance(Session& session);

    const Colouring& colouring() const { return m_colouring; }
    /// Any but the usual colouring turns the legend on.
    void colourBy(ColourBy mode);
    bool showsLegend() const { return m_showsLegend; }
    void setShowsLegend(bool shows);

signals:
    void changed();

private:
    Session& m_session;
    Colouring m_colouring;
    bool m_showsLegend = false;
};

} // namespace passlens
