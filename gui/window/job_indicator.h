#pragma once

#include "gui/session/background_job.h"

#include <QTimer>
#include <QWidget>

namespace passlens {

/// The progress of a job, with a button to cancel it. Work that ends at once never shows it.
class JobIndicator : public QWidget {
    Q_OBJECT

public:
    JobIndicator(const BackgroundJob& job, const std::function<void()>& cancel);

private:
    QTimer m_poll;
};

} // namespace passlens
