#pragma once

#include "core/graph/finding.h"

#include <QAbstractListModel>

namespace passlens {

class Session;

/// The findings of the run and of the file, the gravest first. A large plan has thousands, so none is copied.
class FindingModel : public QAbstractListModel {
    Q_OBJECT

public:
    FindingModel(const Session& session, QObject* parent);

    const Finding& findingAt(const QModelIndex& index) const { return *m_rows.at(index.row()); }
    /// Of warnings and errors.
    int seriousCount() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    void refresh(const Session& session);

    /// The trace and the document, which hold the findings.
    std::array<std::shared_ptr<const void>, 2> m_owners;
    Finding m_refusal;
    std::vector<const Finding*> m_rows;
};

} // namespace passlens
