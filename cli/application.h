#pragma once

#include <QString>

namespace passlens {

/// Qt's application object, with the translations installed. The program starts with the quickest kind, which has
/// neither fonts nor windows, and a command that needs more asks for it.
class Application {
public:
    Application();
    ~Application();
    Q_DISABLE_COPY_MOVE(Application)

    /// `output` is the picture to write, or empty.
    static void prepareToDraw(const QString& output);
    /// Throws Error if there is no display.
    static void prepareForWindows();
};

/// Sends spdlog's messages, and Qt's through it, to stderr.
void startLogging();
/// By default stderr gets only warnings and errors.
void logVerbosely();

} // namespace passlens
