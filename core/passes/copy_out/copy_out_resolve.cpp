#include "core/graph/describe.h"
#include "core/graph/pypto_terms.h"
#include "core/passes/copy_out/copy_out_defects.h"
#include "core/passes/copy_out/leaves.h"
#include "core/passes/passes.h"
#include "core/support/text.h"
#include "core/support/tr.h"

#include <deque>

namespace passlens {
namespace {

constexpr int callDistance = 5;
/// Call number 1, above the 16 bits of its argument.
constexpr std::int64_t resolveCall = 1 << 16;

class LeafResolver {
public:
    LeafResolver(Rewriter& rewriter, GraphId leaf, std::int64_t coalescing)
        : m_rewriter(rewriter), m_model(rewriter.model()), m_leaf(leaf), m_coalescing(coalescing),
          m_operations(operationsOf(m_model, leaf)),
          m_outcasts(integersOf(m_model.graph(leaf).header.attributes.find("outcasts")))
    {
    }

    /// Returns the outcast's last writer if C13 fails, and otherwise `none`.
    NodeId run()
    {
        m_rewriter.beginItem(printable(m_model.graph(m_leaf).header.name));
        m_rewriter.clearNotes(Tr::tr("Pending calls"));
        m_rewriter.clearNotes(Tr::tr("Counters"));
        findFinalCopyOuts();
        for (const NodeId node : m_operations) {
            visit(node);
        }
        dropTail();
        m_rewriter.addListing(
            {m_leaf, {Tr::tr("Operation"), Tr::tr("Due in"), Tr::tr("Window"), Tr::tr("Event")}, std::move(m_rows)});
        recordResults();
        return unfilledOutcast();
    }

    Record result() const
    {
        Record record;
        record.members.set("name", {m_model.graph(m_leaf).header.name});
        record.members.set("order", listOf(ListKind::Text, operationsOf(m_model, m_leaf), [this](NodeId node) {
                               const auto* magic = m_model.op(node).attributes.get<std::int64_t>("opmagic");
                               const auto call = m_counterOfCall.find(node);
                               return call != m_counterOfCall.end() ? "call#" + std::to_string(call->second)
                                      : magic                       ? std::to_string(*magic)
                                                                    : m_model.op(node).name;
                           }));
        record.members.set("counters", integerList(m_counters));
        record.members.set("resolve_size", {m_size});
        return record;
    }

private:
    struct Call {
        NodeId copyOut;
        std::int64_t counter;
        std::int64_t magic;
        int countdown = callDistance;
    };

    // C2 to C4
    void findFinalCopyOuts()
    {
        for (std::size_t index = 0; index < m_outcasts.size(); ++index) {
            m_indexOf.emplace(m_outcasts[index], index);
        }
        const auto* seed = m_model.graph(m_leaf).header.attributes.get<std::int64_t>("_opseed");
        std::map<std::size_t, NodeId> lastWriter;
        for (const NodeId node : m_operations) {
            const Operator& op = m_model.op(node);
            const auto* magic = op.attributes.get<std::int64_t>("opmagic");
            m_nextMagic = seed ? *seed : std::max(m_nextMagic, magic ? *magic + 1 : 0);
            m_isCube = m_isCube || op.attributes.isTrue("IS_CUBE") || op.type == "L1_COPY_IN_CONV" ||
                       (op.type.starts_with("A_MUL") && !op.attributes.find("IS_CUBE"));
            if (const auto index = m_indexOf.find(pypto::magicOf(op.output(0)));
                index != m_indexOf.end() && isCopyOut(op)) {
                lastWriter[index->second] = node;
            }
        }
        std::vector<NodeId> finals;
        for (const auto& [index, node] : lastWriter) {
            m_outcastOf[node] = index;
            finals.push_back(node);
        }
        m_counters.assign(m_outcasts.size(), -1);
        reportLeafDefects(m_rewriter, m_leaf, m_operations);
        m_rewriter.step(
            "C4",
            finals.empty()
                ? Tr::tr("No copy-out writes an outcast of this leaf.")
                : Tr::tr("These are the last copy-outs of their outcasts: %1.").arg(namesOf(m_model, finals)),
            finals.empty() && !m_operations.empty() ? std::vector{m_operations.front()} : finals);
    }

