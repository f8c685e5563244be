#include "cli/json_output.h"

#include "core/analysis/shapes/tensor_fact.h"
#include "core/graph/describe.h"
#include "core/graph/tensor_elements.h"
#include "core/support/overloaded.h"

#include <iostream>

namespace passlens {
namespace {

std::string textOf(const Json& json, int indent)
{
    return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

} // namespace

Json toJson(const Value& value)
{
    const Overloaded convert{
        [](bool flag) { return Json(flag); },
        [](std::int64_t number) { return Json(number); },
        [](double real) { return Json(real); },
        [](const std::string& text) { return Json(text); },
        [](const Record& record) { return toJson(record.members); },
        [](const Tensor& tensor) {
            const TensorDesc desc = tensor.desc ? *tensor.desc : TensorDesc();
            const auto integers = TensorFact::ofConstant(tensor).exactIntegers();
            return Json{{"dtype", shortDataType(desc).toStdString()},
                        {"shape", desc.shape ? Json(*desc.shape) : Json()},
                        {"data", integers ? Json(*integers) : Json(describeElements(tensor).toStdString())}};
        },
        [](const List& list) {
            Json items = Json::array();
            for (const Value& item : list.items) {
                items.push_back(toJson(item));
            }
            return items;
        },
        [&](const auto&) { return Json(describeValue(value).toStdString()); },
    };
    return std::visit(convert, value.data);
}

Json toJson(const Attributes& attributes)
{
    Json object = Json::object();
    for (const AttributePtr& attribute : attributes) {
        object[attribute->key] = toJson(attribute->value);
    }
    return object;
}

Json toJson(const std::vector<Finding>& findings, const Model& model)
{
    Json list = Json::array();
    for (const Finding& finding : findings) {
        list.push_back({{"id", finding.id},
                        {"severity", nameOf(finding.severity)},
                        {"text", finding.text.toStdString()},
                        {"nodes", namesToJson(finding.nodes, model)},
                        {"step", finding.step == none ? Json() : Json(finding.step + 1)}});
    }
    return list;
}

Json namesToJson(const std::vector<NodeId>& nodes, const Model& model)
{
    Json names = Json::array();
    for (const NodeId node : nodes) {
        names.push_back(model.op(node).name);
    }
    return names;
}

void printJson(const Json& json)
{
    std::cout << textOf(json, 2) << '\n';
}

void printJson(const Json& object, const char* listKey, int count, const std::function<Json(int)>& itemAt)
{
    const std::string members = textOf(object, 2);
    std::cout << std::string_view(members).substr(0, members.rfind('\n')) << ",\n  " << Json(listKey) << ": [";
    for (int index = 0; index < count; ++index) {
        std::cout << (index == 0 ? "\n    " : ",\n    ") << textOf(itemAt(index), -1);
    }
    std::cout << "\n  ]\n}\n";
}

const char* nameOf(Finding::Severity severity)
{
    return severity == Finding::Severity::Error ? "error" : severity == Finding::Severity::Warning ? "warning" : "note";
}

} // namespace passlens
