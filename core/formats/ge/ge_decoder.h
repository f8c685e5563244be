#pragma once

#include "core/formats/ge/ge_linker.h"
#include "core/formats/protobuf/payloads.h"

#include <ge_ir.pb.h>

namespace passlens {

/// Turns messages of ge_ir.proto into parts of the model. ge_encoder.h is its inverse.
class GeDecoder {
public:
    explicit GeDecoder(const Payloads& payloads);

    AttributePtr attribute(const ge::AttrEntry& entry) const;
    TensorDescPtr tensorDesc(const ge::TensorDescriptor& message) const;
    /// Adds to `node`, which may hold attributes and ports already.
    void addOp(const ge::OpDef& message, UnlinkedNode& node) const;
    UnlinkedGraph graph(const ge::GraphDef& message) const;
    Header modelHeader(const ge::ModelDef& message) const;

private:
    void addAttributes(const google::protobuf::RepeatedPtrField<ge::AttrEntry>& entries, Attributes& attributes) const;
    /// These clear `exact` if the result leaves something out.
    Value value(const ge::AttrDef& message, bool& exact) const;
    Value list(const ge::ListValue& message, bool& exact) const;
    Value tensor(const ge::TensorDef& message, bool& exact) const;
    Value record(const ge::NamedAttrs& message, bool& exact) const;
    Attributes otherFields(const google::protobuf::Message& message, std::initializer_list<int> handled) const;
    std::string sourceOf(const google::protobuf::Message& message) const;

    const Payloads& m_payloads;
};

} // namespace passlens