    // C5 to C10
    void visit(NodeId node)
    {
        const int firstStep = m_rewriter.nextStep();
        QStringList events;
        if (m_outcastOf.contains(node)) {
            events += Tr::tr("call #%1 starts").arg(m_size);
            startCall(node);
        }
        QStringList countdowns;
        for (Call& call : m_pending) {
            countdowns += QStringLiteral("#%1:%2").arg(call.counter).arg(--call.countdown);
            m_rewriter.note(Tr::tr("Pending calls"), callName(call),
                            call.countdown == 0 ? QString() : Tr::tr("due in %1").arg(call.countdown), call.copyOut);
        }
        m_window = std::max<std::int64_t>(0, m_window - 1);
        NodeId kept = none;
        const bool isDue = !m_pending.empty() && m_pending.front().countdown == 0;
        const bool isCoalesced = isDue && m_window > 0;
        if (isDue) {
            events += isCoalesced ? Tr::tr("%1 coalesced").arg(callName(m_pending.front()))
                                  : Tr::tr("%1 due").arg(callName(m_pending.front()));
            kept = isCoalesced ? coalesce(m_pending.front(), node) : keep(m_pending.front(), node);
            m_pending.pop_front();
        } else if (!m_pending.empty()) {
            noteWindow();
            m_rewriter.step("C8",
                            Tr::tr("After %1, %2 falls due in %n operation(s).", nullptr, m_pending.front().countdown)
                                .arg(describe(node), callName(m_pending.front())),
                            {node});
        }
        const QString window = m_window > 0 ? QString::number(m_window) : QString();
        m_rows.push_back(
            {node,
             firstStep,
             {describe(node), countdowns.join(u' '), kept == none ? window : QString(), events.join(u", ")},
             isCoalesced ? Listing::Row::Dropped : Listing::Row::Plain});
        if (kept != none) {
            m_rows.push_back({kept,
                              m_rewriter.nextStep() - 1,
                              {describe(kept), {}, window, Tr::tr("call #%1 kept").arg(m_counterOfCall.at(kept))},
                              Listing::Row::Added});
        }
    }

    // C5, C6
    void startCall(NodeId copyOut)
    {
        const std::size_t index = m_outcastOf.at(copyOut);
        const Call& call = m_pending.emplace_back(Call{copyOut, m_counters[index] = m_size++, m_nextMagic++});
        const auto* old = m_model.op(copyOut).attributes.get<List>("comments");
        List comments = old ? *old : List{ListKind::Text};
        comments.items.push_back(comment("copyout", call));
        m_rewriter.setAttribute(copyOut, "comments", {std::move(comments)});
        m_rewriter.note(Tr::tr("Counters"), Tr::tr("Outcast %1").arg(index), QString::number(call.counter), copyOut);
        if (call.counter == resolveCall) {
            m_rewriter.report(
                "Q8", Finding::Severity::Error,
                Tr::tr("Counter %1 no longer fits into 16 bits, and spills into the call's number. Split the leaf.")
                    .arg(call.counter),
                {copyOut});
        }
        m_rewriter.step("C5",
                        Tr::tr("%1 is the last copy-out of outcast %2, and gets counter %3.")
                            .arg(describe(copyOut), QString::number(index), QString::number(call.counter)),
                        {copyOut});
        m_rewriter.note(Tr::tr("Pending calls"), callName(call), Tr::tr("due in %1").arg(call.countdown), copyOut);
        m_rewriter.step(
            "C6",
            Tr::tr("Call #%1 will tell the scheduler that this outcast is written. It waits for five operations, "
                   "counting the copy-out.")
                .arg(call.counter),
            {copyOut});
    }

