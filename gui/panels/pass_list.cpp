#include "gui/panels/pass_list.h"

#include "core/support/tr.h"
#include "gui/session/session.h"
#include "gui/widgets/empty_hint.h"
#include "gui/widgets/make_action.h"
#include "gui/widgets/plain_text.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QMenu>
#include <QToolButton>

namespace passlens {

PassList::PassList(Session& session) : m_session(session), m_list(new QListWidget)
{
    using Passes = std::vector<std::string>;
    m_list->setAccessibleName(Tr::tr("Passes"));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    showHintWhenEmpty(*m_list, Tr::tr("Add a pass with +."));

    auto* menu = new QMenu(this);
    menu->setToolTipsVisible(true);
    for (const PassInfo& pass : registeredPasses()) {
        QAction* add = menu->addAction(QString::fromStdString(pass.name), this, [this, name = pass.name] {
            change(Tr::tr("Add a pass"), [&](Passes& passes, int /*row*/) {
                passes.push_back(name);
                return static_cast<int>(passes.size()) - 1;
            });
        });
        add->setToolTip(pass.summary);
        connect(&session, &Session::documentChanged, add,
                [add, &session, isPyPto = pass.actsOnPyPto] { add->setEnabled(isPyPto == session.model().isPyPto); });
    }
    const auto mover = [this](int distance) {
        return [this, distance] {
            change(Tr::tr("Move a pass"), [distance](Passes& passes, int row) {
                std::swap(passes[row], passes[row + distance]);
                return row + distance;
            });
        };
    };
    QAction* add = makeAction(this, "add", Tr::tr("Add a pass"), {}, [] {});
    QAction* up = makeAction(this, "up", Tr::tr("Run earlier"), {}, mover(-1));
    QAction* down = makeAction(this, "down", Tr::tr("Run later"), {}, mover(1));
    QAction* remove = makeAction(this, "remove", Tr::tr("Remove the pass"), {}, [this] {
        change(Tr::tr("Remove a pass"), [](Passes& passes, int row) {
            return static_cast<int>(passes.erase(passes.begin() + row) - passes.begin());
        });
    });

    auto* layout = new QHBoxLayout(this);
    auto* buttons = new QVBoxLayout;
    layout->setContentsMargins({});
    layout->setSpacing(2);
    buttons->setSpacing(0);
    layout->addWidget(m_list, 1);
    layout->addLayout(buttons);
    for (QAction* action : {add, up, down, remove}) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setObjectName(action->objectName());
        button->setAutoRaise(true);
        if (action == add) {
            button->setMenu(menu);
            button->setPopupMode(QToolButton::InstantPopup);
        }
        buttons->addWidget(button);
    }
    const auto enable = [=, this] {
        const int row = m_list->currentRow();
        up->setEnabled(row > 0);
        down->setEnabled(row >= 0 && row + 1 < m_list->count());
        remove->setEnabled(row >= 0);
    };
    connect(m_list, &QListWidget::currentRowChanged, this, enable);
    connect(&session, &Session::pipelineChanged, this, &PassList::refresh);
    connect(&session, &Session::pipelineChanged, this, enable);
}

void PassList::change(const QString& description, const std::function<int(std::vector<std::string>&, int)>& edit)
{
    Pipeline pipeline = m_session.pipeline();
    const int row = edit(pipeline.passes, m_list->currentRow());
    m_session.editPipeline(std::move(pipeline), description);
    m_list->setCurrentRow(std::min(row, m_list->count() - 1));
}

void PassList::refresh()
{
    m_list->clear();
    for (const std::string& name : m_session.pipeline().passes) {
        (new QListWidgetItem(QString::fromStdString(name), m_list))->setToolTip(passNamed(name).summary);
    }
}

} // namespace passlens
