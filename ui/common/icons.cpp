#include "ui/common/icons.h"

#include "core/base/files/file_io.h"

#include <QBuffer>
#include <QGuiApplication>
#include <QIconEngine>
#include <QImageReader>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>

namespace tw {
namespace {

class ThemedIconEngine : public QIconEngine {
public:
    ThemedIconEngine(QString name, QByteArray svg) : m_name(std::move(name)), m_svg(std::move(svg)) {}

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state) override
    {
        const int side = std::min(rect.width(), rect.height());
        QRect square(0, 0, side, side);
        square.moveCenter(rect.center());
        painter->drawPixmap(square, pixmap(square.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const QColor ink = QGuiApplication::palette().color(
            mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active,
            mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::WindowText);
        const QString key = QString("icon/%1/%2/%3x%4").arg(m_name, ink.name()).arg(size.width()).arg(size.height());
        QPixmap drawn;
        if (size.isEmpty() || QPixmapCache::find(key, &drawn))
            return drawn;
        QBuffer source(&m_svg);
        QImageReader reader(&source);
        reader.setScaledSize(size);
        QImage picture = reader.read().convertToFormat(QImage::Format_ARGB32_Premultiplied);
        if (!picture.isNull() && picture.allGray()) {
            QPainter painter(&picture);
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(picture.rect(), ink);
        }
        drawn = QPixmap::fromImage(picture);
        QPixmapCache::insert(key, drawn);
        return drawn;
    }

    [[nodiscard]] QIconEngine *clone() const override { return new ThemedIconEngine(m_name, m_svg); }

private:
    QString m_name;
    QByteArray m_svg;
};

} // namespace

QIcon themedIcon(const QString &name)
{
    const Result<QByteArray> svg = readFile(":/icons/" + name + ".svg");
    return svg ? QIcon(new ThemedIconEngine(name, *svg)) : QIcon();
}

} // namespace tw
