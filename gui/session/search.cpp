#include "gui/session/search.h"

#include "core/analysis/node_query.h"
#include "core/support/error.h"
#include "gui/session/navigator.h"
#include "gui/session/session.h"

namespace passlens {

Search::Search(Session& session) : m_session(session)
{
    connect(&session, &Session::traceChanged, this, [this] { adopt({}, m_fault); });
    connect(&session, &Session::positionChanged, this, [this] {
        discardInBackground(std::exchange(m_operators, nullptr));
        run();
    });
}

void Search::setText(const QString& text)
{
    m_text = text;
    m_pendingMove.reset();
    run();
}

int Search::currentHit() const
{
    const std::vector<NodeId>& selected = m_session.selection().nodes();
    return selected.size() == 1 && m_hits.hasNode(selected.front())
               ? static_cast<int>(std::ranges::lower_bound(m_hits.nodes(), selected.front()) - m_hits.nodes().begin())
               : none;
}

void Search::goToNext(Direction direction)
{
    const auto count = static_cast<int>(m_hits.nodes().size());
    if (isBusy()) {
        m_pendingMove = direction;
    } else if (count > 0) {
        const int next = direction == Direction::Forward ? currentHit() + 1 : std::max(0, currentHit()) + count - 1;
        m_session.navigator().jumpTo(m_hits.nodes()[next % count]);
    }
}

void Search::run()
{
    if (m_text.trimmed().isEmpty() || !m_session.isOpen()) {
        m_job.cancel();
        adopt({}, {});
        return;
    }
    if (!m_operators) {
        m_operators = std::make_shared<const std::vector<OperatorPtr>>(presentOperators(m_session.model()));
    }
    m_job.start({}, [this, text = m_text, operators = m_operators](const JobControl& /*control*/, const auto& post) {
        Elements hits;
        QString fault;
        try {
            hits = Elements(NodeQuery(text).findAmong(*operators));
        } catch (const Error& error) {
            fault = error.message();
        }
        post([this, hits, fault] {
            m_job.cancel();
            adopt(hits, fault);
            if (const std::optional<Direction> direction = std::exchange(m_pendingMove, std::nullopt)) {
                goToNext(*direction);
            }
        });
    });
}

void Search::adopt(Elements hits, QString fault)
{
    if (hits != m_hits || fault != m_fault || m_hits.empty()) {
        m_hits = std::move(hits);
        m_fault = std::move(fault);
        emit changed();
    }
}

} // namespace passlens
