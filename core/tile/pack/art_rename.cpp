#include "core/tile/pack/art_rename.h"

#include "core/base/files/file_io.h"
#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "core/tile/data_folder.h"
#include "core/tile/file/tile_file.h"
#include "core/tile/pack/pack_usage.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

#include <algorithm>
#include <filesystem>
#include <optional>
#include <tuple>

namespace tw {
namespace {

/// Two spellings are one file only where the file system ignores case.
bool isSamePlace(const QString &first, const QString &second)
{
    std::error_code missing;
    return first == second || (sameName(first, second) &&
                               std::filesystem::equivalent(first.toStdU16String(), second.toStdU16String(), missing));
}

Result<ArtPlace> artPlaceOf(const AssetLibrary &library, const QString &given, std::optional<bool> isFolder)
{
    const Result<QStringList> parts = splitRelativePath(given);
    if (!parts)
        return fail(given, parts.error().cause, parts.error().remedy);
    const auto *const kind = std::ranges::find_if(allAssetKinds, [&](AssetKind each) {
        return sameName(QFileInfo(library.kindFolder(each)).fileName(), parts->value(0));
    });
    if (kind == allAssetKinds.end() || parts->size() < 2)
        return fail(given, Tr::tr("this is not a picture or a folder inside Elements, Grounds or Borders"),
                    Tr::tr("give a path such as Elements/Pack/Group/Name.png"));
    ArtPlace place{*kind, parts->sliced(1), false, resolveIgnoringCase(library.dataFolder(), *parts)};
    if (!isFolder && !QFileInfo::exists(place.path))
        return fail(place.path, Tr::tr("the file does not exist"));
    place.isFolder = isFolder.value_or(QFileInfo(place.path).isDir());
    if (place.isFolder && isFolder && hasEnding(given, u".png"))
        return fail(given, Tr::tr("a folder cannot take a picture's name"));
    if (!place.isFolder && !hasEnding(given, u".png"))
        return fail(given, Tr::tr("a picture's name must end in .png"));
    if (!place.isFolder)
        place.parts.last().chop(4);
    const auto isUsable = [](const QString &part) { return isIdentifierPart(part) && !part.startsWith('.'); };
    if (!std::ranges::all_of(place.parts, isUsable))
        return fail(given, Tr::tr("an identifier cannot hold this name"));
    return place;
}

Status settleNewPlace(const ArtPlace &from, ArtPlace &to, const QString &given)
{
    if (to.kind != from.kind)
        return fail(given, Tr::tr("art cannot move between Elements, Grounds and Borders"));
    const QString name = QFileInfo(QDir::cleanPath(QString(given).replace('\\', '/'))).fileName();
    if (isSamePlace(to.path, from.path) && name != QFileInfo(from.path).fileName()) {
        to.path = joinPath(QFileInfo(from.path).path(), name);
        return {};
    }
    if (QFileInfo::exists(to.path))
        return fail(to.path, Tr::tr("this name exists already"), Tr::tr("choose another"));
    if (from.isFolder && isInsideFolder(to.path, from.path))
        return fail(given, Tr::tr("a folder cannot move into itself"));
    return {};
}

class TileRenamer {
public:
    TileRenamer(const AssetLibrary &library, ArtRename &rename) : m_library(library), m_rename(rename)
    {
        if (rename.from.isFolder || rename.from.kind != AssetKind::Element)
            return;
        const Asset moved{AssetKind::Element, Identifier::fromParts(rename.to.parts)};
        const GroupMeta before = library.meta(Identifier::fromParts(rename.from.parts));
        const GroupMeta after = library.meta(moved.id);
        if (QFileInfo::exists(after.path) || !library.groupNames(moved).isEmpty())
            m_footShift = before.bottomOffset - after.bottomOffset;
        else if (const Result<QByteArray> meta = readFile(before.path))
            rename.added.push_back({after.path, *meta});
    }