    // C7, C9
    NodeId keep(const Call& call, NodeId after)
    {
        Operator op{.name = std::to_string(call.magic),
                    .type = m_isCube ? "AICPU_CALL_AIC" : "AICPU_CALL_AIV",
                    .inputs = {m_model.op(call.copyOut).output(0)}};
        op.attributes.set("opmagic", {call.magic});
        op.attributes.set("AICPU_CALL", {resolveCall + call.counter});
        op.attributes.set("comments", {List{ListKind::Text, {comment("aicpuCall", call)}}});
        if (const Value* subgraph = m_model.op(m_operations.front()).attributes.find("subgraphid")) {
            op.attributes.set("subgraphid", *subgraph);
        }
        const NodeId node = m_rewriter.insertNode(after, std::move(op));
        m_rewriter.addEdge({call.copyOut, 0}, {node, 0});
        m_counterOfCall[node] = call.counter;
        m_window = m_coalescing;
        m_lastKept = node;
        noteWindow();
        m_rewriter.step("C9",
                        Tr::tr("No window is open, so %1 is kept after %2, and opens a window of %3.")
                            .arg(callName(call), describe(after), QString::number(m_window)),
                        {node, after});
        return node;
    }

    // C10
    NodeId coalesce(const Call& call, NodeId at)
    {
        if (!std::exchange(m_hasCoalesced, true)) {
            m_rewriter.report("Q5", Finding::Severity::Note,
                              Tr::tr("The option's help text speaks of merging copies, but %1 stays as it is. Only its "
                                     "notification is dropped.")
                                  .arg(describe(call.copyOut)),
                              {call.copyOut});
        }
        noteWindow();
        m_rewriter.step("C10",
                        Tr::tr("After %2, %1 falls due while the window is still open for %3 more, so it is dropped. "
                               "Its consumers wait for the next call.")
                            .arg(callName(call), describe(at), QString::number(m_window)),
                        {at, call.copyOut, m_lastKept});
        return none;
    }

    // C11
    void dropTail()
    {
        for (const Call& call : m_pending) {
            if (m_size == 1 && call.copyOut == m_operations.back()) {
                m_rewriter.report("Q4", Finding::Severity::Note,
                                  Tr::tr("%1 ends on its only copy-out, so it gets no call at any coalescing value.")
                                      .arg(printable(m_model.graph(m_leaf).header.name)),
                                  {call.copyOut});
            }
            m_rows.push_back({call.copyOut,
                              m_rewriter.nextStep(),
                              {Tr::tr("(end)"),
                               QStringLiteral("#%1:%2").arg(call.counter).arg(call.countdown),
                               {},
                               Tr::tr("%1 dropped").arg(callName(call))},
                              Listing::Row::Dropped});
            m_rewriter.note(Tr::tr("Pending calls"), callName(call), {});
            m_rewriter.step(
                "C11",
                Tr::tr(
                    "The leaf ends before %1 falls due, so it is dropped. The end of the task releases its consumers.")
                    .arg(callName(call)),
                {call.copyOut});
        }
    }

    // C12
    void recordResults()
    {
        m_rewriter.setGraphAttribute(m_leaf, "outcastCopyOutResolveCounterList", integerList(m_counters));
        m_rewriter.setGraphAttribute(m_leaf, "copyOutResolveSize", Value{m_size});
        if (m_size > 0) {
            m_rewriter.setGraphAttribute(m_leaf, "_opseed", Value{m_nextMagic});
        }
        m_rewriter.step("C12", Tr::tr("The leaf records the counters %1 and the resolve size %2. Calls kept: %3.")
                                   .arg(describeValue(integerList(m_counters)), QString::number(m_size),
                                        QString::number(m_counterOfCall.size())));
    }

    // C13
    NodeId unfilledOutcast() const
    {
        for (const NodeId node : m_operations) {
            const Operator& op = m_model.op(node);
            if (isCopyOut(op) && std::ranges::any_of(op.outputs, [this](const Port& port) {
                    const auto index = m_indexOf.find(pypto::magicOf(port));
                    return index != m_indexOf.end() && m_counters[index->second] == -1;
                })) {
                return node;
            }
        }
        return none;
    }

