#include "gui/window/job_indicator.h"

#include "core/support/tr.h"
#include "gui/widgets/plain_text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace passlens {

JobIndicator::JobIndicator(const BackgroundJob& job, const std::function<void()>& cancel)
{
    QLabel* title = makePlainLabel();
    title->setWordWrap(false);
    auto* bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->setFixedSize(140, 10);
    auto* button = new QToolButton;
    button->setText(Tr::tr("Cancel"));
    button->setMaximumHeight(fontMetrics().height() + 4);
    connect(button, &QToolButton::clicked, this, cancel);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(title);
    layout->addWidget(bar);
    layout->addWidget(button);
    hide();

    m_poll.setInterval(120);
    connect(&m_poll, &QTimer::timeout, this, [this, &job, title, bar] {
        title->setText(job.title());
        bar->setValue(static_cast<int>(100 * job.progress()));
        show();
    });
    connect(&job, &BackgroundJob::runningChanged, this, [this, &job] {
        if (job.isRunning()) {
            m_poll.start();
        } else {
            m_poll.stop();
            hide();
        }
    });
}

} // namespace passlens
