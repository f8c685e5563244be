#include "gui/widgets/icons.h"

#include "gui/scene/theme.h"

#include <QBuffer>
#include <QFile>
#include <QIconEngine>
#include <QImageReader>
#include <QPainter>
#include <QPixmapCache>

namespace passlens {
namespace {

/// The colour that the files draw their lines in.
constexpr const char* ink = "#39424f";

/// Draws an SVG file at the size that is asked for, in the ink of the current theme.
class ThemedIcon : public QIconEngine {
public:
    explicit ThemedIcon(const char* name) : m_path(QStringLiteral(":/icons/%1.svg").arg(QLatin1String(name))) {}

    QIconEngine* clone() const override { return new ThemedIcon(*this); }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const Theme& theme = Theme::current();
        const QString colour = theme.tint(theme.text, 0.86).name();
        const int side = std::min(size.width(), size.height());
        const QString key = m_path + colour + QString::number(side) + (mode == QIcon::Disabled ? "off" : "");
        QPixmap pixmap;
        if (QFile file(m_path); !QPixmapCache::find(key, &pixmap) && file.open(QIODevice::ReadOnly)) {
            QBuffer svg;
            svg.setData(file.readAll().replace(ink, colour.toLatin1()));
            QImageReader reader(&svg, "svg");
            reader.setScaledSize({side, side});
            QImage image = reader.read();
            if (QPainter painter; mode == QIcon::Disabled && painter.begin(&image)) {
                painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
                painter.fillRect(image.rect(), theme.tint(theme.text, 0.33));
            }
            QPixmapCache::insert(key, pixmap = QPixmap::fromImage(image));
        }
        return pixmap;
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

private:
    QString m_path;
};

} // namespace

QIcon iconNamed(const char* name)
{
    return QIcon(new ThemedIcon(name));
}

} // namespace passlens
