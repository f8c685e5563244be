#pragma once

#include <QPlainTextEdit>

#include <memory>

namespace passlens {

/// What spdlog's default logger writes, from any thread.
class LogPanel : public QPlainTextEdit {
    Q_OBJECT

public:
    /// No other thread may be logging yet.
    LogPanel();
    ~LogPanel() override;

private:
    class Sink;
    std::shared_ptr<Sink> m_sink;
};

} // namespace passlens
