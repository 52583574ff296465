#include "core/script/script_runner.h"

#include "core/base/batch.h"
#include "core/base/files/paths.h"
#include "core/base/random.h"
#include "core/base/tr.h"
#include "core/script/tile_pass.h"
#include "core/tile/data_folder.h"
#include "core/tile/tile_export.h"

#include <QDir>
#include <QHash>
#include <QSet>

#include <algorithm>

namespace tw {
namespace {

/// Where gathered files go. As on Windows, a name that is there in another letter case is the same name.
class GatherTarget {
public:
    explicit GatherTarget(QString folder) : m_folder(std::move(folder))
    {
        for (const QString &path : listFolders(m_folder) + listFiles(m_folder, Depth::Recursive))
            m_existing.insert(path.toCaseFolded(), path);
    }

    /// `below` is empty or starts with a slash.
    [[nodiscard]] QString pathFor(const QString &below) const
    {
        QString exact = m_folder + below;
        if (below.isEmpty() || QFileInfo::exists(exact))
            return exact;
        const qsizetype slash = below.lastIndexOf('/');
        return m_existing.value(exact.toCaseFolded(), pathFor(below.first(slash)) + below.sliced(slash));
    }

private:
    QString m_folder;
    QHash<QString, QString> m_existing;
};

class ProgramRunner {
public:
    ProgramRunner(const ScriptProgram &program, const RunOptions &options, Progress &progress)
        : m_program(program),
          m_options(options),
          m_progress(progress),
          m_workbench(program.dataFolder, options.dryRun),
          m_library(std::make_shared<AssetLibrary>(program.dataFolder, options.sprites)),
          m_seeds(options.seed)
    {
    }

    /// False stops the whole run.
    bool run(const QString &name)
    {
        const Script &script = m_program.scripts.at(name);
        if (m_progress.isCancelled())
            return false;
        log((script.type ? Tr::tr("Running %1") : Tr::tr("Skipping %1")).arg(name));
        if (script.type == ScriptType::Tile) {
            runOnWorkbench(script);
            return true;
        }
        return std::ranges::all_of(script.steps, [&](const ScriptStep &each) {
            const auto *call = std::get_if<step::ExecuteScript>(&each.action);
            return call ? run(call->fileName) : gather(std::get<step::Gather>(each.action));
        });
    }

    RunReport report;

private:
    void log(const QString &line) const
    {
        if (m_options.log)
            m_options.log(line);
    }

    [[nodiscard]] QString shown(const QString &path) const
    {
        return QDir::toNativeSeparators(path.sliced(joinPath(m_program.dataFolder, {}).size()));
    }

    /// A tile that is wrong for one script is wrong for the next too; once is enough.
    void note(const Diagnostics &diagnostics)
    {
        for (const Diagnostic &diagnostic : diagnostics) {
            if (const QString text = diagnostic.toString(); !m_noted.contains(text)) {
                m_noted.insert(text);
                report.diagnostics.push_back(diagnostic);
            }
        }
    }

    bool succeeded(const Status &status)
    {
        if (!status)
            note({status.error()});
        return status.has_value();
    }

    bool gather(const step::Gather &folders)
    {
        const QString from = resolveIgnoringCase(tilesFolder(m_program.dataFolder), folders.from);
        const GatherTarget to(resolveIgnoringCase(m_workbench.folder(), folders.to));
        for (const QString &folder : listFolders(from)) {
            if (!succeeded(m_workbench.makeFolder(to.pathFor(folder.sliced(from.size())))))
                return false;
        }
        const QStringList files = listFiles(from, Depth::Recursive);
        m_progress.addSteps(files.size());
        return std::ranges::all_of(files, [&](const QString &source) {
            const QString target = to.pathFor(source.sliced(from.size()));
            if (m_progress.isCancelled() || !succeeded(m_workbench.copy(source, target)))
                return false;
            log("  " + (m_options.dryRun ? Tr::tr("would copy %1 to %2") : Tr::tr("copied %1 to %2"))
                           .arg(shown(source), shown(target)));
            m_progress.advance();
            return true;
        });
    }

