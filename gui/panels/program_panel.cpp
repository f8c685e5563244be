#include "gui/panels/program_panel.h"

#include "core/support/tr.h"
#include "gui/scene/theme.h"
#include "gui/session/session.h"
#include "gui/widgets/empty_hint.h"
#include "gui/widgets/plain_text.h"

#include <QHeaderView>

namespace passlens {

class ProgramPanel::Rows : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    /// Returns whether it is another listing than before.
    bool show(std::shared_ptr<const Listing> next)
    {
        if (next == listing) {
            return false;
        }
        beginResetModel();
        listing = std::move(next);
        endResetModel();
        return true;
    }

    int rowCount(const QModelIndex& parent) const override
    {
        return listing && !parent.isValid() ? static_cast<int>(listing->rows.size()) : 0;
    }
    int columnCount(const QModelIndex& parent) const override
    {
        return listing && !parent.isValid() ? static_cast<int>(listing->columns.size()) : 0;
    }

    QVariant headerData(int column, Qt::Orientation /*orientation*/, int role) const override
    {
        return role == Qt::DisplayRole && listing ? listing->columns.value(column) : QVariant();
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        const Listing::Row& row = listing->rows[index.row()];
        if (role == Qt::DisplayRole || role == Qt::ToolTipRole) {
            return role == Qt::DisplayRole ? row.cells[index.column()] : plainToolTip(row.cells[index.column()]);
        }
        if (role == Qt::ForegroundRole) {
            const Theme& theme = Theme::current();
            const QColor colour = row.change == Listing::Row::Added     ? theme.added
                                  : row.change == Listing::Row::Dropped ? theme.removed
                                                                        : theme.text;
            return theme.tint(colour, row.step < position ? 1 : 0.6);
        }
        return {};
    }

    std::shared_ptr<const Listing> listing;
    int position = 0;
};

ProgramPanel::ProgramPanel(Session& session) : m_session(session), m_rows(new Rows(this))
{
    setAccessibleName(Tr::tr("Program"));
    setModel(m_rows);
    setFrameShape(QFrame::NoFrame);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAlternatingRowColors(true);
    showHintWhenEmpty(*this,
                      Tr::tr("Run CopyOutResolve with a coalescing value above 0 to see a leaf in program order."));
    connect(&session, &Session::positionChanged, this, &ProgramPanel::refresh);
    const auto goTo = [this](const QModelIndex& index) {
        const Listing::Row row = m_rows->listing->rows[index.row()];
        m_session.seek(row.step + 1);
        m_session.select(Elements({row.node}));
        m_session.reveal({row.node});
    };
    connect(this, &QTreeView::clicked, this, goTo);
    connect(this, &QTreeView::activated, this, goTo);
}

void ProgramPanel::refresh()
{
    const std::vector<Listing>& listings = m_session.trace().listings;
    const Listing* shown = listings.empty() ? nullptr : &listings.front();
    for (const Listing& listing : listings) {
        shown = listing.graph == m_session.scope().graph ? &listing : shown;
    }
    if (m_rows->show({m_session.cursor().sharedTrace(), shown})) {
        for (int column = 0; column + 1 < header()->count(); ++column) {
            resizeColumnToContents(column);
            setColumnWidth(column, columnWidth(column) + 10); // or the numbers of two columns read as one
        }
    }
    m_rows->position = m_session.cursor().position();
    viewport()->update();
    if (shown) {
        const auto next = std::ranges::lower_bound(shown->rows, m_rows->position, {}, &Listing::Row::step);
        setCurrentIndex(m_rows->index(static_cast<int>(next - shown->rows.begin()) - 1, 0));
    }
}

} // namespace passlens
