#include "core/formats/atlas/atlas.h"

#include "core/art/blit.h"
#include "core/base/files/file_io.h"
#include "core/base/files/paths.h"
#include "core/base/json/json_writer.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/image/image_writer.h"

#include <QFileInfo>
#include <QThread>

namespace tw {
namespace {

/// Keeps smooth sampling from picking up a neighbouring frame.
constexpr int atlasGap = 2;

/// Places boxes left to right on shelves. A pack's tiles are all about one size, so this wastes little, and it needs
/// no look ahead, so only one sheet is in memory at a time.
class ShelfPacker {
public:
    explicit ShelfPacker(int side) : m_side(side) {}

    std::optional<QPoint> place(QSize size)
    {
        for (QRect &shelf : m_shelves) {
            const int headroom = &shelf == &m_shelves.back() ? m_side - shelf.top() : shelf.height();
            const QPoint corner(shelf.width() + atlasGap, shelf.top());
            if (corner.x() + size.width() <= m_side && size.height() <= headroom) {
                shelf |= QRect(corner, size);
                return corner;
            }
        }
        const QPoint corner(0, m_shelves.empty() ? 0 : m_shelves.back().bottom() + 1 + atlasGap);
        if (size.width() > m_side || corner.y() + size.height() > m_side)
            return std::nullopt;
        m_shelves.emplace_back(corner, size);
        return corner;
    }

private:
    int m_side;
    std::vector<QRect> m_shelves;
};

Json atlasSizeJson(QSize size)
{
    return {{"w", size.width()}, {"h", size.height()}};
}

Json atlasRectJson(const QRect &rect)
{
    return {{"x", rect.x()}, {"y", rect.y()}, {"w", rect.width()}, {"h", rect.height()}};
}

class AtlasBuilder {
public:
    AtlasBuilder(const QString &target, const ExportOptions &options)
        : m_target(target),
          m_side(options.atlasSize.value_or(defaultAtlasSize)),
          m_extrusion(options.extrusion()),
          m_engine(options.engine),
          m_packer(m_side)
    {
    }

    Status add(const TileInput &input, const SpritePtr &sprite)
    {
        if (const auto twin = m_named.constFind(input.pictureName); twin != m_named.constEnd())
            return fail(input.path, Tr::tr("%1 also gives the frame \"%2\"").arg(*twin, input.pictureName),
                        Tr::tr("name a folder that holds both instead"));
        m_named.insert(input.pictureName, input.path);

        const QRect kept = sprite->bounds().isEmpty() ? QRect(0, 0, 1, 1) : sprite->bounds();
        const QSize room = kept.size() + 2 * QSize(m_extrusion, m_extrusion);
        if (const int side = std::max(room.width(), room.height()); side > m_side)
            return fail(input.path,
                        Tr::tr("the tile needs a sheet of %1 pixels, but the atlas size is %2").arg(side).arg(m_side),
                        Tr::tr("use a larger atlas size, or resize the tiles"));
        std::optional<QPoint> corner = m_packer.place(room);
        if (!corner) {
            TW_TRY(finishSheet());
            corner = m_packer.place(room);
        }
        m_placed.push_back({input.pictureName, sprite, kept, *corner + QPoint(m_extrusion, m_extrusion)});
        return {};
    }

    Result<ExportFiles> finish()
    {
        TW_TRY(finishSheet());
        const bool hasOneIndex = m_engine == Engine::Phaser && m_sheets.size() > 1;
        if (hasOneIndex)
            m_sheets.front().index = multiAtlasIndex();
        for (size_t sheet = 1; !hasOneIndex && sheet < m_sheets.size(); ++sheet)
            m_sheets.front().index["meta"]["related_multi_packs"].push_back(nameOf(sheet, u".json"));
        ExportFiles files{bytesContent(m_sheets.front().png), {}};
        for (size_t sheet = 0; sheet < m_sheets.size(); ++sheet) {
            if (sheet > 0)
                files.companions.emplace_back(pathOf(sheet, u".png"), bytesContent(m_sheets[sheet].png));
            if (sheet > 0 && hasOneIndex)
                continue;
            const std::string text = toJsonText(m_sheets[sheet].index, readableStyle(2)) + '\n';
            files.companions.emplace_back(pathOf(sheet, u".json"), bytesContent(QByteArray::fromStdString(text)));
        }
        return files;
    }

private:
    struct Frame {
        QString name;
        SpritePtr sprite;
        QRect kept;
        QPoint corner;
    };

    struct Sheet {
        QByteArray png;
        Json index;
    };

    [[nodiscard]] QString pathOf(size_t sheet, QStringView ending) const
    {
        const bool named = hasEnding(m_target, u".png");
        if (named && sheet == 0 && ending == u".png")
            return m_target;
        return (named ? m_target.chopped(4) : m_target) + (sheet ? u'-' + QString::number(sheet) : QString()) +
               ending.toString();
    }

