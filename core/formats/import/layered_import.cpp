#include "core/formats/import/layered_import.h"

#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "core/image/image_reader.h"
#include "core/legend/forms/legend_file.h"
#include "core/legend/proposal.h"
#include "core/level/file/layered_level.h"
#include "core/level/meaning/census.h"
#include "core/rules/rule_file.h"
#include "core/tile/file/tile_file.h"

#include <QFileInfo>

namespace tw {
namespace {

/// Points `art`, which the file `owner` holds, to a copy.
Status takeArtAlong(QString &art, const QString &owner, ImportedProject &project, QHash<QString, QString> &folders)
{
    if (art.isEmpty())
        return {};
    const QString path = resolveBeside(owner, art);
    if (hasEnding(path, tileFileEnding) || !listFiles(path, Depth::Flat, tileFileEnding).isEmpty()) {
        project.lose(Tr::tr("Tile Files are not copied, so the legend names them where they are"), owner);
        art = project.storedName(path);
    } else if (QFileInfo(path).isDir()) {
        const bool isNew = !folders.contains(path);
        if (isNew)
            folders[path] = project.freeArtPath(QFileInfo(canonicalPath(path)).fileName(), {});
        for (const QString &file : isNew ? listFiles(path, Depth::Flat) : QStringList()) {
            if (!hasPictureExtension(file))
                continue;
            const Result<QByteArray> bytes = project.readInput(file);
            TW_TRY(bytes);
            const QFileInfo info(file);
            project.addFile(project.freeArtPath(info.completeBaseName(), '.' + info.suffix(), folders[path]), *bytes);
        }
        art = project.storedName(folders[path]);
    } else {
        const Result<ImportedArt> copy = project.copyArt(path, owner);
        TW_TRY(copy);
        art = copy->name;
    }
    return {};
}

Result<Legend> copyOfLegend(const QString &path, ImportedProject &project)
{
    Diagnostics warnings;
    Result<Legend> legend =
        project.readInput(path).and_then([&](const QByteArray &) { return readLegend(path, warnings); });
    TW_TRY(legend);
    QHash<QString, QString> folders;
    for (LegendEntry &entry : legend->entries)
        TW_TRY(takeArtAlong(entry.art, path, project, folders));
    for (ObjectType &type : legend->types)
        TW_TRY(takeArtAlong(type.art, path, project, folders));
    if (const QString rulesPath = legend->rulesPath(); !rulesPath.isEmpty()) {
        Result<RuleSet> rules = project.readInput(rulesPath, path).and_then([&](const QByteArray &) {
            return readRules(rulesPath, warnings);
        });
        TW_TRY(rules);
        TW_TRY(takeArtAlong(rules->look.art, rulesPath, project, folders));
        const QString copy = project.freePath(QFileInfo(rulesPath).baseName(), ".rules.json");
        project.addFile(copy, ruleFileText(*rules));
        legend->rules = project.storedName(copy);
    }
    for (const Diagnostic &each : warnings)
        project.tell(each);
    return legend;
}

Result<Legend> proposedLegendOf(const Level &level, ImportedProject &project)
{
    LegendProposal proposal;
    for (const LayerId id : level.cellLayers()) {
        const CellImage &image = level.image(id);
        forEachSampleCount(image.cells, [&](Sample sample, int cells) {
            if (qAlpha(image.info.colorOf(sample)) > 0)
                proposal.add(image.info, sample, cells);
        });
    }
    constexpr int mostColors = 4096;
    if (proposal.newColorCount() > mostColors)
        project.lose(Tr::tr("the legend has only the %1 commonest colours").arg(mostColors), project.source());
    Legend legend = proposal.legend(mostColors);
    // 0 is left for empty cells.
    for (int value = 1; LegendEntry &entry : legend.entries)
        entry.value = value++;
    project.tell(
        note(project.source(), Tr::tr("no legend lies beside it, so its colours were numbered from the commonest")));
    return legend;
}

} // namespace

Status importLayeredImage(ImportedProject &project)
{
    const QString &source = project.source();
    Result<Level> level = readLayeredLevel(source, HiddenParts::Kept);
    TW_TRY(level);
    const auto whole = openImage(source);
    TW_TRY(whole);
    for (const Diagnostic &each : (*whole)->warnings())
        project.tell(each);
    if ((*whole)->info().animated)
        project.lose(Tr::tr("only the first frame is imported"), source);
    for (const LayerId id : level->cellLayers()) {
        CellLayer &cells = *level->layer(id)->as<CellLayer>();
        Result<CellImage> image =
            (*whole)->openPart(cells.part).and_then([&](const std::unique_ptr<ImageReader> &part) {
                return readCellImage(*part, 1, source, &project.progress());
            });
        TW_TRY(image);
        cells.image = std::move(*image);
    }
    const Result<QString> beside = findLegend(source);
    const Result<Legend> legend = beside ? copyOfLegend(*beside, project) : proposedLegendOf(*level, project);
    TW_TRY(legend);
    const QString name = project.freeLevelName(QFileInfo(source).completeBaseName());
    level->legendPath = project.addLegend(name, *legend);
    return project.addLevel(name, std::move(*level));
}

} // namespace tw
