#pragma once

#include "core/formats/ge/ge_decoder.h"

#include <onnx/onnx_pb.h>

#include <map>
#include <span>

namespace passlens {

/// ge_onnx flattens a node's fields, tensor descriptions and attributes into one list. This puts them together again.
/// What it makes of an attribute is remembered by address, and shared between nodes. One per thread.
class GeOnnxDecoder {
public:
    using Flat = const onnx::AttributeProto*;

    explicit GeOnnxDecoder(const Payloads& payloads);

    /// The attributes must outlive this object. Throws Error, which holds only the cause.
    void decode(const onnx::NodeProto& message, std::span<const Flat> attributes, UnlinkedNode& node);

private:
    using PartsOfPort = std::map<int, std::vector<Flat>>;

    void addPorts(const PartsOfPort& parts, std::vector<Port>& ports);
    TensorDescPtr descFrom(const std::vector<Flat>& parts) const;
    AttributePtr plainAttribute(Flat flat);

    const Payloads& m_payloads;
    GeDecoder m_decoder;
    std::map<std::vector<Flat>, TensorDescPtr> m_descs;
    std::unordered_map<Flat, AttributePtr> m_attributes;
};

} // namespace passlens