    void runOnWorkbench(const Script &script)
    {
        const QStringList files = m_workbench.tileFiles();
        if (files.isEmpty())
            note({warning(m_workbench.folder(), Tr::tr("the Workbench holds no Tile Files"),
                          Tr::tr("copy some there, or fetch them with gather"))});
        const TilePass pass{m_program, script, m_workbench, m_library, m_seeds.next(), m_progress};
        m_progress.addSteps(files.size());
        // In slices, so that the log keeps up and finished tiles do not pile up in memory.
        constexpr qsizetype sliceSize = 256;
        for (qsizetype start = 0; start < files.size() && !m_progress.isCancelled(); start += sliceSize)
            runOnSlice(pass, files.mid(start, sliceSize));
    }

    void runOnSlice(const TilePass &pass, const QStringList &files)
    {
        std::vector<TilePassResult> results(files.size());
        parallelFor(files.size(), m_options.jobs, [&](qsizetype index) {
            if (m_progress.isCancelled())
                return;
            try {
                results[index] = runOnTile(pass, files[index]);
            } catch (const std::bad_alloc &) {
                results[index].diagnostics = {error(files[index], Tr::tr("there is not enough memory"))};
            }
            m_progress.advance();
        });
        for (qsizetype index = 0; index < files.size(); ++index) {
            note(results[index].diagnostics);
            logTile(files[index], results[index]);
            if (m_options.keepsTiles && results[index].loaded)
                keep(files[index], results[index]);
        }
    }

    void logTile(const QString &path, const TilePassResult &result) const
    {
        const QStringList diff = result.saved ? tileDiff(*result.saved) : QStringList();
        if (!diff.isEmpty())
            log("  " + (m_options.dryRun ? Tr::tr("would save %1") : Tr::tr("saved %1")).arg(shown(path)));
        if (!diff.isEmpty() && m_options.dryRun) {
            for (const QString &line : QStringList{"--- " + shown(path), "+++ " + shown(path)} + diff)
                log(line);
        }
        if (result.built)
            log("  " +
                (m_options.dryRun ? Tr::tr("would build %1") : Tr::tr("built %1")).arg(shown(tilePicturePath(path))));
    }

    void keep(const QString &path, const TilePassResult &result)
    {
        TileOutcome &tile =
            report.tiles.try_emplace(m_workbench.relativeName(path), TileOutcome{*result.loaded, *result.loaded})
                .first->second;
        tile.after = result.built.value_or(result.saved.value_or(tile.after));
        tile.failed = tile.failed || hasErrors(result.diagnostics);
    }

    const ScriptProgram &m_program;
    const RunOptions &m_options;
    Progress &m_progress;
    Workbench m_workbench;
    AssetLibraryPtr m_library;
    Random m_seeds;
    QSet<QString> m_noted;
};

/// Each missing name has a message of its own, but one line of the script is the cause of them all.
void mergeMissingResamples(Diagnostics &diagnostics)
{
    QHash<QString, QSet<QString>> filesByRemedy;
    Diagnostics kept;
    for (const Diagnostic &each : diagnostics) {
        if (!filesByRemedy.contains(each.remedy))
            kept.push_back(each);
        if (each.remedy.contains("resample_elements"))
            filesByRemedy[each.remedy] << each.file;
    }
    for (Diagnostic &each : kept) {
        if (const auto tiles = static_cast<int>(filesByRemedy.value(each.remedy).size()); tiles > 1)
            each.cause = Tr::tr("%1, and the like in %n tile(s)", nullptr, tiles).arg(each.cause);
    }
    diagnostics = std::move(kept);
}

} // namespace

RunReport runScripts(const ScriptProgram &program, const RunOptions &options, Progress &progress)
{
    if (hasErrors(program.diagnostics))
        return {program.diagnostics};
    ProgramRunner runner(program, options, progress);
    runner.report.diagnostics = program.diagnostics;
    for (const QString &name : program.entries) {
        if (!runner.run(name))
            break;
    }
    mergeMissingResamples(runner.report.diagnostics);
    return std::move(runner.report);
}

} // namespace tw
