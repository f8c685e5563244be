#pragma once

#include <QWidget>

namespace passlens {

class Session;

/// The life of one node, or the first stage where a condition holds. Each entry leads to its stage.
class HistoryPanel : public QWidget {
    Q_OBJECT

public:
    explicit HistoryPanel(Session& session);
};

} // namespace passlens
