// How a LevelDocument is saved, reloaded and exported.
#include "core/base/file_io.h"
#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/formats/formats.h"
#include "core/image/image_reader.h"
#include "core/legend/legend_file.h"
#include "core/legend/legend_json.h"
#include "ui/document/workspace.h"
#include "ui/level/document/legend_choice.h"
#include "ui/level/document/level_document.h"

#include <QFileInfo>

namespace tw {
namespace {

QString pngBeside(const QString &path)
{
    const QString stem = joinPath(QFileInfo(path).path(), documentStem(path));
    return stem + (hasEnding(path, u".png") ? "-copy.png" : ".png");
}

} // namespace

LevelFile LevelFile::of(const QString &path, const ImageInfo &info)
{
    return {path, info.format, info.animated, info.bitDepth > 8, info.isIndexed()};
}

Result<CellImage> decodeCellImage(Workspace &workspace, const QByteArray &bytes, const QString &path)
{
    return workspace.jobs().wait(Tr::tr("Reading %1").arg(QFileInfo(path).fileName()), [&](Progress &progress) {
        return openImage(bytes, path).and_then([&](const std::unique_ptr<ImageReader> &reader) {
            return readCellImage(*reader, 1, path, &progress);
        });
    });
}

/// A file keeps its format even under the wrong extension.
ImageFormat LevelDocument::formatFor(const QString &path) const
{
    if (canonicalPath(path) == m_file.path)
        return m_file.format;
    return formatOfExtension(path).value_or(ImageFormat::Png);
}

Encoder LevelDocument::snapshot(const QString &path) const
{
    return [level = level(), format = formatFor(path), path] { return encodeCellImage(level, format, path); };
}

Encoder LevelDocument::recoverySnapshot() const
{
    return [level = level(), path = path()] { return encodeCellImage(level, ImageFormat::Png, path); };
}

QVariantMap LevelDocument::recoveryState() const
{
    return {{"legend", m_legend->path()},  {"scale", level().scale}, {"format", static_cast<int>(m_file.format)},
            {"animated", m_file.animated}, {"deep", m_file.deep},    {"indexed", m_file.indexed}};
}

void LevelDocument::applyRecoveryState(const QVariantMap &state)
{
    const int format = std::clamp(state["format"].toInt(), 0, static_cast<int>(ImageFormat::Jpeg));
    m_file = {path(), static_cast<ImageFormat>(format), state["animated"].toBool(), state["deep"].toBool(),
              state["indexed"].toBool()};
    if (const Result<CellImage> scaled = level().rescaled(std::max(state["scale"].toInt(), 1), path())) {
        m_saved = *scaled;
        show(*scaled);
    }
}

Status LevelDocument::reload(const QByteArray &bytes)
{
    const Result<CellImage> read = decodeCellImage(workspace(), bytes, path());
    TW_TRY(read);
    m_file = LevelFile::of(path(), read->info);
    if (m_legend->isUntitled())
        extendProposedLegend(*m_legend, *read);
    const CellImage scaled = atLegendScale(*read);
    edit(Tr::tr("Reload %1").arg(title()), scaled);
    // A palette that only gained spare colours is no undo step, yet the next save must keep them.
    show(scaled);
    return {};
}

std::vector<FileType> LevelDocument::saveTypes() const
{
    std::vector<FileType> types;
    for (const auto &[name, extension] :
         {std::pair{"PNG", "png"}, {"GIF", "gif"}, {"BMP", "bmp"}, {"TGA", "tga"}, {"TIFF", "tiff"}, {"WebP", "webp"}})
        types.push_back({Tr::tr("%1 image").arg(name), extension});
    return types;
}

QString LevelDocument::suggestedPath() const
{
    const QString name = Document::suggestedPath();
    return m_legend && !m_legend->isUntitled() ? joinPath(QFileInfo(m_legend->path()).path(), name) : name;
}

std::optional<SaveAlternative> LevelDocument::alternativeTo(const QString &path,
                                                            const std::optional<Diagnostic> &failure) const
{
    const QString name = QFileInfo(path).fileName();
    const bool ownFile = canonicalPath(path) == m_file.path;
    QString reason;
    if (failure && formatFor(path) != ImageFormat::Png)
        reason = Tr::tr("%1 cannot hold this level exactly: %2.").arg(name, failure->cause);
    else if (ownFile && m_file.animated)
        reason = Tr::tr("Saving over %1 would drop every frame but the first.").arg(name);
    else if (ownFile && m_file.deep)
        reason = Tr::tr("Saving over %1 would round its 16-bit samples to 8 bits.").arg(name);
    else if (ownFile && m_file.indexed && level().info.palette.size() > 256)
        reason = Tr::tr("The palette of %1 is full, so the level needs a PNG without one.").arg(name);
    if (reason.isEmpty())
        return {};
    return SaveAlternative{reason, pngBeside(path)};
}

QStringList LevelDocument::dependencies() const
{
    QStringList paths = m_art.dependencies();
    if (m_legend->isUntitled() && !isUntitled()) {
        for (const QString &candidate : legendCandidates(path()))
            paths << canonicalPath(candidate);
    }
    return paths;
}

void LevelDocument::dependenciesChanged(const QStringList & /*paths*/)
{
    m_art.reload();
    // A legend that appears, or is repaired, replaces a proposal that nobody has edited.
    if (!m_legend->isUntitled() || m_legend->isModified() || legendPathFor(path()).isEmpty())
        return;
    if (const auto found = LegendDocument::open(workspace(), legendPathFor(path())))
        setLegendDocument(*found);
}

void LevelDocument::rememberLegend()
{
    if (isUntitled() || m_legend->isUntitled())
        return;
    notices().close("legend");
    rememberLegendPath(path(), m_legend->path());
}

void LevelDocument::tellOfDistantLegend()
{
    notices().close("distant legend");
    if (m_legend->isUntitled() || canonicalPath(findLegend(path()).value_or(QString())) == m_legend->path())
        return;
    Notice notice{"distant legend", Notice::Tone::Information,
                  Tr::tr("This level still uses %1, which the command line finds only with -c.")
                      .arg(relativeTo(path(), m_legend->path()))};
    const QString beside = legendCandidates(path()).first();
    const auto copyHere = [this, beside] {
        const Status written =
            QFileInfo::exists(beside) ? Status() : writeFile(beside, legendJsonText(legend().movedTo(beside)));
        if (const auto copy = written.and_then([&] { return LegendDocument::open(workspace(), beside); }))
            useLegend(*copy);
        else
            notices().show(Notice::of("distant legend", copy.error()));
    };
    notice.offers.push_back(
        {QFileInfo::exists(beside) ? Tr::tr("Use This Folder's Legend") : Tr::tr("Copy the Legend Here"), copyHere});
    notices().show(notice);
}

std::vector<FileType> LevelDocument::exportTypes() const
{
    std::vector<FileType> types;
    for (const ExportFormat *format : levelFormats())
        types.push_back({format->name(), format->extension});
    return types;
}

Exporter LevelDocument::exporter(const QString &target) const
{
    return [loaded = loaded(), target, caches = artCachesOf(workspace())](Progress &progress) {
        // It fails as the CLI would if the legend's scale does not fit the image.
        if (const int scale = loaded.legend().scale; scale != autoScale) {
            if (const Result<CellImage> scaled = loaded.level.mainImage().rescaled(scale, loaded.path); !scaled)
                return Diagnostics{scaled.error()};
        }
        return exportLevel(loaded, *chooseFormat(levelFormats(), {}, target), {.target = target, .caches = caches},
                           progress)
            .diagnostics;
    };
}

} // namespace tw
