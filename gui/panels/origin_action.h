#pragma once

#include "core/support/tr.h"
#include "core/trace/origin.h"
#include "gui/session/session.h"

#include <QMenu>

namespace passlens {

/// "Which step made this?" The entry gives the answer, and goes to that step.
inline void addOriginAction(QMenu& menu, Session& session, const Subject& subject)
{
    const int step = stepThatMade(session.trace(), subject, session.cursor().position());
    const QString answer =
        step == none
            ? Tr::tr("none so far")
            : Tr::tr("step %1, %2").arg(step + 1).arg(QString::fromStdString(session.trace().steps[step].rule));
    menu.addAction(Tr::tr("&Which Step Made This?") + u'\t' + answer, &session,
                   [&session, step] { session.seek(step + 1); })
        ->setEnabled(step != none);
}

} // namespace passlens
