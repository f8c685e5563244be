#include "core/analysis/node_query.h"

#include "core/graph/describe.h"
#include "core/graph/queries.h"
#include "core/graph/tensor_desc.h"
#include "core/support/error.h"
#include "core/support/tr.h"

#include <QProcess>

namespace passlens {
namespace {

using Test = std::function<bool(const Operator&)>;

std::function<bool(const QString&)> matcherFor(const QString& wildcard)
{
    const QRegularExpression pattern(
        QRegularExpression::anchoredPattern(QRegularExpression::escape(wildcard).replace("\\*", ".*")),
        QRegularExpression::CaseInsensitiveOption);
    return [pattern](const QString& text) { return pattern.match(text).hasMatch(); };
}

Test onTensors(const std::function<bool(const TensorDesc&)>& holds)
{
    return [holds](const Operator& op) {
        const auto atPort = [&](const Port& port) { return port.desc && holds(*port.desc); };
        return std::ranges::any_of(op.outputs, atPort) || std::ranges::any_of(op.inputs, atPort);
    };
}

Test onAttribute(const std::string& key, const QString& value)
{
    const auto holds = [key, fits = matcherFor(value)](const Attributes& attributes) {
        const Value* found = attributes.find(key);
        return found &&
               (fits(describeValue(*found)) || fits(describeValue(*found).remove(QRegularExpression("[\\[\\] ]"))));
    };
    const Test atTensors =
        onTensors([holds](const TensorDesc& desc) { return holds(desc.attributes) || holds(desc.fields); });
    return [=](const Operator& op) { return holds(op.attributes) || holds(op.fields) || atTensors(op); };
}

Test testFor(const QString& word)
{
    const QString field = word.section(u':', 0, 0);
    QString value = word.section(u':', 1);
    const auto fits = matcherFor(field == u"shape" ? value.replace(QRegularExpression("[x,]"), "×").replace("-1", "?")
                                 : field == u"dtype" ? value.remove("DT_", Qt::CaseInsensitive)
                                                     : value);
    const std::map<QString, Test> tests{
        {"type", [fits](const Operator& op) { return fits(QString::fromStdString(op.type)); }},
        {"name", [fits](const Operator& op) { return fits(QString::fromStdString(op.name)); }},
        {"dtype", onTensors([fits](const TensorDesc& desc) { return fits(shortDataType(desc)); })},
        {"format", onTensors([fits](const TensorDesc& desc) { return fits(QString::fromStdString(desc.format)); })},
        {"shape", onTensors([fits](const TensorDesc& desc) { return fits(describeShape(desc)); })},
        {"attr", onAttribute(value.toStdString(), "*")},
    };
    if (word.contains(u':') && tests.contains(field)) {
        return tests.at(field);
    }
    if (word.contains(u'=')) {
        return onAttribute(word.section(u'=', 0, 0).toStdString(), word.section(u'=', 1));
    }
    return [isPart = matcherFor(u'*' + word + u'*')](const Operator& op) {
        return isPart(QString::fromStdString(op.name)) || isPart(QString::fromStdString(op.type));
    };
}

} // namespace

NodeQuery::NodeQuery(const QString& text)
{
    std::ranges::transform(QProcess::splitCommand(text), std::back_inserter(m_tests), testFor);
    if (m_tests.empty()) {
        throw Error(Tr::tr("The condition is empty. Try type:Cast, shape:1x3x224x224 or key=value."));
    }
}

bool NodeQuery::matches(const Operator& op) const
{
    return std::ranges::all_of(m_tests, [&](const auto& test) { return test(op); });
}

std::vector<NodeId> NodeQuery::findIn(const Model& model) const
{
    std::vector<NodeId> nodes = allNodes(model);
    std::erase_if(nodes, [&](NodeId node) { return !matches(model.op(node)); });
    return nodes;
}

} // namespace passlens
