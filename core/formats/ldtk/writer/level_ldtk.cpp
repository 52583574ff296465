#include "core/formats/level_formats.h"

#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "core/formats/ldtk/writer/ldtk_level_builder.h"
#include "core/formats/resolving.h"
#include "core/formats/text_output.h"
#include "core/formats/world_formats.h"

#include <QFileInfo>

#include <algorithm>

namespace tw {
namespace {

/// Levels that share their tilesets name each after its pixels, so that equal ones are one file.
Status addLdtkSheetFiles(const std::shared_ptr<LdtkProject> &project, const ExportRequest &request, ExportFiles &files)
{
    std::map<qint64, LdtkSheet *> byUid;
    for (auto &[key, sheet] : project->sheets)
        byUid[sheet.uid()] = &sheet;
    LdtkNames names;
    LdtkLedger unheard({});
    QStringList paths;
    for (const auto &[uid, sheet] : byUid) {
        TW_TRY(sheet->status());
        TW_TRY(limits::checkImageSize(sheet->size().width(), sheet->size().height(), request.target));
        const bool isShared = !request.sharedStem.isEmpty();
        const QString stem =
            isShared ? request.sharedStem : joinPath(QFileInfo(request.target).path(), documentStem(request.target));
        const qint64 number = isShared ? static_cast<qint64>(100'000'000 + sheet->hash() % 900'000'000) : paths.size();
        const QString path = stem + "-ldtk" + (number > 0 ? u'-' + QString::number(number) : QString()) + ".png";
        const QString fallback = sheet == project->objectSheet ? "Objects" : "Tiles";
        sheet->name = QString::fromStdString(names.take(documentStem(sheet->name), fallback, unheard));
        sheet->storedPath = relativeTo(request.target, path);
        if (!paths.contains(path))
            files.companions.emplace_back(
                path, [project, drawn = sheet](ByteSink &sink) { return pngContent(drawn->draw())(sink); });
        paths << path;
    }
    return {};
}

Result<ExportFiles> ldtkFilesOf(const LoadedWorld &world, const QString &name, ExportJob &job)
{
    const auto project = std::make_shared<LdtkProject>(world.path);
    project->name = name;
    project->places = world.places;
    LdtkNames names;
    for (size_t index = 0; index < world.levels.size(); ++index) {
        Result<ResolvedLevel> resolved = resolveForExport(world.levels[index], job);
        TW_TRY(resolved);
        const QString &levelName = world.places[index].name;
        project->levels.push_back({std::move(*resolved), levelName, names.take(levelName, "Level", project->ledger),
                                   project->ledger.takeUid()});
        LdtkLevelBuilder(*project, project->levels.back(), job).addValues();
    }
    for (auto &[path, values] : project->values)
        values.settle(project->ledger);
    for (LdtkLevel &level : project->levels)
        TW_TRY(LdtkLevelBuilder(*project, level, job).addLayers());
    project->settle();
    append(job.outcome.diagnostics, project->ledger.warnings());

    ExportFiles files{textContent(job.progress, [project](TextOutput &out) { return project->write(out); }), {}};
    TW_TRY(addLdtkSheetFiles(project, job.request, files));
    return files;
}

} // namespace

Result<ExportFiles> levelAsLdtk(const LoadedLevel &source, ExportJob &job)
{
    const QString name = documentStem(source.path);
    return ldtkFilesOf({source.path, {{name, QRect(QPoint(), source.level.size())}}, {source}}, name, job);
}

Result<ExportFiles> worldAsLdtk(const LoadedWorld &world, ExportJob &job)
{
    return ldtkFilesOf(world, documentStem(job.request.target), job);
}

} // namespace tw
