#pragma once

#include "core/layout/route.h"

#include <QLineF>
#include <QSet>

#include <functional>

/// A curve can be a million pixels long, and thousands can cross one view. These keep the work to what is seen.
namespace passlens {

/// Straight pieces that stay within `tolerance` of the route, for those parts of it that come near `area`. `visit`
/// also gets about how far along the route each begins.
void forEachChord(const Route& route, const QRectF& area, double tolerance,
                  const std::function<void(const QLineF&, double)>& visit);

/// Tells whether a long line would only repeat one that has been drawn.
class SeenChords {
public:
    /// Ends closer than `grain` count as the same.
    bool isNew(const QLineF& chord, double grain);

private:
    QSet<std::size_t> m_seen;
};

} // namespace passlens
