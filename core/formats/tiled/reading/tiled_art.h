#pragma once

#include "core/formats/import/imported_project.h"
#include "core/formats/tiled/reading/tiled_document.h"

#include <functional>

namespace tw::tiled {

constexpr QRgb noTint = 0xFFFFFFFF;

/// The flags in the high bits of a tile's number. On hexes, the last two turn it by 60 and by 120 degrees.
enum GidFlag : quint32 { FlipX = 1U << 31, FlipY = 1U << 30, FlipDiagonal = 1U << 29, Turn120 = 1U << 28 };
constexpr quint32 gidNumberMask = Turn120 - 1;

/// As our legends and looks count turns.
constexpr int turnOfGid(quint32 gid)
{
    return ((gid & FlipX) != 0 ? 1 : 0) | ((gid & FlipY) != 0 ? 2 : 0) | ((gid & FlipDiagonal) != 0 ? 4 : 0);
}

/// A picture that a Tiled file names or holds.
struct Picture {
    QString original; ///< Empty for one that is held in the file.
    ImportedArt copy;
    std::optional<QRgb> colorKey;
    QImage held;
};

/// What the maps of one import share: its files, each read once, and the art that is drawn from them.
class SharedFiles {
public:
    explicit SharedFiles(ImportedProject &project) : m_project(project) {}

    [[nodiscard]] ImportedProject &project() const { return m_project; }

    /// An external tileset or a template that `owner` names.
    Result<const Document *> document(const QString &stored, const QString &owner, int line);
    /// The `image` of a tileset, a tile or a layer, which is copied. Nothing if it has none.
    Result<std::optional<Picture>> picture(Node node, const QString &owner);

    /// With the colour key cut out, and tinted.
    Result<QImage> pixels(const Picture &picture, QRgb tint);
    /// Art that `draw` makes, once for each `key`.
    Result<ImportedArt> drawn(const QString &key, const QString &stem, const std::function<Result<QImage>()> &draw);
    /// A copy that looks as pixels() does.
    Result<ImportedArt> tinted(const Picture &picture, QRgb tint);

private:
    ImportedProject &m_project;
    std::map<QString, Document> m_documents;
    QHash<QString, ImportedArt> m_drawn;
    std::pair<QString, QImage> m_lastPixels;
};

/// Tells a picture's look apart from every other.
QString pictureKey(const Picture &picture, QRgb tint);

} // namespace tw::tiled