    Status add(const QString &path)
    {
        const Result<QByteArray> bytes = readTextBytes(path);
        TW_TRY(bytes);
        const Result<TextFile> text = decodeLegacyText(*bytes, path);
        TW_TRY(text);
        const ParsedTile parsed = parseTile(*text, path);
        if (const auto mistake = std::ranges::find(parsed.diagnostics, Severity::Error, &Diagnostic::severity);
            mistake != parsed.diagnostics.end()) {
            if (!text->text.contains(m_rename.from.parts.last(), Qt::CaseInsensitive))
                return {};
            return fail(path, mistake->line, mistake->cause,
                        Tr::tr("correct this first, since the tile may use the art"));
        }
        Tile tile = parsed.tile;
        forEachIdentifier(tile, [this](AssetKind kind, Identifier &id) {
            if (isMoved({kind, id}))
                id = Identifier::fromParts(m_rename.to.parts +
                                           (id.folders() << id.name).mid(m_rename.from.parts.size()));
        });
        if (m_footShift != 0 && depthOrder(parsed.tile, 0) != depthOrder(parsed.tile, m_footShift))
            return fail(
                path,
                Tr::tr("the new group has another bottom-offset, which would change what is in front in this tile"),
                Tr::tr("move the picture to a new group, or to one with the same meta.txt"));
        if (tile != parsed.tile) {
            m_rename.tiles.push_back({path, tileBytes(tile)});
            m_rename.oldTiles.push_back({path, *bytes});
        }
        return {};
    }

private:
    [[nodiscard]] bool isMoved(const Asset &asset) const
    {
        const ArtPlace &from = m_rename.from;
        const QStringList parts = asset.id.folders() << asset.id.name;
        const qsizetype below = parts.size() - from.parts.size();
        if (asset.kind != from.kind || (from.isFolder ? below < 1 : below != 0) ||
            !sameName(parts[from.parts.size() - 1], from.parts.last()))
            return false;
        return isSamePlace(m_library.file(asset).path.section('/', 0, -1 - below), from.path);
    }

    /// Of the elements that depth orders, with the feet of the moved ones this much lower.
    [[nodiscard]] std::vector<int> depthOrder(const Tile &tile, int shift) const
    {
        std::vector<int> rows;
        for (int row = 0; row < std::ssize(tile.elements); ++row) {
            if (tile.elements[row].layer != Layer::Ground)
                rows.push_back(row);
        }
        std::ranges::sort(rows, {}, [&](int row) {
            const Element &element = tile.elements[row];
            const int depth = element.position.y() - m_library.meta(element.id).bottomOffset;
            return std::tuple(element.layer, depth + (isMoved({AssetKind::Element, element.id}) ? shift : 0), row);
        });
        return rows;
    }

    const AssetLibrary &m_library;
    ArtRename &m_rename;
    int m_footShift = 0;
};

} // namespace

Result<ArtRename> planArtRename(const QString &dataFolder, const QString &from, const QString &to)
{
    TW_TRY(checkDataFolder(dataFolder));
    const AssetLibrary library(dataFolder, std::make_shared<SpriteCache>());
    const Result<ArtPlace> old = artPlaceOf(library, from, std::nullopt);
    TW_TRY(old);
    const Result<ArtPlace> wanted = artPlaceOf(library, to, old->isFolder);
    TW_TRY(wanted);
    ArtRename rename{*old, *wanted};
    TW_TRY(settleNewPlace(rename.from, rename.to, to));
    TileRenamer renamer(library, rename);
    for (const QString &path : packTileFiles(dataFolder))
        TW_TRY(renamer.add(path));
    return rename;
}

Status applyArtRename(const ArtRename &rename)
{
    const QString parent = QFileInfo(rename.to.path).absolutePath();
    const QString existing = nearestExistingFolder(parent);
    bool moved = false;
    std::vector<FileContent> files = rename.added;
    files.insert(files.end(), rename.tiles.begin(), rename.tiles.end());
    Status done = writeFilesTogether(files, [&]() -> Status {
        moved = QDir().mkpath(parent) && QDir().rename(rename.from.path, rename.to.path);
        if (!moved)
            return fail(rename.from.path,
                        Tr::tr("cannot move this to %1").arg(QDir::toNativeSeparators(rename.to.path)));
        return {};
    });
    if (done)
        return done;
    if (moved) {
        // Renaming a written file failed, as it does on Windows while another program has that tile open.
        QDir().rename(rename.to.path, rename.from.path);
        for (const FileContent &file : rename.added)
            QFile::remove(file.path);
        for (const FileContent &tile : rename.oldTiles) {
            if (readFile(tile.path) != tile.bytes)
                TW_TRY(writeFile(tile.path, tile.bytes));
        }
    }
    for (QString made = parent; made != existing && QDir().rmdir(made);)
        made = QFileInfo(made).path();
    return done;
}

} // namespace tw
