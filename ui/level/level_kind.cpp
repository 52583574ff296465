#include "ui/level/level_kind.h"

#include "core/base/tr.h"
#include "core/board/markers/point_map.h"
#include "core/image/image_reader.h"
#include "core/level/cells/empty_image.h"
#include "ui/level/level_editor.h"
#include "ui/level/level_files.h"
#include "ui/level/panels/level_dialogs.h"
#include "ui/level/storage/level_storage.h"

#include "core/base/files/paths.h"
#include "core/level/edits/layer_edits.h"
#include "core/level/file/level_file.h"
#include "ui/level/storage/level_reading.h"
#include <QFileInfo>
#include <QTimer>
#include <algorithm>

namespace tw {
namespace {

/// Painting an image that is a layer without its level would hide that there is more.
void offerLevelOfImage(LevelDocument &document)
{
    const auto look = [image = document.path()](Progress &) {
        for (const QString &file : listFiles(QFileInfo(image).path(), Depth::Flat, levelFileEnding)) {
            const QStringList images = readLevelFileNames(file).value_or(LevelFileNames()).images;
            if (std::ranges::count(images, image, canonicalPath) > 0)
                return file;
        }
        return QString();
    };
    document.workspace().jobs().start(&document, {}, look, [&document](const QString &levelFile) {
        if (levelFile.isEmpty())
            return;
        const auto open = [&document, levelFile] {
            if (document.workspace().showFile(levelFile) && !document.hasUnsavedWork())
                QTimer::singleShot(0, &document, [&document] { emit document.workspace().closeRequested(&document); });
        };
        document.notices().show({"layer of",
                                 Notice::Tone::Information,
                                 Tr::tr("This image is a layer of %1.").arg(QFileInfo(levelFile).fileName()),
                                 {{Tr::tr("Open the Level"), open}}});
    });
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
    Result<ReadLevel> read = readLevel(workspace, source);
    TW_TRY(read);
    auto document = std::make_shared<LevelDocument>(workspace, source.path, read->level, read->legend, read->images);
    for (const Notice &notice : read->notices)
        document->notices().show(notice);
    if (!source.state.isEmpty()) {
        document->storage().reloader().look();
    } else if (!document->storage().isStack()) {
        offerBoardForPointMap(*document, read->legendIsProposed);
        offerLevelOfImage(*document);
    }
    return document;
}

std::shared_ptr<Document> createLevelDocument(Workspace &workspace, QWidget *window)
{
    const std::optional<NewLevel> wanted = askNewLevel(window, workspace);
    if (!wanted)
        return nullptr;
    const Result<CellImage> level = emptyCellImage(wanted->size, wanted->legend->legend());
    if (level)
        return std::make_shared<LevelDocument>(workspace, QString(), Level::ofImage(*level), wanted->legend);
    workspace.notices().show(Notice::of("new level", level.error()));
    return nullptr;
}

} // namespace

DocumentKind levelKind(const std::vector<LevelExtensionMaker> &extensions)
{
    QStringList endings{levelFileEnding.toString()};
    for (const QString &extension : imageExtensions() + layeredImageExtensions())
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
