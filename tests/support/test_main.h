#pragma once

#include <QTest>

#include <functional>
#include <memory>

/// All tests share one program, which keeps the build quick. `passlens-tests NAME` runs the class in NAME.cpp.
namespace passlens::test {

using TestFactory = std::function<std::unique_ptr<QObject>()>;
bool registerTest(const char* file, TestFactory factory);

/// Ends the program with the status that CTest reports as skipped.
[[noreturn]] void skipWholeTest(const char* reason);

} // namespace passlens::test

#define PASSLENS_TEST(Class)                                                                                           \
    [[maybe_unused]] static const bool registered =                                                                    \
        passlens::test::registerTest(__FILE__, [] { return std::make_unique<Class>(); });
