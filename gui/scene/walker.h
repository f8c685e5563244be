#pragma once

#include "gui/scene/scene.h"

namespace passlens {

/// As the picture flows, whether that is down or to the right.
enum class Heading { Upstream, Downstream, Previous, Next };

/// Goes from box to box with the arrow keys.
class Walker {
public:
    /// Upstream and downstream follow the main edge. The other two go through the other edges that the last move
    /// could have taken, or else along the row. Returns `none` if there is nowhere to go.
    int walk(const ScenePtr& scene, const Cursor& cursor, int box, Heading heading);

private:
    std::weak_ptr<const Scene> m_scene;
    /// From one side of the picture to the other.
    std::vector<int> m_alternatives;
};

} // namespace passlens
