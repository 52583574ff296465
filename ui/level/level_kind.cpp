#include "ui/level/level_kind.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/board/markers/point_map.h"
#include "core/image/image_reader.h"
#include "core/level/cells/cell_samples.h"
#include "ui/level/document/legend_choice.h"
#include "ui/level/document/level_storage.h"
#include "ui/level/level_editor.h"
#include "ui/level/level_files.h"
#include "ui/level/panels/level_dialogs.h"

#include <QTimer>

namespace tw {
namespace {

ChosenLegend legendOfSource(Workspace &workspace, const DocumentSource &source, const CellImage &level)
{
    for (const std::shared_ptr<Document> &companion : source.companions) {
        if (auto recovered = std::dynamic_pointer_cast<LegendDocument>(companion))
            return {recovered};
    }
    QString path = source.state["legend"].toString();
    if (path.isEmpty() && !source.path.isEmpty())
        path = legendPathFor(source.path);
    return chooseLegend(workspace, source.path, path, level);
}

void offerBoardForPointMap(LevelDocument &document, bool legendIsProposed)
{
    const auto look = [cells = document.cellsOf(document.cellLayer()), legendIsProposed](Progress &progress) {
        // A legend that explains every cell makes even a sparse image a level.
        Meanings meanings(cells.matcher, cells.image.info);
        const auto isUnknown = [&meanings](Sample sample) { return meanings.of(sample).unknown; };
        return (legendIsProposed || cells.image.cells.holds(isUnknown)) && looksLikePointMap(cells.path, progress);
    };
    document.workspace().jobs().start(&document, {}, look, [&document](bool isPointMap) {
        if (!isPointMap)
            return;
        const auto open = [&document] {
            if (document.workspace().showFile(document.path(), "board") && !document.hasUnsavedWork())
                QTimer::singleShot(0, &document, [&document] { emit document.workspace().closeRequested(&document); });
        };
        document.notices().show({"point map",
                                 Notice::Tone::Information,
                                 Tr::tr("This image looks like the point map of a board."),
                                 {{Tr::tr("Open as Board"), open}}});
    });
}

Result<std::shared_ptr<Document>> loadLevelDocument(Workspace &workspace, const DocumentSource &source)
{
    const Result<CellImage> level = decodeCellImage(workspace, source.bytes, source.path);
    TW_TRY(level);
    const ChosenLegend legend = legendOfSource(workspace, source, *level);
    auto document =
        std::make_shared<LevelDocument>(workspace, source.path, Level::ofImage(*level, source.path), legend.document);
    if (!source.state.isEmpty())
        document->storage().applyRecoveryState(source.state);
    if (legend.notice)
        document->notices().show(*legend.notice);
    if (source.state.isEmpty())
        offerBoardForPointMap(*document, legend.notice.has_value());
    if (level->info.animated)
        document->notices().show(
            {"animation", Notice::Tone::Warning, Tr::tr("This image is an animation. The level is its first frame.")});
    return document;
}

Result<CellImage> emptyLevel(QSize size, const Legend &legend)
{
    const int scale = std::max(legend.scale, 1);
    TW_TRY(limits::checkImageSize(qint64{size.width()} * scale, qint64{size.height()} * scale, {}));
    ImageInfo info{.size = size * scale};
    if (std::ranges::any_of(legend.entries, &ColorKey::isIndex, &LegendEntry::key))
        info.palette = {placeholderColor(0)};
    const Sample empty = emptySample(info, legend);
    return CellImage{info, Raster(size, empty), scale};
}

std::shared_ptr<Document> createLevelDocument(Workspace &workspace, QWidget *window)
{
    const std::optional<NewLevel> wanted = askNewLevel(window, workspace);
    if (!wanted)
        return nullptr;
    const Result<CellImage> level = emptyLevel(wanted->size, wanted->legend->legend());
    if (level)
        return std::make_shared<LevelDocument>(workspace, QString(), Level::ofImage(*level), wanted->legend);
    workspace.notices().show(Notice::of("new level", level.error()));
    return nullptr;
}

} // namespace

DocumentKind levelKind(const std::vector<LevelExtensionMaker> &extensions)
{
    QStringList endings;
    for (const QString &extension : imageExtensions())
        endings << '.' + extension;
    return {
        .id = LevelDocument::kindId,
        .menu = Tr::tr("&Level"),
        .icon = "level",
        .filterName = Tr::tr("Levels"),
        .endings = endings,
        .opensAnything = true,
        .load = loadLevelDocument,
        .createEditor =
            [extensions](const std::shared_ptr<Document> &document) {
                return new LevelEditor(std::static_pointer_cast<LevelDocument>(document), extensions);
            },
        .newText = Tr::tr("New &Level…"),
        .newKeys = {QKeySequence::New},
        .createNew = createLevelDocument,
        .commands = {{{"level.import", Tr::tr("&Import Level JSON…"), {}, {}, Menu::File, 20}, importLevelJson},
                     {{"level.exportFolder", Tr::tr("Export a Folder of Levels…"), {}, {}, Menu::File, 45},
                      exportLevelFolder}},
    };
}

} // namespace tw
