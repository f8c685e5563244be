#include "gui/session/workspace_keeper.h"

#include "core/support/error.h"
#include "core/support/output_file.h"
#include "core/support/text.h"
#include "gui/session/notes.h"
#include "gui/session/session.h"
#include "gui/session/snapshot.h"
#include "gui/session/stages.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>
#include <spdlog/spdlog.h>

#include <ranges>

namespace passlens {
namespace {

QDir folderOfCopies()
{
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/unsaved"};
}

QString lockOf(const QString& copy)
{
    return copy + ".lock";
}

} // namespace

WorkspaceKeeper::WorkspaceKeeper(Session& session)
    : m_session(session),
      m_copy(folderOfCopies().filePath(QUuid::createUuid().toString(QUuid::Id128) + workspaceSuffix)),
      m_lock(lockOf(m_copy))
{
    m_writer.setMaxThreadCount(1);
    m_copyTimer.setSingleShot(true);
    m_copyTimer.setInterval(500);
    connect(&m_copyTimer, &QTimer::timeout, this, &WorkspaceKeeper::keepCopy);
    connect(&session, &Session::documentChanged, this, &WorkspaceKeeper::adoptDocument);
    connect(&session, &Session::cancelled, this, [this] { m_opening.clear(); });
    connect(&session.job(), &BackgroundJob::runningChanged, this, &WorkspaceKeeper::goOnRestoring,
            Qt::QueuedConnection);
    connect(&session, &Session::pipelineChanged, this, &WorkspaceKeeper::noteChange);
    connect(&session, &Session::breakpointsChanged, this, &WorkspaceKeeper::noteChange);
    connect(&session.notes(), &Notes::changed, this, &WorkspaceKeeper::noteChange);
}

WorkspaceKeeper::~WorkspaceKeeper()
{
    m_writer.waitForDone();
    QFile::remove(m_copy);
}

bool WorkspaceKeeper::hasUnsavedWork() const
{
    return m_session.isOpen() && !m_hasPendingInput && workIn(m_session) != m_saved;
}

void WorkspaceKeeper::open(const QString& path, const Pipeline& pipeline, const QString& stagePath)
{
    if (!isWorkspacePath(path)) {
        m_pending.reset();
        m_hasPendingInput = false;
        m_opening = path;
        m_session.open(path, pipeline, stagePath);
        return;
    }
    try {
        takeOver({readWorkspace(path), QFileInfo(path).absoluteFilePath()});
    } catch (const Error& error) {
        emit m_session.failed(error.message());
    }
}

void WorkspaceKeeper::save(const QString& path)
{
    Workspace workspace = snapshotOf(m_session);
    refuseToOverwrite(workspace.file, path);
    workspace.digest = QFileInfo::exists(workspace.file) ? digestOf(workspace.file) : QString();
    writeWorkspace(workspace, path);
    m_path = path;
    m_saved = workspace.work;
    noteChange();
    emit used(path);
}

WorkspaceKeeper::Handover WorkspaceKeeper::handOver() const
{
    return {snapshotOf(m_session), m_path, hasUnsavedWork()};
}

void WorkspaceKeeper::takeOver(Handover handover)
{
    const Workspace& workspace = m_pending.emplace(std::move(handover)).workspace;
    m_hasPendingInput = false;
    m_recoveredCopy.clear();
    const auto hidden =
        workspace.hiddenAttributes | std::views::transform(QString::fromStdString) | std::ranges::to<QStringList>();
    m_session.hideAttributes(hidden);
    m_session.open(workspace.folder.isEmpty() ? workspace.file : workspace.folder, workspace.work.pipeline,
                   workspace.file);
}

QString WorkspaceKeeper::abandonedCopy()
{
    for (const QFileInfo& copy : folderOfCopies().entryInfoList({u'*' + workspaceSuffix}, QDir::Files, QDir::Time)) {
        QLockFile lock(lockOf(copy.filePath()));
        lock.setStaleLockTime(0); // it is stale only if its process is gone
        if (lock.tryLock()) {
            return copy.filePath();
        }
    }
    return {};
}

void WorkspaceKeeper::recover(const QString& copy)
{
    try {
        takeOver({readWorkspace(copy), {}, true});
        m_recoveredCopy = copy;
    } catch (const Error& error) {
        emit m_session.failed(error.message());
    }
}

void WorkspaceKeeper::adoptDocument()
{
    m_hasPendingInput = m_pending.has_value();
    const QString shown = m_session.stages().isOpen() ? m_session.stages().folder().path : m_session.document().path;
    if (const QString opened = std::exchange(m_opening, {});
        !m_pending && !m_session.continuation() && opened == shown) {
        m_path.clear();
        m_session.notes().setAll({});
        m_saved = workIn(m_session);
        emit used(opened);
    }
}

void WorkspaceKeeper::goOnRestoring()
{
    if (!m_pending || m_session.job().isRunning()) {
        return;
    }
    Workspace& workspace = m_pending->workspace;
    if (m_hasPendingInput && !workspace.comparedWith.isEmpty()) {
        const QString base = std::exchange(workspace.comparedWith, {});
        m_session.stages().isOpen() ? m_session.stages().pinBase(base) : m_session.move({workspace.file, base});
        return;
    }
    const Handover handover = std::exchange(m_pending, std::nullopt).value();
    if (!std::exchange(m_hasPendingInput, false)) { // opening it failed, or was cancelled
        return;
    }
    restoreSnapshot(m_session, handover.workspace);
    m_path = handover.path;
    m_saved = handover.hasUnsavedWork ? std::nullopt : std::optional(workIn(m_session));
    keepCopy();
    m_writer.start([this, recovered = std::exchange(m_recoveredCopy, {})] {
        if (!recovered.isEmpty() && QFileInfo::exists(m_copy)) {
            QFile::remove(recovered);
        }
    });
    emit changed();
    if (!m_path.isEmpty()) {
        emit used(m_path);
    }
    try {
        if (const QString notice = joinSentences({handover.workspace.notice, changeOfInput(handover.workspace)});
            !notice.isEmpty()) {
            emit m_session.noticed(notice);
        }
    } catch (const Error& error) {
        emit m_session.failed(error.message());
    }
}

void WorkspaceKeeper::noteChange()
{
    if (!m_copyTimer.isActive()) {
        m_copyTimer.start();
    }
    emit changed();
}

void WorkspaceKeeper::keepCopy()
{
    if (!hasUnsavedWork()) {
        m_writer.start([this] { QFile::remove(m_copy); });
        return;
    }
    m_writer.start([this, workspace = snapshotOf(m_session)] {
        try {
            folderOfCopies().mkpath(".");
            m_lock.isLocked() || m_lock.tryLock();
            writeWorkspace(workspace, m_copy);
        } catch (const Error& error) {
            spdlog::warn("Unsaved work would not survive a crash: {}", error.what());
        }
    });
}

} // namespace passlens
