#pragma once

#include "core/formats/document.h"

#include <QDir>
#include <QTemporaryDir>

namespace passlens::test {

/// A folder that goes with this object. Its name has a space and Chinese characters, as users' folders do.
class Scratch {
public:
    QString path(const QString& name) const { return m_folder.filePath(name); }
    /// These return the path.
    QString write(const QString& name, const QByteArray& bytes) const;
    QString save(const Model& model, const QString& name = "graph.txt") const;
    QStringList files() const;

    std::shared_ptr<const Document> open(const QByteArray& bytes) const;
    /// The message that opening gives, without the folder. Empty if the file opens.
    QString errorFor(const QByteArray& bytes) const;

private:
    QTemporaryDir m_folder{QDir::tempPath() + "/模型 导出-XXXXXX"};
};

QByteArray contentsOf(const QString& path);
/// A file in tests/data.
QString dataPath(const QString& name);
/// The text of every element with that name, or nothing if the document is not well-formed XML.
QStringList textsInXml(const QByteArray& xml, const QString& element);

struct Outcome {
    int status = -1;
    QByteArray out;
    QString err;
};

/// Runs the built program with no display and an empty environment.
Outcome runPassLens(const QStringList& arguments, const std::function<void()>& inChild = {});

/// The ways in which users' editors and systems change a text file, each by its name.
std::vector<std::pair<const char*, QByteArray>> savedDifferently(const QByteArray& text);

} // namespace passlens::test
