#pragma once

#include <QScrollArea>

namespace passlens {

class Session;

/// What the passes are given: the picks and the options.
class PipelinePanel : public QScrollArea {
    Q_OBJECT

public:
    explicit PipelinePanel(Session& session);
};

} // namespace passlens
