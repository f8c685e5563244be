#include "core/graph/operator.h"

namespace passlens {
namespace {

const Port& portAt(const std::vector<Port>& ports, int index)
{
    static const Port undescribed;
    return index >= 0 && index < std::ssize(ports) ? ports[index] : undescribed;
}

} // namespace

const Port& Operator::input(int index) const
{
    return portAt(inputs, index);
}

const Port& Operator::output(int index) const
{
    return portAt(outputs, index);
}

std::string_view Operator::realType() const
{
    return type == "FrameworkOp" ? attributes.text("original_type") : type;
}

} // namespace passlens