    Value comment(const std::string& kind, const Call& call) const
    {
        return {kind + ": outcast=" + std::to_string(m_outcastOf.at(call.copyOut)) +
                " copy_out_resolve_counter=" + std::to_string(call.counter)};
    }

    void noteWindow()
    {
        m_rewriter.note(Tr::tr("Counters"), Tr::tr("Window"),
                        m_window > 0 ? QString::number(m_window) : Tr::tr("closed"));
    }
    QString describe(NodeId node) const { return titleOf(m_model.op(node)) + u' ' + nameOf(m_model, node); }
    static QString callName(const Call& call) { return Tr::tr("call #%1").arg(call.counter); }

    Rewriter& m_rewriter;
    const Model& m_model;
    GraphId m_leaf;
    std::int64_t m_coalescing;
    std::vector<NodeId> m_operations;
    std::vector<std::int64_t> m_outcasts;
    /// The lowest index of each outcast's magic.
    std::map<std::optional<std::int64_t>, std::size_t> m_indexOf;
    /// For each final copy-out.
    std::unordered_map<NodeId, std::size_t> m_outcastOf;
    std::unordered_map<NodeId, std::int64_t> m_counterOfCall;
    std::vector<std::int64_t> m_counters;
    std::deque<Call> m_pending;
    std::vector<Listing::Row> m_rows;
    std::int64_t m_size = 0;
    std::int64_t m_window = 0;
    std::int64_t m_nextMagic = 0;
    NodeId m_lastKept = none;
    bool m_isCube = false;
    bool m_hasCoalesced = false;
};

// C1
std::int64_t readCoalescing(Rewriter& rewriter, const Options& options)
{
    std::optional<std::int64_t> coalescing;
    try {
        coalescing = options.integer(coalescingOption, 0, largestCoalescing);
    } catch (const OptionError& error) {
        rewriter.refuse("C1", error);
    }
    if (!coalescing) {
        rewriter.report(
            "Q2", Finding::Severity::Note,
            Tr::tr("PyPTO's dumps do not record %1. Set it to the value of your compile.").arg(coalescingOption), {});
    }
    if (coalescing.value_or(0) == 0) {
        rewriter.report("Q1", Finding::Severity::Note,
                        Tr::tr("The coalescing value is 0 by default, which turns the pass off. Set it to 1 or more."),
                        {});
    }
    rewriter.step("C1",
                  coalescing > 0
                      ? Tr::tr("The coalescing value is %1, so kept calls will be at least that many operations apart.")
                            .arg(*coalescing)
                      : Tr::tr("The coalescing value is 0, so the pass does nothing."));
    return coalescing.value_or(0);
}

} // namespace

void runCopyOutResolve(Rewriter& rewriter, GraphId /*graph*/, const Options& options)
{
    rewriter.beginItem(Tr::tr("Read the option"));
    const std::int64_t coalescing = readCoalescing(rewriter, options);
    const std::vector<GraphId> leaves = leavesOf(rewriter.model());
    if (coalescing > 0) {
        rewriter.step("C2", Tr::tr("The file has %n leaf function(s), and each is handled by itself.", nullptr,
                                   static_cast<int>(leaves.size())));
    }
    List results{ListKind::Record};
    NodeId unfilled = none;
    for (auto leaf = leaves.begin(); leaf != leaves.end() && unfilled == none; ++leaf) {
        LeafResolver resolver(rewriter, *leaf, coalescing);
        unfilled = coalescing > 0 ? resolver.run() : none;
        results.items.push_back({resolver.result()});
    }
    rewriter.setResult("leaves", {std::move(results)});
    if (unfilled != none) {
        rewriter.refuse("C13",
                        Tr::tr("%1 writes an outcast as a later output, and no copy-out has it as its first. PyPTO "
                               "aborts with FUNCTION_GRAPH_STRUCTURE.")
                            .arg(nameOf(rewriter.model(), unfilled)),
                        {unfilled});
    }
}

} // namespace passlens
