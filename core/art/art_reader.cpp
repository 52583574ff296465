#include "core/art/art_reader.h"

#include "core/art/autotile.h"
#include "core/base/files/paths.h"
#include "core/base/limits.h"
#include "core/base/random.h"
#include "core/base/suggestion.h"
#include "core/base/tr.h"
#include "core/image/image_reader.h"
#include "core/tile/file/tile_file.h"
#include "core/tile/tile_art.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>
#include <numeric>

namespace tw {
namespace {

bool caselessLess(const QString &left, const QString &right)
{
    return left.compare(right, Qt::CaseInsensitive) < 0;
}

constexpr int mostSheetPieces = 1 << 20;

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

QSize timesFactor(QSize size, double factor)
{
    const auto side = [factor](int length) { return qRound(std::clamp(length * factor, 1.0, 1e9)); };
    return {side(size.width()), side(size.height())};
}

/// For each piece of the standard layout, its number on the sheet.
Result<std::vector<int>> autotileOrder(const EntryArt &art, const ArtOwner &owner)
{
    const QSize layout = sheetLayout(art.autotile);
    std::vector<int> order(static_cast<size_t>(layout.width()) * layout.height());
    std::iota(order.begin(), order.end(), 0);
    if (art.order.empty())
        return order;
    const bool skipsUnused = art.autotile == Autotile::Blob && art.order.size() + 1 == order.size();
    if (art.order.size() != order.size() && !skipsUnused)
        return fail(owner.file, owner.lineOf("order"),
                    Tr::tr("the order of \"%1\" lists %2 pieces, and its layout of %3 has %4")
                        .arg(owner.label, QString::number(art.order.size()), pixelSizeText(layout),
                             QString::number(order.size())),
                    Tr::tr("list a piece of the sheet for each one of the layout"));
    auto next = art.order.begin();
    for (int frame = 0; frame < std::ssize(order); ++frame)
        order[frame] = skipsUnused && !neighboursOfFrame(art.autotile, frame) ? art.order.front() : *next++;
    return order;
}

/// Cuts the pieces of one sheet, and remembers the first that was asked for in vain.
struct SheetCutter {
    ArtPiece blank;
    SheetGrid grid;
    const std::map<int, SheetPiece> &described;
    std::optional<int> missing;

    ArtPiece plain(int number)
    {
        ArtPiece made = blank;
        made.frame = grid.frame(number);
        if (made.isMissing() && !missing)
            missing = number;
        return made;
    }

    ArtPiece piece(int number)
    {
        ArtPiece made = plain(number);
        if (const auto found = described.find(number); found != described.end()) {
            PieceDetails details{found->second.properties, found->second.role, {}};
            for (const SheetPiece::Frame &frame : found->second.animation)
                if (ArtPiece shown = plain(frame.piece); !shown.isMissing())
                    details.animation.push_back({std::move(shown), frame.milliseconds});
            made.details = std::make_shared<const PieceDetails>(std::move(details));
        }
        return made;
    }

