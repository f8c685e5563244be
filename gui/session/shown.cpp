#include "gui/session/shown.h"

namespace passlens {

void Shown::run(int position, const JobControl& control)
{
    if (showsOverlay()) {
        cursor = std::make_shared<Cursor>(comparison->overlay->cursorAtEnd());
        cycle = {};
        return;
    }
    cursor = std::make_shared<Cursor>(runPipeline(document->model, pipeline, control));
    cursor->seek(position);
    cycle = findClosedCycle(cursor->trace());
}

} // namespace passlens
