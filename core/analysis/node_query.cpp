#include "core/analysis/node_query.h"

#include "core/graph/describe.h"
#include "core/graph/queries.h"
#include "core/support/error.h"
#include "core/support/parallel.h"
#include "core/support/text.h"
#include "core/support/tr.h"

#include <QProcess>
#include <QRegularExpression>

#include <algorithm>
#include <deque>

namespace passlens {
namespace {

using Test = std::function<bool(const Operator&)>;
using TextTest = std::function<bool(const QString&)>;

enum class Extent { Whole, Part };

bool isRegularExpression(const QString& text)
{
    return text.size() > 2 && text.startsWith(u'/') && text.endsWith(u'/');
}

TextTest matcherFor(const QString& text, Extent extent = Extent::Whole)
{
    if (!isRegularExpression(text) && !text.contains(u'*')) { // several times quicker than a pattern
        return [text, extent](const QString& other) {
            return extent == Extent::Part ? other.contains(text, Qt::CaseInsensitive)
                                          : other.compare(text, Qt::CaseInsensitive) == 0;
        };
    }
    const QString wildcard = QRegularExpression::escape(text).replace("\\*", ".*");
    const QRegularExpression pattern(isRegularExpression(text) ? text.mid(1).chopped(1)
                                     : extent == Extent::Part  ? wildcard
                                                               : QRegularExpression::anchoredPattern(wildcard),
                                     QRegularExpression::CaseInsensitiveOption);
    if (!pattern.isValid()) {
        throw Error(
            Tr::tr("%1 is not a regular expression: %2.").arg(printable(text.toStdString()), pattern.errorString()));
    }
    return [pattern](const QString& other) { return pattern.match(other).hasMatch(); };
}

/// Remembers its answers, since a graph has few distinct types, formats and shapes. Each copy has its own memory.
template <typename Key>
auto remembering(std::function<bool(const Key&)> holds)
{
    return [holds = std::move(holds), answers = std::map<Key, bool>()](const Key& key) mutable {
        const auto known = answers.find(key);
        return (known != answers.end() ? known : answers.emplace(key, holds(key)).first)->second;
    };
}

Test onType(const TextTest& fits)
{
    return [holds = remembering<std::string>([fits](const std::string& type) {
                return fits(QString::fromStdString(type));
            })](const Operator& op) mutable { return holds(op.type); };
}

Test onTensors(std::function<bool(const TensorDesc&)> holds)
{
    return [holds = std::move(holds)](const Operator& op) {
        const auto atPort = [&](const Port& port) { return port.desc && holds(*port.desc); };
        return std::ranges::any_of(op.outputs, atPort) || std::ranges::any_of(op.inputs, atPort);
    };
}

template <typename Key>
Test onTensorPart(Key TensorDesc::* part, const TextTest& fits,
                  const std::function<QString(const TensorDesc&)>& describe)
{
    auto holds = remembering<Key>([=](const Key& key) {
        TensorDesc desc;
        desc.*part = key;
        return fits(describe(desc));
    });
    return onTensors([part, holds](const TensorDesc& desc) mutable { return holds(desc.*part); });
}

Test onAttribute(const std::string& key, const std::optional<QString>& value)
{
    constexpr std::size_t mostRemembered = 16;
    auto holds = [key, fits = value ? matcherFor(*value) : TextTest(),
                  recent = std::deque<std::pair<Value, bool>>()](const Attributes& attributes) mutable {
        const Value* found = attributes.find(key);
        if (!found || !fits) {
            return found != nullptr;
        }
        // Neighbouring tensors have few distinct values, and comparing is far quicker than describing.
        if (const auto known = std::ranges::find(recent, *found, &std::pair<Value, bool>::first);
            known != recent.end()) {
            return known->second;
        }
        QString text = describeValue(*found);
        recent.emplace_front(*found, fits(text) || fits(text.remove(u'[').remove(u']').remove(u' ')));
        if (recent.size() > mostRemembered) {
            recent.pop_back();
        }
        return recent.front().second;
    };
    const Test atTensors =
        onTensors([holds](const TensorDesc& desc) mutable { return holds(desc.attributes) || holds(desc.fields); });
    return [=](const Operator& op) mutable { return holds(op.attributes) || holds(op.fields) || atTensors(op); };
}

Test onSize(const QString& relation, std::int64_t bytes)
{
    const std::array accepted{relation.contains(u'<'), relation.contains(u'=') || relation == u":",
                              relation.contains(u'>')};
    return [=](const Operator& op) {
        return std::ranges::any_of(op.outputs, [&](const Port& port) {
            const bool hasShape = port.desc && port.desc->shape && !port.desc->shape->empty();
            const std::optional<std::int64_t> size = hasShape ? port.desc->byteSize() : std::nullopt;
            return size && accepted.at(*size < bytes ? 0 : *size == bytes ? 1 : 2);
        });
    };
}

/// Nothing if there is no such field.
Test onField(const QString& field, QString value)
{
    if (field == u"type") {
        return onType(matcherFor(value));
    }
    if (field == u"name") {
        return [fits = matcherFor(value)](const Operator& op) { return fits(QString::fromStdString(op.name)); };
    }
    if (field == u"dtype") {
        return onTensorPart(&TensorDesc::dataType, matcherFor(value.remove("DT_", Qt::CaseInsensitive)), shortDataType);
    }
    if (field == u"format") {
        return onTensorPart(&TensorDesc::format, matcherFor(value),
                            [](const TensorDesc& desc) { return printable(desc.format); });
    }
    if (field == u"shape") {
        const TextTest fits = matcherFor(
            isRegularExpression(value) ? value : value.replace(u',', u'x').replace(u'×', u'x').replace("-1", "?"));
        return onTensorPart(&TensorDesc::shape, fits,
                            [](const TensorDesc& desc) { return describeShape(desc).replace(u'×', u'x'); });
    }
    return field == u"attr" ? onAttribute(value.toStdString(), std::nullopt) : Test();
}

Test testFor(const QString& word)
{
    static const QRegularExpression size(QStringLiteral("^size([<>]=?|:)(.*)$"));
    if (const QRegularExpressionMatch match = size.match(word); match.hasMatch()) {
        return onSize(match.captured(1), parseBytes(match.captured(2)));
    }
    if (Test test = word.contains(u':') ? onField(word.section(u':', 0, 0), word.section(u':', 1)) : Test()) {
        return test;
    }
    if (word.contains(u'=') && !isRegularExpression(word)) {
        return onAttribute(word.section(u'=', 0, 0).toStdString(), word.section(u'=', 1));
    }
    const TextTest isPart = matcherFor(word, Extent::Part);
    return [isPart, inType = onType(isPart)](const Operator& op) {
        return inType(op) || isPart(QString::fromStdString(op.name));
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

std::vector<int> NodeQuery::findAmong(std::span<const OperatorPtr> ops) const
{
    std::vector<char> isHit(ops.size());
    forEachRun(ops.size(), 5000, [&](std::size_t begin, std::size_t end) {
        const NodeQuery own = *this; // the tests remember their answers
        for (std::size_t index = begin; index < end; ++index) {
            isHit[index] = ops[index] && own.matches(*ops[index]) ? 1 : 0;
        }
    });
    std::vector<int> hits;
    for (int index = 0; index < std::ssize(ops); ++index) {
        if (isHit[index] != 0) {
            hits.push_back(index);
        }
    }
    return hits;
}

std::vector<NodeId> NodeQuery::findIn(const Model& model) const
{
    const std::vector<int> hits = findAmong(presentOperators(model));
    std::vector<NodeId> nodes = allNodes(model);
    std::erase_if(nodes, [&](NodeId node) { return !std::ranges::binary_search(hits, node); });
    return nodes;
}

std::vector<OperatorPtr> presentOperators(const Model& model)
{
    std::vector<OperatorPtr> ops(model.nodeLimit());
    for (NodeId node = 0; node < model.nodeLimit(); ++node) {
        ops[node] = model.node(node).present ? model.node(node).op : nullptr;
    }
    return ops;
}

} // namespace passlens