    [[nodiscard]] std::string nameOf(size_t sheet, QStringView ending) const
    {
        return QFileInfo(pathOf(sheet, ending)).fileName().toStdString();
    }

    /// All the sheets' frames, as Phaser's `load.multiatlas` wants them.
    [[nodiscard]] Json multiAtlasIndex() const
    {
        Json textures = Json::array();
        for (const Sheet &sheet : m_sheets) {
            const Json &meta = sheet.index.at("meta");
            Json frames = Json::array();
            for (const auto &[name, frame] : sheet.index.at("frames").items()) {
                frames.push_back({{"filename", name}});
                frames.back().update(frame);
            }
            textures.push_back({{"image", meta.at("image")},
                                {"format", meta.at("format")},
                                {"size", meta.at("size")},
                                {"scale", 1},
                                {"frames", std::move(frames)}});
        }
        return {{"textures", std::move(textures)}, {"meta", {{"app", "Tilewright"}}}};
    }

    Status finishSheet()
    {
        QRect used;
        for (const Frame &frame : m_placed)
            used |= QRect(frame.corner, frame.kept.size()) + (QMargins() + m_extrusion);
        TW_TRY(limits::checkImageSize(used.width(), used.height(), m_target));

        QImage picture = clearPicture(used.size());
        Json frames = Json::object();
        for (const Frame &frame : m_placed) {
            blit(picture, *frame.sprite, frame.corner - frame.kept.topLeft());
            repeatEdges(picture, {frame.corner, frame.kept.size()}, m_extrusion);
            appendMember(frames, frame.name.toStdString(),
                         {{"frame", atlasRectJson({frame.corner, frame.kept.size()})},
                          {"rotated", false},
                          {"trimmed", frame.kept.size() != frame.sprite->size()},
                          {"spriteSourceSize", atlasRectJson(frame.kept)},
                          {"sourceSize", atlasSizeJson(frame.sprite->size())}});
        }
        const Json meta{{"app", "Tilewright"},
                        {"image", nameOf(m_sheets.size(), u".png")},
                        {"format", "RGBA8888"},
                        {"size", atlasSizeJson(used.size())},
                        {"scale", "1"}};
        m_placed.clear();
        m_packer = ShelfPacker(m_side);
        m_sheets.push_back({encodePng(picture, {.marked = true}), {{"frames", std::move(frames)}, {"meta", meta}}});
        return {};
    }

    QString m_target;
    int m_side;
    int m_extrusion;
    Engine m_engine;
    ShelfPacker m_packer;
    QHash<QString, QString> m_named;
    std::vector<Frame> m_placed;
    std::vector<Sheet> m_sheets;
};

} // namespace

TileRenderOptions tileRenderOptions(const ExportOptions &options)
{
    return {options.resize.value_or(1), !options.noBorder};
}

Outcome writeAtlas(const std::vector<TileInput> &inputs, const ExportRequest &request, int jobs, Progress &progress)
{
    ExportJob job{request, progress, {}};
    Outcome &outcome = job.outcome;
    const auto report = [&outcome](const Status &status) {
        if (!status)
            outcome.diagnostics.push_back(status.error());
    };
    const AssetLibraries libraries(request.options.dataFolder, request.caches.tileSprites);
    const TileRenderOptions render = tileRenderOptions(request.options);
    AtlasBuilder atlas(request.target, request.options);
    progress.addSteps(std::ssize(inputs));

    // A few at a time: rendered in parallel, then packed in order, so that any number of jobs gives the same sheets.
    const qsizetype batchSize = qsizetype{4} * QThread::idealThreadCount();
    for (qsizetype first = 0; first < std::ssize(inputs) && !progress.isCancelled(); first += batchSize) {
        std::vector<std::pair<SpritePtr, Outcome>> tiles(std::min(batchSize, std::ssize(inputs) - first));
        parallelFor(std::ssize(tiles), jobs, [&](qsizetype index) {
            const RenderedTile tile = renderTileFile(inputs[first + index].path, libraries, render);
            tiles[index] = {tile.picture.isNull() ? nullptr : std::make_shared<Sprite>(tile.picture), tile.outcome};
            progress.advance();
        });
        for (qsizetype index = first; const auto &[sprite, met] : tiles) {
            append(outcome.diagnostics, met.diagnostics);
            outcome.dependencies += met.dependencies;
            if (sprite)
                report(atlas.add(inputs[index], sprite));
            ++index;
        }
    }
    outcome.dependencies.removeDuplicates();
    report(progress.check());
    if (inputs.empty() || stopsOutput(outcome.diagnostics, request.strict))
        return outcome;
    return finishExport(atlas.finish(), job, {});
}

} // namespace tw
