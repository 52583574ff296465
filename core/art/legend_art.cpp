#include "core/art/legend_art.h"

#include "core/art/autotile.h"
#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/base/random.h"
#include "core/base/suggestion.h"
#include "core/base/tr.h"
#include "core/image/image_reader.h"
#include "core/tile/tile_art.h"
#include "core/tile/tile_file.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>

namespace tw {
namespace {

struct MeasuredArt {
    ArtFile file;
    QSize ground; ///< Invalid unless it is a Tile File with one.
    Outcome outcome;
};

quint64 versionOfFiles(const QStringList &paths)
{
    quint64 version = 0;
    for (const QString &path : paths) {
        version = stableHash(path.toUtf8(), version);
        const FileStamp stamp = FileStamp::of(path);
        for (const qint64 part : {stamp.size, stamp.modified, stamp.statusChanged})
            version = mixBits(version + static_cast<quint64>(part) + 1);
    }
    return version;
}

MeasuredArt measureImageArt(const QString &path, ArtCache &cache)
{
    MeasuredArt measured{{path, versionOfFiles({path}), {}, {}}, {}, {{}, {path}}};
    if (const Result<QImage> image = cache.image(path, measured.file.version))
        measured.file.size = image->size();
    else
        measured.outcome.diagnostics.push_back(image.error());
    return measured;
}

MeasuredArt measureTileArt(const QString &path, const AssetLibraryPtr &library, std::optional<int> tileSize)
{
    const ParsedTile parsed = readTile(path);
    MeasuredArt measured{{path, 0, {}, library}, {}, {parsed.diagnostics, {path}}};
    if (hasErrors(parsed.diagnostics))
        return measured;

    const Tile &tile = parsed.tile;
    TileArt art(library);
    const Outcome inspected = art.inspect(tile, path);
    append(measured.outcome.diagnostics, inspected.diagnostics);
    measured.outcome.dependencies += inspected.dependencies;
    measured.file.version = versionOfFiles(measured.outcome.dependencies);

    const double factor = tileSize ? static_cast<double>(*tileSize) / tile.size.width() : 1;
    const auto scaled = [factor](QSize size) {
        const auto side = [factor](int length) { return qRound(std::clamp(length * factor, 1.0, 1e9)); };
        return QSize(side(size.width()), side(size.height()));
    };
    measured.file.size = scaled(tile.size);
    if (const Status fits = limits::checkImageSize(measured.file.size.width(), measured.file.size.height(), path);
        !fits)
        measured.outcome.diagnostics.push_back(fits.error());
    if (!tile.ground.isEmpty())
        if (const SpritePtr ground = art.piece({AssetKind::Ground, tile.ground}).sprite)
            measured.ground = scaled(ground->size());
    return measured;
}

class LegendArtLoader {
public:
    LegendArtLoader(const Legend &legend, const ArtCaches &caches, Progress &progress)
        : m_legend(legend), m_libraries({}, caches.tileSprites), m_progress(progress), m_cell(legend.cell)
    {
        m_art.cache = caches.pieces;
    }

    LegendArt load()
    {
        for (const LegendEntry &entry : m_legend.entries)
            m_art.entries.push_back(entry.art.isEmpty() ? EntryPieces() : loadEntry(entry));
        m_art.cell = m_cell.value_or(cellWithoutArt);
        m_art.outcome.dependencies.removeDuplicates();
        if (const Status going = m_progress.check(); !going)
            m_art.outcome.diagnostics = {going.error()};
        return std::move(m_art);
    }

private:
    EntryPieces loadEntry(const LegendEntry &entry)
    {
        const QSize layout = sheetLayout(entry.autotile);
        EntryPieces loaded{static_cast<int>(m_art.pieces.size()), 0, layout.width() * layout.height(), entry.autotile};
        const Result<QStringList> files = filesOf(entry);
        if (!files) {
            m_art.outcome.diagnostics.push_back(files.error());
            return loaded;
        }
        measure(*files);
        for (const QString &path : *files) {
            const MeasuredArt &measured = m_measured[path];
            if (measured.file.size.isEmpty() || hasErrors(measured.outcome.diagnostics))
                continue;
            if (const Status cut = addPieces(entry, measured))
                ++loaded.variations;
            else
                m_art.outcome.diagnostics.push_back(cut.error());
        }
        return loaded;
    }

    Result<QStringList> filesOf(const LegendEntry &entry)
    {
        const QString path = m_legend.artPath(entry);
        m_art.outcome.dependencies.append(path);
        const QFileInfo info(path);
        if (!info.exists())
            return fail(m_legend.path, lineOf(entry, "art"),
                        Tr::tr("the art of \"%1\" was not found at %2").arg(entry.label(), path),
                        didYouMean(info.fileName(), info.dir().entryList(QDir::AllEntries | QDir::NoDotAndDotDot)));
        QStringList files = info.isDir() ? artFilesIn(path) : QStringList{path};
        if (files.isEmpty())
            return fail(m_legend.path, lineOf(entry, "art"),
                        Tr::tr("the art folder of \"%1\", %2, holds no images or Tile Files").arg(entry.label(), path));
        return files;
    }

