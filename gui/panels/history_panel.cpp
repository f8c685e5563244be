#include "gui/panels/history_panel.h"

#include "core/support/text.h"
#include "core/support/tr.h"
#include "gui/session/session.h"
#include "gui/session/stages.h"
#include "gui/widgets/empty_hint.h"
#include "gui/widgets/headed_rows.h"
#include "gui/widgets/plain_text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>

namespace passlens {

HistoryPanel::HistoryPanel(Session& session)
{
    Stages& stages = session.stages();
    auto* condition = new QLineEdit;
    condition->setObjectName(QStringLiteral("firstStageWhere"));
    condition->setAccessibleName(Tr::tr("Find the first stage where a condition holds"));
    condition->setPlaceholderText(Tr::tr("First stage with… type:Cast, key=value"));
    condition->setToolTip(
        plainToolTip(Tr::tr("All words must hold for one node:\ntype:Cast  name:conv1*  dtype:float16  "
                            "format:NC1HWC0\nshape:1x3x224x224  attr:key  key=value")));
    QLabel* title = makeHeading();
    auto* list = new QListWidget;
    list->setAccessibleName(Tr::tr("History"));
    showHeadedRows(*list);
    showHintWhenEmpty(*list, Tr::tr("Right-click a node and choose History, or type a condition above."));
    title->hide();

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->setSpacing(4);
    layout->addWidget(condition);
    layout->addWidget(title);
    layout->addWidget(list, 1);

    connect(condition, &QLineEdit::returnPressed, this,
            [condition, &stages] { stages.isOpen() ? stages.findFirst(condition->text()) : void(); });
    connect(&stages, &Stages::eventsFound, this,
            [=, &stages](const QString& text, const std::vector<HistoryEvent>& events) {
                title->setText(breakable(text));
                title->show();
                list->clear();
                for (const HistoryEvent& event : events) {
                    const Stage& stage = stages.timeline().stages.at(std::min(event.stage, stages.count() - 1));
                    auto* row =
                        new QListWidgetItem(QString::number(stage.number) + "  " + printable(stage.name.toStdString()) +
                                                QChar::LineSeparator + breakable(event.text),
                                            list);
                    row->setData(Qt::UserRole, QPoint(event.stage, event.node));
                }
            });
    const auto goTo = [&stages](const QListWidgetItem* row) {
        const QPoint place = row->data(Qt::UserRole).toPoint();
        stages.goTo(std::min(place.x(), stages.count() - 1), place.y());
    };
    connect(list, &QListWidget::itemClicked, this, goTo);
    connect(list, &QListWidget::itemActivated, this, goTo);
    connect(&session, &Session::documentChanged, this, [=, &session] {
        if (!session.continuation()) {
            title->hide();
            list->clear();
        }
    });
}

} // namespace passlens
