#pragma once

#include "core/graph/model.h"

#include <QByteArrayList>
#include <QString>

#include <unordered_map>

namespace passlens {

inline constexpr const char* swapListOption = "ge.swapSpaceNodes";

/// One item of a swap list, and what GE makes of it.
struct SwapItem {
    std::string text;
    /// The consumer, if it was found.
    NodeId consumer = none;
    /// The edge into the named input; `none` if GE refuses the item.
    EdgeId edge = none;
    /// The rule that refuses the item, and why.
    std::string refusedBy;
    QString reason;
};

/// Translates between edges and the text of ge.swapSpaceNodes (S2 to S5).
class SwapListCodec {
public:
    /// The model must outlive this object.
    explicit SwapListCodec(const Model& model);

    /// Every item of the list. GE itself stops at the first one that it refuses.
    std::vector<SwapItem> read(std::string_view list) const;
    SwapItem readItem(std::string_view text) const;
    /// The item that names a data edge. It is refused if the syntax cannot name the edge or GE would not swap it.
    SwapItem itemFor(EdgeId edge) const;

private:
    const Model& m_model;
    std::unordered_map<std::string_view, NodeId> m_nodes;
};

QByteArrayList splitSwapList(std::string_view list);
std::string joinSwapItems(const std::vector<SwapItem>& items);

/// The item without spaces around its name and index.
std::string withoutPadding(std::string_view item);

} // namespace passlens
