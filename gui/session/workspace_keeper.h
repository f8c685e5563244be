#pragma once

#include "core/workspace/workspace.h"

#include <QLockFile>
#include <QObject>
#include <QThreadPool>
#include <QTimer>

namespace passlens {

class Session;

/// Opens and saves workspaces, knows whether there is unsaved work, and keeps a copy of that in case the program is
/// killed.
class WorkspaceKeeper : public QObject {
    Q_OBJECT

public:
    explicit WorkspaceKeeper(Session& session);
    /// An orderly end leaves no copy behind.
    ~WorkspaceKeeper() override;

    /// Empty until the work has been saved.
    const QString& path() const { return m_path; }
    bool hasUnsavedWork() const;
    bool isRestoring() const { return m_pending.has_value(); }

    /// A workspace, a graph or a folder. Failures go to the session's failed().
    void open(const QString& path, const Pipeline& pipeline = {}, const QString& stagePath = {});
    /// Throws Error.
    void save(const QString& path);

    struct Handover {
        Workspace workspace;
        QString path;
        bool hasUnsavedWork = false;
    };

    /// For another session to go on with.
    Handover handOver() const;
    void takeOver(Handover handover);

    /// The newest copy that a program which no longer runs has left. Empty if there is none.
    static QString abandonedCopy();
    void recover(const QString& copy);

signals:
    void changed();
    /// A workspace, a graph or a folder has been opened or saved.
    void used(const QString& path);

private:
    void adoptDocument();
    void goOnRestoring();
    void noteChange();
    void keepCopy();

    Session& m_session;
    QString m_path;
    /// Nothing if all of the work is unsaved.
    std::optional<Work> m_saved;
    std::optional<Handover> m_pending;
    bool m_hasPendingInput = false;
    /// Set while another input is being opened, as against the same one again.
    QString m_opening;
    QString m_recoveredCopy;
    QString m_copy;
    QLockFile m_lock;
    QTimer m_copyTimer;
    /// Works on the copy, one task after another. A busy disk would stall the window.
    QThreadPool m_writer;
};

} // namespace passlens
