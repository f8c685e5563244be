#include "gui/panels/log_panel.h"

#include "core/support/tr.h"

#include <QFontDatabase>
#include <spdlog/sinks/base_sink.h>
#include <spdlog/spdlog.h>

namespace passlens {

class LogPanel::Sink : public spdlog::sinks::base_sink<std::mutex> {
public:
    /// A logger's list of sinks is not thread-safe, so the sink stays in it and only lets go of the panel.
    void attach(LogPanel* panel)
    {
        const std::scoped_lock lock(mutex_);
        m_panel = panel;
    }

protected:
    void sink_it_(const spdlog::details::log_msg& message) override
    {
        if (m_panel) {
            spdlog::memory_buf_t buffer;
            formatter_->format(message, buffer);
            const QString line = QString::fromUtf8(buffer.data(), static_cast<qsizetype>(buffer.size())).trimmed();
            QMetaObject::invokeMethod(
                m_panel, [panel = m_panel, line] { panel->appendPlainText(line); }, Qt::QueuedConnection);
        }
    }

    void flush_() override {}

private:
    LogPanel* m_panel = nullptr;
};

LogPanel::LogPanel() : m_sink(std::make_shared<Sink>())
{
    setAccessibleName(Tr::tr("Log"));
    setFrameShape(QFrame::NoFrame);
    setReadOnly(true);
    setMaximumBlockCount(5000);
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_sink->set_pattern("%T %-7l %v");
    m_sink->attach(this);
    spdlog::default_logger()->sinks().push_back(m_sink);
}

LogPanel::~LogPanel()
{
    m_sink->attach(nullptr);
}

} // namespace passlens
