#include "gui/panels/search_panel.h"

#include "core/graph/describe.h"
#include "core/support/text.h"
#include "core/support/tr.h"
#include "gui/session/navigator.h"
#include "gui/session/search.h"
#include "gui/session/session.h"
#include "gui/widgets/empty_hint.h"
#include "gui/widgets/plain_text.h"

#include <QHeaderView>
#include <QLabel>

namespace passlens {
namespace {

/// A view lays out every row that it is given. The rest are reached with F3.
constexpr std::size_t mostRows = 2000;

class HitModel : public QAbstractTableModel {
public:
    HitModel(Session& session, QObject* parent) : QAbstractTableModel(parent), m_session(session) {}

    void refresh()
    {
        beginResetModel();
        const std::vector<NodeId>& all = m_session.search().hits().nodes();
        hits.assign(all.begin(), all.begin() + static_cast<int>(std::min(mostRows, all.size())));
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(hits.size());
    }
    int columnCount(const QModelIndex& /*parent*/) const override { return 2; }

    QVariant data(const QModelIndex& index, int role) const override
    {
        const Model& model = m_session.model();
        const NodeId node = hits[index.row()];
        if (role == Qt::ToolTipRole) {
            return plainToolTip(nameOf(model, node) + u'\n' + titleOf(model.op(node)) + u'\n' +
                                Tr::tr("in %1").arg(printable(model.graph(model.node(node).graph).header.name)));
        }
        return role != Qt::DisplayRole ? QVariant()
               : index.column() == 0   ? nameOf(model, node)
                                       : titleOf(model.op(node));
    }

    std::vector<NodeId> hits;

private:
    Session& m_session;
};

} // namespace

SearchPanel::SearchPanel(Session& session)
{
    auto* rows = new HitModel(session, this);
    setAccessibleName(Tr::tr("Search results"));
    setModel(rows);
    setFrameShape(QFrame::NoFrame);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setTextElideMode(Qt::ElideLeft);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->resizeSection(1, fontMetrics().horizontalAdvance(QStringLiteral("SoftmaxGrad")) + 8);
    const QString help = Tr::tr("Type in the search field: part of a name or type, /a regular expression/, type:Conv*, "
                                "dtype:float16, shape:8x*, size>64MiB, attr:key or key=value.");
    QLabel* hint = showHintWhenEmpty(*this, help);

    const Search& search = session.search();
    connect(&search, &Search::changed, this, [=, &search] {
        rows->refresh();
        hint->setText(!search.fault().isEmpty() ? search.fault()
                      : search.text().isEmpty() ? help
                                                : Tr::tr("No node matches.") + u'\n' + help);
    });
    connect(selectionModel(), &QItemSelectionModel::currentChanged, this, [rows, &session](const QModelIndex& index) {
        if (index.isValid() && index.row() != session.search().currentHit()) {
            session.navigator().jumpTo(rows->hits[index.row()]);
        }
    });
    connect(&session, &Session::selectionChanged, this,
            [this, rows, &search] { setCurrentIndex(rows->index(search.currentHit(), 0)); });
}

} // namespace passlens
