#include "tests/support/files.h"

#include "core/formats/ge/ge_proto_writer.h"
#include "core/support/error.h"
#include "core/support/output_file.h"

#include <QCoreApplication>
#include <QProcess>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace passlens::test {

QString Scratch::write(const QString& name, const QByteArray& bytes) const
{
    writeWholeFile(path(name), [&](QIODevice& file) { file.write(bytes); });
    return path(name);
}

QString Scratch::save(const Model& model, const QString& name) const
{
    saveGeProto(model, path(name));
    return path(name);
}

QStringList Scratch::files() const
{
    return QDir(m_folder.path()).entryList(QDir::Files | QDir::Hidden);
}

std::shared_ptr<const Document> Scratch::open(const QByteArray& bytes) const
{
    return openDocument(write("input", bytes));
}

QString Scratch::errorFor(const QByteArray& bytes) const
{
    try {
        open(bytes);
    } catch (const Error& error) {
        return error.message().remove(m_folder.path() + u'/');
    }
    return {};
}

QByteArray contentsOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString dataPath(const QString& name)
{
    return PASSLENS_TEST_DATA "/" + name;
}

QStringList textsInXml(const QByteArray& xml, const QString& element)
{
    QStringList texts;
    QXmlStreamReader reader(xml);
    while (!reader.atEnd()) {
        if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == element) {
            texts += reader.readElementText();
        }
    }
    return reader.hasError() ? QStringList() : texts;
}

std::vector<std::pair<const char*, QByteArray>> savedDifferently(const QByteArray& text)
{
    const QRegularExpression indent("^ +", QRegularExpression::MultilineOption);
    return {{"CRLF", QByteArray(text).replace("\n", "\r\n")},
            {"byte-order mark", "\xef\xbb\xbf" + text},
            {"no indentation", QString(text).remove(indent).toUtf8()},
            {"tabs", QString(text).replace(indent, "\t").toUtf8()},
            {"blank lines", "\n\n" + text + "\n\n"}};
}

Outcome runPassLens(const QStringList& arguments, const std::function<void()>& inChild)
{
    QProcess process;
    process.setChildProcessModifier(inChild);
    QProcessEnvironment environment;
    environment.insert("LSAN_OPTIONS", qEnvironmentVariable("LSAN_OPTIONS"));
    process.setProcessEnvironment(environment);
    process.start(QCoreApplication::applicationDirPath() + "/passlens", arguments);
    const bool ended = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace passlens::test
