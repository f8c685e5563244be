#pragma once

#include "core/graph/finding.h"

#include <nlohmann/json.hpp>

namespace passlens {

using Json = nlohmann::json;

Json toJson(const Value& value);
Json toJson(const Attributes& attributes);
Json toJson(const std::vector<Finding>& findings, const Model& model);
Json namesToJson(const std::vector<NodeId>& nodes, const Model& model);

/// To stdout. Bytes that are not UTF-8 become U+FFFD.
void printJson(const Json& json);
/// The same for an object with one more member, a list that is too long to be held as a whole. Each item gets a line.
void printJson(const Json& object, const char* listKey, int count, const std::function<Json(int)>& itemAt);

const char* nameOf(Finding::Severity severity);

} // namespace passlens
