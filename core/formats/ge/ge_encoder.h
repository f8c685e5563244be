#pragma once

#include "core/graph/model.h"

#include <ge_ir.pb.h>

/// Turns parts of the model into messages of ge_ir.proto. ge_decoder.h is the inverse.
namespace passlens {

/// Everything but the node's edges and id.
void encodeOperator(const Operator& op, ge::OpDef& message);
void encodeAttributes(const Attributes& attributes, google::protobuf::RepeatedPtrField<ge::AttrEntry>& entries);
/// Sets the fields of `message` that `fields` names.
void encodeFields(const Attributes& fields, google::protobuf::Message& message);

} // namespace passlens
