#pragma once

#include "core/graph/model.h"

#include <QRegularExpression>

namespace passlens {

/// One attribute, field or part of a tensor description that differs.
struct PropertyChange {
    enum class Place { Node, Input, Output };

    Place place = Place::Node;
    int port = 0;
    /// For a tensor, also "dtype", "shape", "format" and "memory".
    std::string key;
    std::optional<Value> before;
    std::optional<Value> after;
};

/// Compares properties, leaving out their order, those that the user hides, and what one of the two formats cannot
/// hold.
class PropertyComparer {
public:
    /// `hidden` holds keys, with * as a wildcard.
    PropertyComparer(std::string_view oldFormat, std::string_view newFormat, const QStringList& hidden);

    /// Apart from the name and the type.
    std::vector<PropertyChange> compare(const Operator& before, const Operator& after);
    std::vector<PropertyChange> compare(const Header& before, const Header& after);

private:
    using Changes = std::vector<PropertyChange>;
    enum class Kind { Attribute, Detail };

    void comparePorts(const Operator& before, const Operator& after, Changes& changes);
    void compare(const Attributes& before, const Attributes& after, const PropertyChange& where, Kind kind,
                 Changes& changes);
    void compare(const TensorDesc& before, const TensorDesc& after, const PropertyChange& where, Changes& changes);
    bool isLostInEncoding(const std::string& key, const Value* before, const Value* after, Kind kind) const;
    bool isSame(const Value& a, const Value& b);
    bool isSameTensor(const Tensor& a, const Tensor& b);
    bool isHidden(const std::string& key);

    bool m_crossesFormats;
    /// Only one side is ge_onnx.
    bool m_oldIsFlat;
    bool m_newIsFlat;
    bool m_hasOnlyStructure;
    QRegularExpression m_hidden;
    std::unordered_map<std::string, bool> m_isHidden;
};

} // namespace passlens
