#pragma once

#include "core/passes/ready_pipelines.h"

#include <QScrollArea>

class QComboBox;
class QLabel;
class QToolButton;
class QVBoxLayout;

namespace passlens {

class Session;

/// Which passes run, and their options.
class PipelinePanel : public QScrollArea {
    Q_OBJECT

public:
    explicit PipelinePanel(Session& session);

private:
    QWidget* makeBatchingTools();
    void offerPipelines();
    void choose(int index);
    void refresh();
    void showOptions();

    Session& m_session;
    std::vector<ReadyPipeline> m_ready;
    QComboBox* m_choice;
    QToolButton* m_editPasses;
    QLabel* m_summary;
    QLabel* m_obstacle;
    QWidget* m_swapEditor;
    QLabel* m_sortOrigin;
    QVBoxLayout* m_formPlace;
    QWidget* m_form = nullptr;
    std::vector<std::string> m_formKeys;
};

} // namespace passlens
