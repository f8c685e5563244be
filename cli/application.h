#pragma once

#include <QCoreApplication>

#include <memory>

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

private:
    template <typename Kind>
    void become();

    /// A member, so that it is not destroyed by an exit() from within, as when the display goes.
    std::unique_ptr<QCoreApplication> m_qt;
};

/// Sends spdlog's messages, and Qt's through it, to stderr.
void startLogging();
/// By default stderr gets only warnings and errors.
void logVerbosely();

} // namespace passlens
