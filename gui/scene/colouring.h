#pragma once

#include "core/analysis/facets.h"
#include "gui/scene/theme.h"

namespace passlens {

enum class ColourBy { Kind, Stream, Engine, DataType, Size };

/// As the command line and the workspace call them, in that order.
inline constexpr std::array colourKeys{"kind", "stream", "engine", "dtype", "size"};

QString nameOf(ColourBy mode);

/// What the colours of boxes and edges stand for.
class Colouring {
public:
    struct Entry {
        QString label;
        QColor colour;
    };

    Colouring() = default;
    Colouring(ColourBy mode, const Model& model);

    ColourBy mode() const { return m_mode; }
    QColor ofNode(const Operator& op, const Theme& theme) const;
    /// Invalid if the edge keeps its usual colour.
    QColor ofTensor(const TensorDesc* tensor, const Theme& theme) const;
    std::vector<Entry> legend(const Theme& theme) const;

private:
    Facet facet() const;

    ColourBy m_mode = ColourBy::Kind;
    /// The most frequent, which have a colour of their own.
    std::vector<std::string> m_values;
    bool m_hasOtherValues = false;
    /// Where the top class of sizes begins. Each class below it begins at a quarter of the one above.
    std::int64_t m_largeBytes = 0;
};

} // namespace passlens
