#pragma once

#include <QCoreApplication>

#include <memory>

namespace passlens {

/// Each kind takes longer to start than the one before.
enum class ApplicationKind { Console, Offscreen, Window };

/// With the translations installed. Throws Error if a window is wanted and there is no display.
std::unique_ptr<QCoreApplication> makeApplication(ApplicationKind kind);

/// The quickest kind that can write the picture `output`, which is empty if none is wanted.
std::unique_ptr<QCoreApplication> makeApplicationToDraw(const QString& output);

/// Sends spdlog's messages, and Qt's through it, to stderr.
void startLogging(bool verbose);

} // namespace passlens
