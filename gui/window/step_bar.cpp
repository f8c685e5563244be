#include "gui/window/step_bar.h"

#include "core/support/text.h"
#include "core/support/tr.h"
#include "gui/session/session.h"
#include "gui/session/stages.h"
#include "gui/widgets/plain_text.h"
#include "gui/widgets/rule_viewer.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSlider>
#include <QToolButton>

namespace passlens {

StepBar::StepBar(Session& session, const QList<QAction*>& stepActions)
    : m_session(session), m_slider(new QSlider(Qt::Horizontal)), m_count(new QLabel), m_rule(makeHeading()),
      m_sentence(makePlainLabel())
{
    auto* controls = new QHBoxLayout;
    controls->setSpacing(0);
    for (QAction* action : stepActions) {
        if (action->icon().isNull()) {
            continue;
        }
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        button->setFocusPolicy(Qt::NoFocus);
        button->setIconSize({20, 20});
        controls->addWidget(button);
    }
    controls->addSpacing(10);
    controls->addWidget(m_slider, 1);
    controls->addSpacing(10);
    controls->addWidget(m_count);
    m_slider->setAccessibleName(Tr::tr("Step"));
    m_slider->setPageStep(5);
    m_count->setAlignment(Qt::AlignRight | Qt::AlignVCenter);

    // A fixed height, or the canvas would jump with the length of each sentence.
    m_sentence->setFixedHeight(3 * fontMetrics().lineSpacing());
    m_sentence->setAlignment(Qt::AlignTop);
    m_sentence->setObjectName(QStringLiteral("stepSentence"));
    m_rule->setAlignment(Qt::AlignTop);
    m_rule->setObjectName(QStringLiteral("stepRule"));
    m_rule->setTextFormat(Qt::RichText);
    m_rule->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    m_rule->setToolTip(Tr::tr("Show the rule"));
    m_rule->setAccessibleName(m_rule->toolTip());
    connect(m_rule, &QLabel::linkActivated, this, [this] {
        const Step& step = *m_session.cursor().currentStep();
        showRule(*this, m_session.trace().passOf(step).name, step.rule);
    });
    m_rule->setFixedWidth(fontMetrics().horizontalAdvance(QStringLiteral("MMMM")));
    auto* explanation = new QHBoxLayout;
    explanation->setContentsMargins(6, 0, 0, 0);
    explanation->addWidget(m_rule);
    explanation->addWidget(m_sentence, 1);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 4, 10, 2);
    layout->setSpacing(4);
    layout->addLayout(controls);
    layout->addLayout(explanation);

    connect(m_slider, &QSlider::valueChanged, &session, [&session](int value) {
        session.stages().takeTheStepControls() ? session.stages().goTo(value) : session.seek(value);
    });
    connect(&session.stages(), &Stages::changed, this,
            [this] { m_session.stages().takeTheStepControls() ? refresh() : void(); });
    connect(&session, &Session::positionChanged, this, &StepBar::refresh);
}

void StepBar::showStage()
{
    const Stages& stages = m_session.stages();
    const QSignalBlocker blocker(m_slider);
    m_slider->setRange(0, stages.count() - 1);
    m_slider->setValue(stages.current());
    m_slider->setEnabled(stages.count() > 1);
    m_count->setText(Tr::tr("Stage %1 of %2").arg(stages.current() + 1).arg(stages.count()));
    m_rule->hide();
    const QString changes = m_session.showsOverlay()
                                ? m_session.trace().steps.front().text
                                : Tr::tr("Press the period key to go to the next stage that changes something.");
    m_sentence->setText(printable(m_session.document().title().toStdString()) + u'\n' + changes);
    m_sentence->setToolTip({});
}

void StepBar::refresh()
{
    if (m_session.stages().takeTheStepControls()) {
        showStage();
        return;
    }
    const Cursor& cursor = m_session.cursor();
    const int count = cursor.trace().stepCount();
    const QSignalBlocker blocker(m_slider);
    m_slider->setRange(0, count);
    m_slider->setValue(cursor.position());
    m_slider->setEnabled(count > 0);
    const QString pattern = Tr::tr("Step %1 of %2");
    m_count->setText(count == 0 ? QString() : pattern.arg(cursor.position()).arg(count));
    m_count->setMinimumWidth(fontMetrics().horizontalAdvance(pattern.arg(count).arg(count)));

    const Step* step = cursor.currentStep();
    m_rule->setText(step ? QStringLiteral("<a href='rule'>%1</a>").arg(QString::fromStdString(step->rule)) : QString());
    m_rule->setVisible(step && !m_session.showsOverlay());
    m_sentence->setText(
        step ? step->text
        : count > 0
            ? Tr::tr("This is the graph before the run. Press the period key to take a step, or End to see the result.")
            : Tr::tr("Nothing to step through yet. Choose a pipeline, or right-click an edge or a node."));
    m_sentence->setToolTip(step ? plainToolTip(step->text) : QString());
}

} // namespace passlens