    ArtPiece ofQuarters(int frame, const std::vector<int> &order)
    {
        ArtPiece made = blank;
        std::array<QPoint, 4> corners = quartersOfFrame(frame);
        for (QPoint &corner : corners) {
            made.frame = plain(order[corner.y() / 2 * 2 + corner.x() / 2]).frame;
            if (made.isMissing())
                return made;
            corner = made.frame.topLeft() +
                     QPoint(corner.x() % 2 * (grid.piece.width() / 2), corner.y() % 2 * (grid.piece.height() / 2));
        }
        made.quarters = corners;
        return made;
    }
};

} // namespace

int EntryPieces::pieceAt(QPoint position, int frame) const
{
    if (variations == 0 || frame >= frames)
        return -1;
    if (variations == 1)
        return firstPiece + frame;
    // Users' maps are composed with this hash, so it must never change.
    const quint64 place = quint64{static_cast<quint32>(position.x())} << 32 | static_cast<quint32>(position.y());
    const auto variation = static_cast<int>(((mixBits(place + 1) >> 32) * static_cast<quint64>(variations)) >> 32);
    return firstPiece + variation * frames + frame;
}

ArtReader::ArtReader(const ArtCaches &caches, Progress &progress, const Scaling &scaling)
    : m_cache(caches.pieces), m_libraries({}, caches.tileSprites), m_progress(progress), m_scaling(scaling)
{
    caches.tileSprites->dropChanged();
}

Outcome ArtReader::finish()
{
    outcome.dependencies.removeDuplicates();
    if (const Status going = m_progress.check(); !going)
        outcome.diagnostics = {going.error()};
    return std::move(outcome);
}

EntryPieces ArtReader::read(const EntryArt &art, const ArtOwner &owner, std::vector<ArtPiece> &pieces)
{
    EntryPieces loaded{static_cast<int>(pieces.size()), 0, 1, art.autotile,
                       owner.picksByNumber && art.sheet && art.autotile == Autotile::None};
    const Result<QStringList> files = art.art.isEmpty() ? QStringList() : filesOf(art, owner);
    if (!files) {
        outcome.diagnostics.push_back(files.error());
        return loaded;
    }
    measure(*files);
    for (const QString &path : *files) {
        const Measured &measured = m_measured[path];
        if (measured.file.size.isEmpty() || hasErrors(measured.outcome.diagnostics))
            continue;
        Result<std::vector<ArtPiece>> frames = cut(art, owner, measured.file);
        if (frames && loaded.variations > 0 && std::ssize(*frames) != loaded.frames)
            frames =
                fail(owner.file, owner.lineOf("sheet"),
                     Tr::tr("the sheets of \"%1\" differ in size: %2 is not like the first").arg(owner.label, path));
        if (!frames) {
            outcome.diagnostics.push_back(frames.error());
            continue;
        }
        ++loaded.variations;
        loaded.frames = static_cast<int>(frames->size());
        if (const auto first = std::ranges::find(*frames, false, &ArtPiece::isMissing);
            !m_firstCell && first != frames->end())
            m_firstCell =
                first->size() == measured.file.size && measured.ground.isValid() ? measured.ground : first->size();
        std::ranges::move(*frames, std::back_inserter(pieces));
    }
    return loaded;
}

Result<QStringList> ArtReader::filesOf(const EntryArt &art, const ArtOwner &owner)
{
    const QString path = resolveBeside(owner.file, art.art);
    outcome.dependencies.append(path);
    const QFileInfo info(path);
    if (!info.exists())
        return fail(owner.file, owner.lineOf("art"),
                    Tr::tr("the art of \"%1\" was not found at %2").arg(owner.label, path),
                    didYouMeanAmongSorted(info.fileName(), namesIn(info.path()), caselessLess));
    QStringList files = info.isDir() ? artFilesIn(path) : QStringList{path};
    if (files.isEmpty())
        return fail(owner.file, owner.lineOf("art"),
                    Tr::tr("the art folder of \"%1\", %2, holds no images or Tile Files").arg(owner.label, path));
    return files;
}

const QStringList &ArtReader::namesIn(const QString &folder)
{
    const auto [known, isNew] = m_listings.try_emplace(folder);
    if (QStringList &names = known->second; isNew) {
        names = QDir(folder).entryList(QDir::AllEntries | QDir::NoDotAndDotDot, QDir::NoSort);
        std::sort(names.begin(), names.end(), caselessLess);
    }
    return known->second;
}

void ArtReader::measure(QStringList paths)
{
    paths.removeIf([this](const QString &path) { return m_measured.contains(path); });
    std::vector<Measured> results(paths.size());
    parallelFor(paths.size(), 0, [&](qsizetype index) {
        const QString &path = paths.at(index);
        if (!m_progress.isCancelled())
            results[index] = hasEnding(path, tileFileEnding) ? measureTile(path) : measureImage(path);
    });
    for (qsizetype index = 0; index < paths.size(); ++index) {
        append(outcome.diagnostics, results[index].outcome.diagnostics);
        outcome.dependencies += std::exchange(results[index].outcome.dependencies, {});
        m_measured.insert(paths[index], results[index]);
    }
}

ArtReader::Measured ArtReader::measureImage(const QString &path) const
{
    Measured measured{{path, versionOfFiles({path}), {}, {}}, {}, {{}, {path}}};
    if (const Result<QImage> image = m_cache->image(path, measured.file.version))
        measured.file.size = image->size();
    else
        measured.outcome.diagnostics.push_back(image.error());
    if (isLayeredImage(path))
        if (const auto reader = openImage(path))
            append(measured.outcome.diagnostics, (*reader)->warnings());
    return measured;
}

ArtReader::Measured ArtReader::measureTile(const QString &path)
{
    const ParsedTile parsed = readTile(path);
    Measured measured{{path, 0, {}, m_libraries.forTile(path)}, {}, {parsed.diagnostics, {path}}};
    if (hasErrors(parsed.diagnostics))
        return measured;

    const Tile &tile = parsed.tile;
    TileArt art(measured.file.library);
    const Outcome inspected = art.inspect(tile, path);
    append(measured.outcome.diagnostics, inspected.diagnostics);
    measured.outcome.dependencies += inspected.dependencies;
    measured.file.version = versionOfFiles(measured.outcome.dependencies);

    const double factor = m_scaling.tileSize ? static_cast<double>(*m_scaling.tileSize) / tile.size.width() : 1;
    measured.file.size = timesFactor(tile.size, factor);
    if (const Status fits = limits::checkImageSize(measured.file.size.width(), measured.file.size.height(), path);
        !fits)
        measured.outcome.diagnostics.push_back(fits.error());
    if (!tile.ground.isEmpty())
        if (const SpritePtr ground = art.piece({AssetKind::Ground, tile.ground}).sprite)
            measured.ground = timesFactor(ground->size(), factor);
    return measured;
}

Result<SheetGrid> ArtReader::gridOf(const EntryArt &art, const ArtOwner &owner, const ArtFile &file)
{
    const QRect whole(QPoint(), file.size);
    const QRect area = art.frame.value_or(whole);
    if (!whole.contains(area))
        return fail(owner.file, owner.lineOf("frame"),
                    Tr::tr("the frame of \"%1\" reaches outside %2, which is %3 pixels")
                        .arg(owner.label, file.path, pixelSizeText(whole.size())));
    const int margin = art.sheet ? art.sheet->margin : 0;
    const int spacing = art.sheet ? art.sheet->spacing : 0;
    QSize size = art.sheet ? art.sheet->size : QSize();
    if (!size.isValid() && art.sheet && art.autotile == Autotile::None) {
        if (!m_scaling.cell)
            return fail(owner.file, owner.lineOf("sheet"), Tr::tr("the sheet of \"%1\" has no size").arg(owner.label),
                        Tr::tr("give it the \"size\" of one piece, as [width, height]"));
        size = *m_scaling.cell;
    }
    if (!size.isValid()) {
        const QSize layout = sheetLayout(art.autotile);
        const SheetGrid grid = SheetGrid::ofLayout(area, layout, margin, spacing);
        if (!grid.divides() || grid.layout() != layout)
            return fail(owner.file, owner.lineOf("autotile"),
                        Tr::tr("the autotile sheet of \"%1\" is %2 pixels, which does not divide into %3 frames")
                            .arg(owner.label, pixelSizeText(area.size()), pixelSizeText(layout)),
                        Tr::tr("for another layout, give the sheet's \"size\" and an \"order\""));
        return grid;
    }
    const SheetGrid grid{area, size, margin, spacing};
    if (grid.count() > mostSheetPieces)
        return fail(owner.file, owner.lineOf("sheet"),
                    Tr::tr("the sheet of \"%1\" has more pieces than the limit of %2")
                        .arg(owner.label, QString::number(mostSheetPieces)));
    if (grid.divides())
        return grid;
    Diagnostic uneven = warning(owner.file, owner.lineOf("sheet"),
                                Tr::tr("the sheet %1 is %2 pixels, which does not divide into pieces of %3")
                                    .arg(file.path, pixelSizeText(area.size()), pixelSizeText(size)),
                                Tr::tr("check its size, margin and spacing, or leave the rest out with a \"frame\""));
    if (grid.count() == 0)
        return fail(uneven.file, uneven.line, uneven.cause, uneven.remedy);
    if (std::ranges::find(outcome.diagnostics, uneven.cause, &Diagnostic::cause) == outcome.diagnostics.end())
        outcome.diagnostics.push_back(std::move(uneven));
    return grid;
}

Result<std::vector<ArtPiece>> ArtReader::cut(const EntryArt &art, const ArtOwner &owner, const ArtFile &file)
{
    const Result<SheetGrid> grid = gridOf(art, owner, file);
    TW_TRY(grid);
    static const SheetCut noSheet;
    const SheetCut &sheet = art.sheet ? *art.sheet : noSheet;
    SheetCutter cutter{{.file = file, .colorKey = art.colorKey}, *grid, sheet.pieces};
    if (m_scaling.scalesImages && m_scaling.tileSize && !file.library) {
        cutter.blank.scaled = timesFactor(grid->piece, static_cast<double>(*m_scaling.tileSize) / grid->piece.width());
        TW_TRY(limits::checkImageSize(cutter.blank.scaled.width(), cutter.blank.scaled.height(), file.path));
    }

    std::vector<ArtPiece> frames;
    if (art.autotile != Autotile::None) {
        const Result<std::vector<int>> order = autotileOrder(art, owner);
        TW_TRY(order);
        for (int frame = 0; frame < autotileFrameCount(art.autotile); ++frame) {
            if (art.autotile == Autotile::Quarters)
                frames.push_back(cutter.ofQuarters(frame, *order));
            else
                frames.push_back(cutter.piece((*order)[frame]));
        }
    } else if (art.sheet && owner.picksByNumber) {
        frames.reserve(grid->count());
        for (int number = 0; number < grid->count(); ++number)
            frames.push_back(cutter.piece(number));
    } else {
        frames.push_back(cutter.piece(wholeNumber(sheet.index, 0, std::numeric_limits<int>::max()).value_or(0)));
    }
    if (cutter.missing)
        outcome.diagnostics.push_back(missingPieceWarning(owner.file,
                                                          owner.lineOf(art.order.empty() ? "sheet" : "order"),
                                                          owner.label, *cutter.missing, grid->count()));
    return frames;
}

QStringList artFilesIn(const QString &folder)
{
    QStringList files = listFiles(folder, Depth::Flat, tileFileEnding);
    if (files.isEmpty()) {
        files = listFiles(folder, Depth::Flat);
        // Layered files beside flat ones are their sources.
        const bool hasFlat =
            std::ranges::any_of(files, [](const QString &path) { return formatOfExtension(path).has_value(); });
        files.removeIf(
            [&](const QString &path) { return hasFlat ? !formatOfExtension(path) : !hasPictureExtension(path); });
    }
    return files;
}

QString pixelSizeText(QSize size)
{
    return QStringLiteral("%1x%2").arg(size.width()).arg(size.height());
}

Diagnostic missingPieceWarning(const QString &file, int line, const QString &label, int number, int count)
{
    return warning(file, line,
                   Tr::tr("piece %1 is past the end of the sheet of \"%2\", and draws nothing")
                       .arg(QString::number(number), label),
                   Tr::tr("its pieces are numbered from 0 to %1").arg(count - 1));
}

} // namespace tw
