#include "core/formats/tiled/reading/tiled_art.h"

#include "core/base/files/paths.h"
#include "core/image/image_reader.h"

#include <QFileInfo>

namespace tw::tiled {
namespace {

/// Tiled multiplies first and cuts the shape out afterwards, which lightens soft edges.
QRgb tintedAsTiledDoes(QRgb color, QRgb tint)
{
    const auto channel = [alpha = qAlpha(color)](int own, int wanted) {
        return (wanted * (255 * (255 - alpha) + own * alpha) + 255 * 255 / 2) / (255 * 255);
    };
    return qRgba(channel(qRed(color), qRed(tint)), channel(qGreen(color), qGreen(tint)),
                 channel(qBlue(color), qBlue(tint)), qAlpha(color));
}

} // namespace

Result<const Document *> SharedFiles::document(const QString &stored, const QString &owner, int line)
{
    const QString path = resolveBeside(owner, stored);
    if (const auto known = m_documents.find(path); known != m_documents.end())
        return &known->second;
    Result<Document> read = m_project.readInput(path, owner, line).and_then([&](const QByteArray &bytes) {
        return parseDocument(bytes, path);
    });
    TW_TRY(read);
    return &m_documents.emplace(path, std::move(*read)).first->second;
}

Result<std::optional<Picture>> SharedFiles::picture(Node node, const QString &owner)
{
    Picture picture{.colorKey = node.color("transparentcolor")};
    if (const QString stored = node.text("image"); !stored.isEmpty()) {
        picture.original = resolveBeside(owner, stored);
        const Result<ImportedArt> copy = m_project.copyArt(picture.original, owner, node.line());
        TW_TRY(copy);
        picture.copy = *copy;
    } else if (node.has("imagedata")) {
        const Result<Image> held = readImage(QByteArray::fromBase64(node.text("imagedata").toLatin1()), owner);
        TW_TRY(held);
        picture.held = held->toQImage();
        picture.copy = m_project.addArt(node.has("name") ? node.text("name") : "tile", picture.held);
    } else {
        return std::nullopt;
    }
    return picture;
}

Result<QImage> SharedFiles::pixels(const Picture &picture, QRgb tint)
{
    const QString key = pictureKey(picture, tint);
    if (m_lastPixels.first == key)
        return m_lastPixels.second;
    Result<QImage> image = picture.original.isEmpty() ? picture.held : readPicture(picture.original);
    TW_TRY(image);
    for (QRgb &color : std::span(reinterpret_cast<QRgb *>(image->bits()), image->sizeInBytes() / sizeof(QRgb))) {
        if (color == picture.colorKey)
            color = 0;
        else if (tint != noTint)
            color = tintedAsTiledDoes(color, tint);
    }
    m_lastPixels = {key, *image};
    return image;
}

Result<ImportedArt> SharedFiles::drawn(const QString &key, const QString &stem,
                                       const std::function<Result<QImage>()> &draw)
{
    if (!m_drawn.contains(key)) {
        TW_TRY(m_project.progress().check());
        const Result<QImage> image = draw();
        TW_TRY(image);
        m_drawn.insert(key, m_project.addArt(stem, *image));
    }
    return m_drawn[key];
}

Result<ImportedArt> SharedFiles::tinted(const Picture &picture, QRgb tint)
{
    const QString look = tint == noTint ? QString("keyed") : QString::number(tint, 16).right(6);
    return drawn(pictureKey(picture, tint), QFileInfo(picture.copy.name).completeBaseName() + '-' + look,
                 [&] { return pixels(picture, tint); });
}

QString pictureKey(const Picture &picture, QRgb tint)
{
    return picture.copy.name + ' ' + QString::number(picture.colorKey.value_or(0)) + ' ' + QString::number(tint);
}

} // namespace tw::tiled