    void measure(QStringList paths)
    {
        paths.removeIf([this](const QString &path) { return m_measured.contains(path); });
        std::vector<MeasuredArt> results(paths.size());
        parallelFor(paths.size(), 0, [&](qsizetype index) {
            const QString &path = paths.at(index);
            if (m_progress.isCancelled())
                return;
            results[index] = hasEnding(path, tileFileEnding)
                                 ? measureTileArt(path, m_libraries.forTile(path), m_legend.tileSize)
                                 : measureImageArt(path, *m_art.cache);
        });
        for (qsizetype index = 0; index < paths.size(); ++index) {
            append(m_art.outcome.diagnostics, results[index].outcome.diagnostics);
            m_art.outcome.dependencies += std::exchange(results[index].outcome.dependencies, {});
            m_measured.insert(paths[index], results[index]);
        }
    }

    Status addPieces(const LegendEntry &entry, const MeasuredArt &measured)
    {
        const QRect whole(QPoint(), measured.file.size);
        const QRect sheet = entry.frame.value_or(whole);
        if (!whole.contains(sheet))
            return fail(m_legend.path, lineOf(entry, "frame"),
                        Tr::tr("the frame of \"%1\" reaches outside %2, which is %3 pixels")
                            .arg(entry.label(), measured.file.path, sizeText(whole.size())));
        const QSize layout = sheetLayout(entry.autotile);
        if (sheet.width() % layout.width() != 0 || sheet.height() % layout.height() != 0)
            return fail(m_legend.path, lineOf(entry, "autotile"),
                        Tr::tr("the autotile sheet of \"%1\" is %2 pixels, which does not divide into %3 frames")
                            .arg(entry.label(), sizeText(sheet.size()), sizeText(layout)));

        const QSize size(sheet.width() / layout.width(), sheet.height() / layout.height());
        for (int y = sheet.top(); y <= sheet.bottom(); y += size.height())
            for (int x = sheet.left(); x <= sheet.right(); x += size.width())
                m_art.pieces.push_back({measured.file, QRect(QPoint(x, y), size)});
        m_art.largestPiece = m_art.largestPiece.expandedTo(size);
        if (!m_cell)
            m_cell = size == whole.size() && measured.ground.isValid() ? measured.ground : size;
        return {};
    }

    /// A legend keeps no lines, so its file is read again, and only for an error. 0 if the entry is not there.
    int lineOf(const LegendEntry &entry, const char *field)
    {
        if (!m_file) {
            m_file = readJsonFile(m_legend.path).value_or(JsonFile());
            if (m_file->root.contains("colors"))
                for (const auto &entry : m_file->root["colors"].items())
                    if (const std::optional<ColorKey> key = ColorKey::parse(QString::fromStdString(entry.key())))
                        m_spelledKeys.insert(*key, entry.key());
        }
        return m_spelledKeys.contains(entry.key) ? m_file->lineOf({"colors", m_spelledKeys[entry.key], field}) : 0;
    }

    static QString sizeText(QSize size) { return QStringLiteral("%1x%2").arg(size.width()).arg(size.height()); }

    const Legend &m_legend;
    AssetLibraries m_libraries;
    Progress &m_progress;
    std::optional<QSize> m_cell;
    QHash<QString, MeasuredArt> m_measured;
    std::optional<JsonFile> m_file;
    QHash<ColorKey, std::string> m_spelledKeys;
    LegendArt m_art;
};

} // namespace

int EntryPieces::pieceAt(QPoint position, unsigned shared) const
{
    // Users' maps are composed with this hash, so it must never change.
    const quint64 place = quint64{static_cast<quint32>(position.x())} << 32 | static_cast<quint32>(position.y());
    const auto variation = static_cast<int>(((mixBits(place + 1) >> 32) * static_cast<quint64>(variations)) >> 32);
    return firstPiece + variation * frames + autotileFrame(autotile, shared);
}

LegendArtPtr loadLegendArt(const Legend &legend, const ArtCaches &caches, Progress &progress)
{
    caches.tileSprites->dropChanged();
    return std::make_shared<const LegendArt>(LegendArtLoader(legend, caches, progress).load());
}

bool hasSameArt(const Legend &left, const Legend &right)
{
    const auto sameEntryArt = [](const LegendEntry &a, const LegendEntry &b) {
        return a.art == b.art && a.frame == b.frame && a.autotile == b.autotile;
    };
    return left.path == right.path && left.cell == right.cell && left.tileSize == right.tileSize &&
           std::ranges::equal(left.entries, right.entries, sameEntryArt);
}

QStringList artFilesIn(const QString &folder)
{
    QStringList files = listFiles(folder, Depth::Flat, tileFileEnding);
    if (files.isEmpty()) {
        files = listFiles(folder, Depth::Flat);
        files.removeIf([](const QString &path) { return !formatOfExtension(path); });
    }
    return files;
}

} // namespace tw
