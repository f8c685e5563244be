#include "gui/window/workspace_actions.h"

#include "core/support/error.h"
#include "core/support/tr.h"
#include "gui/session/notes.h"
#include "gui/session/samples.h"
#include "gui/session/session.h"
#include "gui/session/workspace_keeper.h"
#include "gui/widgets/make_action.h"
#include "gui/widgets/plain_text.h"

#include <QFileDialog>
#include <QInputDialog>
#include <QMenu>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QSettings>

namespace passlens {
namespace {

constexpr const char* recentKey = "recent";
constexpr int mostRecent = 10;

} // namespace

WorkspaceActions::WorkspaceActions(Session& session, QWidget& window)
    : save(
          makeAction(this, nullptr, Tr::tr("Save &Workspace"), QKeySequence::Save, [this] { saveThen(false, [] {}); })),
      saveAs(makeAction(this, nullptr, Tr::tr("Save Workspace &As…"), Qt::CTRL | Qt::ALT | Qt::Key_S,
                        [this] { saveThen(true, [] {}); })),
      recover(
          makeAction(this, nullptr, Tr::tr("Reco&ver Unsaved Work"), {},
                     [this] { askBefore([this] { m_session.keeper().recover(WorkspaceKeeper::abandonedCopy()); }); })),
      editNote(makeAction(this, nullptr, Tr::tr("N&ote…"), Qt::Key_N, [this] { askForNote(); })),
      recentMenu(new QMenu(Tr::tr("Open Recen&t"), &window)), m_session(session), m_window(window)
{
    const WorkspaceKeeper& keeper = session.keeper();
    connect(&keeper, &WorkspaceKeeper::used, this, &WorkspaceActions::remember);
    connect(&keeper, &WorkspaceKeeper::changed, this, &WorkspaceActions::refresh);
    connect(&session, &Session::selectionChanged, this, &WorkspaceActions::refresh);
    connect(recentMenu, &QMenu::aboutToShow, this, &WorkspaceActions::listRecent);
    recover->setEnabled(!WorkspaceKeeper::abandonedCopy().isEmpty());
    connect(&keeper, &WorkspaceKeeper::changed, this,
            [this] { recover->setEnabled(recover->isEnabled() && !WorkspaceKeeper::abandonedCopy().isEmpty()); });
    listRecent();
    refresh();
}

void WorkspaceActions::askBefore(const std::function<void()>& proceed)
{
    if (!m_session.keeper().hasUnsavedWork()) {
        proceed();
        return;
    }
    auto* box = new QMessageBox(QMessageBox::Warning, Tr::tr("Unsaved Work"),
                                Tr::tr("Save the picks, options, breakpoints and notes as a workspace?"),
                                QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &m_window);
    box->setAttribute(Qt::WA_DeleteOnClose);
    connect(box, &QDialog::finished, this, [this, proceed](int answer) {
        if (answer == QMessageBox::Save) {
            saveThen(false, proceed);
        } else if (answer == QMessageBox::Discard) {
            proceed();
        }
    });
    box->open();
}

void WorkspaceActions::open(const QString& path, const Pipeline& pipeline)
{
    askBefore([=, this] { m_session.keeper().open(path, pipeline); });
}

void WorkspaceActions::saveThen(bool asksForPath, const std::function<void()>& proceed)
{
    const auto saveTo = [this, proceed](const QString& path) {
        try {
            m_session.keeper().save(isWorkspacePath(path) ? path : path + workspaceSuffix);
            proceed();
        } catch (const Error& error) {
            emit m_session.failed(error.message());
        }
    };
    const QString path = m_session.keeper().path();
    if (!asksForPath && !path.isEmpty()) {
        saveTo(path);
        return;
    }
    const QFileInfo input(m_session.document().path);
    auto* dialog = new QFileDialog(&m_window, Tr::tr("Save the Workspace"),
                                   isSample(input.filePath()) ? QDir::currentPath() : input.absolutePath(),
                                   Tr::tr("PassLens workspace (*.passlens)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(workspaceSuffix);
    dialog->selectFile(path.isEmpty() ? input.completeBaseName() + workspaceSuffix : path);
    connect(dialog, &QFileDialog::fileSelected, this, saveTo);
    dialog->open();
}

void WorkspaceActions::askForNote()
{
    const NodeId node = m_session.selection().nodes().front();
    auto* dialog = new QInputDialog(&m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Note"));
    dialog->setLabelText(Tr::tr("A note on this node, which is saved with the workspace:"));
    dialog->setOption(QInputDialog::UsePlainTextEditForTextInput);
    dialog->setTextValue(m_session.notes().of(node));
    dialog->findChild<QPlainTextEdit*>()->setTabChangesFocus(true);
    dialog->addAction(QString(), Qt::CTRL | Qt::Key_Return, dialog, &QDialog::accept);
    const auto key = std::make_shared<NodeName>(m_session.notes().keyOf(node));
    connect(&m_session, &Session::documentChanged, dialog,
            [this, key] { // another stage can arrive while the user types
                if (const Continuation* move = m_session.continuation(); move && move->renamed.contains(*key)) {
                    *key = move->renamed.at(*key);
                }
            });
    connect(dialog, &QInputDialog::textValueSelected, this,
            [this, key](const QString& text) { m_session.notes().set(*key, text); });
    dialog->open();
}

void WorkspaceActions::remember(const QString& path) const
{
    if (!isSample(path)) {
        QSettings settings;
        QStringList paths = QStringList{QFileInfo(path).absoluteFilePath()} + settings.value(recentKey).toStringList();
        paths.removeDuplicates();
        settings.setValue(recentKey, paths.mid(0, mostRecent));
        recentMenu->setEnabled(true);
    }
}

void WorkspaceActions::listRecent()
{
    recentMenu->clear();
    for (const QString& path : QSettings().value(recentKey).toStringList()) {
        recentMenu->addAction(plainMenuText(path), this, [this, path] { open(path); });
    }
    recentMenu->setEnabled(!recentMenu->isEmpty());
    recentMenu->addSeparator();
    recentMenu->addAction(Tr::tr("&Clear the List"), this, [this] {
        QSettings().remove(recentKey);
        recentMenu->setEnabled(false);
    });
}

void WorkspaceActions::refresh()
{
    save->setEnabled(m_session.isOpen());
    saveAs->setEnabled(m_session.isOpen());
    editNote->setEnabled(m_session.selection().nodes().size() == 1);
    if (m_session.isOpen()) {
        const QString& path = m_session.keeper().path();
        m_window.setWindowTitle(QFileInfo(path.isEmpty() ? m_session.document().path : path).fileName() +
                                "[*] — PassLens");
        m_window.setWindowModified(m_session.keeper().hasUnsavedWork());
    }
}

} // namespace passlens
