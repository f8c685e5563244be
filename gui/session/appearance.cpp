#include "gui/session/appearance.h"

#include "gui/session/session.h"

namespace passlens {

Appearance::Appearance(Session& session) : m_session(session)
{
    connect(&session, &Session::traceChanged, this, [this] {
        m_colouring = Colouring(m_colouring.mode(), m_session.model());
        emit changed();
    });
}

void Appearance::colourBy(ColourBy mode)
{
    m_colouring = m_session.isOpen() ? Colouring(mode, m_session.model()) : Colouring(mode, Model());
    setShowsLegend(mode != ColourBy::Kind);
}

void Appearance::setShowsLegend(bool shows)
{
    m_showsLegend = shows;
    emit changed();
}

void Appearance::setSideBySide(bool isOn)
{
    m_isSideBySide = isOn;
    emit changed();
}

} // namespace passlens
