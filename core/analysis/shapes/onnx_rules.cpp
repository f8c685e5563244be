#include "core/analysis/shapes/onnx_rules.h"

#include "core/analysis/shapes/onnx_signatures.h"
#include "core/formats/onnx/onnx_values.h"
#include "core/graph/data_type.h"
#include "core/graph/onnx_terms.h"
#include "core/graph/operator_types.h"
#include "core/support/overloaded.h"

#include <onnx/shape_inference/implementation.h>

namespace passlens {
namespace {

using Proto = onnx::AttributeProto;

onnx::TypeProto typeOf(const TensorFact& fact)
{
    onnx::TypeProto type;
    onnx::TypeProto::Tensor& tensor = *type.mutable_tensor_type();
    tensor.set_elem_type(onnx_terms::elementTypeOf(fact.desc->dataType));
    if (const Shape* shape = fact.shape()) {
        onnx::TensorShapeProto& dimensions = *tensor.mutable_shape();
        for (std::size_t index = 0; index < shape->size(); ++index) {
            onnx::TensorShapeProto::Dimension& dimension = *dimensions.add_dim();
            if ((*shape)[index] >= 0) {
                dimension.set_dim_value((*shape)[index]);
            } else if (const std::string_view name = fact.desc->dimensionName(index); !name.empty()) {
                dimension.set_dim_param(std::string(name));
            }
        }
    }
    return type;
}

/// Only of small tensors whose elements are all known.
std::optional<onnx::TensorProto> dataOf(const TensorFact& fact)
{
    const std::optional<std::int64_t> size = fact.desc ? fact.desc->byteSize() : std::nullopt;
    if (!size || *size > largestReadConstant) {
        return std::nullopt;
    }
    std::string bytes = fact.constant && fact.constant->data ? fact.constant->data->read(*size + 1) : "";
    for (const std::int64_t number : fact.constant ? Shape() : fact.exactIntegers().value_or(Shape())) {
        bytes.append(reinterpret_cast<const char*>(&number), fact.desc->dataType == "DT_INT64" ? 8 : 4);
    }
    if (std::ssize(bytes) != size) {
        return std::nullopt;
    }
    onnx::TensorProto tensor;
    tensor.set_data_type(onnx_terms::elementTypeOf(fact.desc->dataType));
    tensor.mutable_dims()->Add(fact.desc->shape->begin(), fact.desc->shape->end());
    tensor.set_raw_data(std::move(bytes));
    return tensor;
}

void encode(const Value& value, Proto& proto)
{
    const auto setInteger = [&](std::int64_t number) {
        proto.set_type(Proto::INT);
        proto.set_i(number);
    };
    const Overloaded encodeAs{
        [&](std::int64_t number) { setInteger(number); },
        [&](DataTypeCode code) {
            const DataType* type = dataTypeWithApiNumber(code.number);
            setInteger(type ? onnx_terms::elementTypeOf(type->name) : 0);
        },
        [&](double real) {
            proto.set_type(Proto::FLOAT);
            proto.set_f(static_cast<float>(real));
        },
        [&](const std::string& text) {
            proto.set_type(Proto::STRING);
            proto.set_s(text);
        },
        [&](const Tensor& tensor) {
            proto.set_type(Proto::TENSOR);
            *proto.mutable_t() = dataOf(TensorFact::ofConstant(tensor)).value_or(onnx::TensorProto());
        },
        [&](const List& list) {
            proto.set_type(list.kind == ListKind::Text   ? Proto::STRINGS
                           : list.kind == ListKind::Real ? Proto::FLOATS
                                                         : Proto::INTS);
            for (const Value& item : list.items) {
                std::visit(Overloaded{[&](std::int64_t number) { proto.add_ints(number); },
                                      [&](double real) { proto.add_floats(static_cast<float>(real)); },
                                      [&](const std::string& text) { proto.add_strings(text); }, [](const auto&) {}},
                           item.data);
            }
        },
        [](const auto&) {}, // stays without a type, which no signature accepts
    };
    std::visit(encodeAs, value.data);
}

onnx::NodeProto messageFor(const NodeFacts& node, const OnnxSignature& signature, const Operator* caller)
{
    onnx::NodeProto message;
    for (std::size_t index = 0; index < std::min(node.inputs.size(), signature.mostInputs); ++index) {
        message.add_input(node.inputs[index].isConnected ? std::to_string(index) : "");
    }
    for (std::size_t index = 0; index < node.op.outputs.size(); ++index) {
        message.add_output("output");
    }
    for (const AttributePtr& attribute : node.op.attributes) {
        const Value* value = &attribute->value;
        if (const auto* reference = value->get<Record>(); reference && caller) {
            value = caller->attributes.find(reference->members.text(onnx_terms::reference));
        }
        if (signature.takesAttributes && canAffectShapes(attribute->key)) {
            Proto& proto = *message.add_attribute();
            proto.set_name(attribute->key);
            encode(value ? *value : Value(), proto);
        }
    }
    return message;
}

/// Newer releases of ONNX want options as well.
template <typename Context, typename Types, typename Data>
Context contextFor(onnx::NodeProto& message, const Types& types, const Data& data)
{
    static const onnx::ShapeInferenceOptions options;
    if constexpr (requires { Context(message, types, data, {}, options); }) {
        return Context(message, types, data, {}, options);
    } else {
        return Context(message, types, data, {});
    }
}

} // namespace

Facts inferWithOnnx(const NodeFacts& node, const Record& opsets, const Operator* caller)
{
    const OnnxSignature signature = signatureFor(node.op, opsets);
    if (!signature.schema || !isSafeToInfer(node)) {
        return {};
    }
    std::vector<onnx::TypeProto> types(node.inputs.size());
    std::vector<std::optional<onnx::TensorProto>> data(node.inputs.size());
    std::unordered_map<std::string, onnx::TypeProto*> typeByName;
    std::unordered_map<std::string, const onnx::TensorProto*> dataByName;
    for (std::size_t index = 0; index < node.inputs.size(); ++index) {
        if (const TensorFact& input = node.inputs[index]; input.isConnected) {
            typeByName[std::to_string(index)] = &(types[index] = typeOf(input));
            data[index] = dataOf(input);
            if (data[index]) {
                dataByName[std::to_string(index)] = &*data[index];
            }
        }
    }

    onnx::NodeProto message = messageFor(node, signature, caller);
    auto context = contextFor<onnx::shape_inference::InferenceContextImpl>(message, typeByName, dataByName);
    try {
        // This also turns away a node that uses an input or an attribute which a newer opset has added.
        signature.schema->Verify(message);
        signature.schema->GetTypeAndShapeInferenceFunction()(context);
    } catch (const std::exception&) {
        return {};
    }
    Facts outputs;
    for (const onnx::TypeProto& type : context.allOutputTypes_) {
        outputs.push_back({type.has_tensor_type() ? descOfOnnxType(type) : nullptr});
    }
    return outputs;
}

} // namespace passlens
