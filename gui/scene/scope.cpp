#include "gui/scene/scope.h"

namespace passlens {

Scope Scope::at(const Cursor& cursor) const
{
    const auto isGone = [&](GraphId id) {
        return id >= cursor.model().graphCount() || !cursor.model().graph(id).present;
    };
    Scope scope = isGone(graph) ? movedTo(rootGraph) : isIsolated && epoch != cursor.epoch() ? movedTo(graph) : *this;
    std::erase_if(scope.beside, isGone);
    scope.epoch = cursor.epoch();
    return scope;
}

Scope Scope::within(const Model& model) const
{
    const auto isForeign = [&](NodeId node) { return node >= model.nodeLimit(); };
    Scope scope = *this;
    std::erase_if(scope.revealed, isForeign);
    if (scope.nodes) {
        std::erase_if(*scope.nodes, isForeign);
    }
    return scope.nodes && scope.nodes->empty() ? movedTo(graph) : scope;
}

} // namespace passlens
