#include "core/formats/dot/dot_label.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace passlens {
namespace {

QString characterFor(const QString& entity)
{
    QXmlStreamReader reader("<a>" + entity + "</a>");
    reader.readNextStartElement();
    const QString character = reader.readElementText();
    return entity == u"&nbsp;" ? QStringLiteral(" ") : reader.hasError() ? entity : character;
}

} // namespace

std::string textOfDotLabel(const std::string& label, DotLabelKind kind, const std::string& name)
{
    static const std::array specials{QRegularExpression(R"(&#?\w+;|\\.)"),
                                     QRegularExpression(R"(&#?\w+;|\\.|<[^>]*>|[{}|])"),
                                     QRegularExpression(R"(&#?\w+;|<[^>]*>)")};
    const QString source = QString::fromStdString(label);
    QString text;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : specials.at(static_cast<int>(kind)).globalMatch(source)) {
        const QString special = match.captured();
        text += QStringView(source).sliced(done, match.capturedStart() - done);
        done = match.capturedEnd();
        if (special.startsWith(u'&')) {
            text += characterFor(special);
        } else if (special == u"\\N" || special == u"\\G") {
            text += QString::fromStdString(name);
        } else {
            text += special.startsWith(u'\\') && !QStringView(u"nlr").contains(special[1]) ? special.mid(1)
                                                                                           : QStringLiteral(" ");
        }
    }
    return (text + source.mid(done)).simplified().toStdString();
}

} // namespace passlens
