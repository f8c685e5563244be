#pragma once

#include <QTreeView>

namespace passlens {

class Session;

/// The hits of the search. Choosing one goes there.
class SearchPanel : public QTreeView {
    Q_OBJECT

public:
    explicit SearchPanel(Session& session);
};

} // namespace passlens
