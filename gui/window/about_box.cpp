#include "gui/window/about_box.h"

#include "core/support/tr.h"
#include "gui/widgets/icons.h"

#include <QCoreApplication>
#include <QMessageBox>

namespace passlens {

void showAboutBox(QWidget& window)
{
    const QList<std::pair<QString, QString>> libraries{{QStringLiteral("Qt ") + qVersion(), "LGPL-3.0"},
                                                       {"Graphviz", "EPL-1.0"},
                                                       {"Protocol Buffers", "BSD-3-Clause"},
                                                       {"ONNX", "Apache-2.0"},
                                                       {"spdlog, {fmt}", "MIT"},
                                                       {"JSON for Modern C++", "MIT"},
                                                       {"jemalloc", "BSD-2-Clause"},
                                                       {"CLI11", "BSD-3-Clause"},
                                                       {"libstdc++", "GPL-3.0 WITH GCC-exception-3.1"}};
    QString rows;
    for (const auto& [name, licence] : libraries) {
        rows += QStringLiteral("<tr><td style='padding-right:24px'>%1</td><td>%2</td></tr>").arg(name, licence);
    }
    auto* box = new QMessageBox(&window);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowTitle(Tr::tr("About PassLens"));
    box->setIconPixmap(iconNamed("passlens").pixmap(64));
    box->setText(QStringLiteral("<h2>PassLens %1</h2><p>%2</p><p>%3</p><table>%4</table>")
                     .arg(QCoreApplication::applicationVersion(),
                          Tr::tr("See a CANN graph, and step through what a compiler pass does to it."),
                          Tr::tr("It uses these libraries, under their own licences:"), rows));
    box->open();
}

} // namespace passlens
