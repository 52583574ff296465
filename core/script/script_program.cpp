#include "core/script/script_program.h"

#include "core/base/files/paths.h"
#include "core/base/limits.h"
#include "core/base/suggestion.h"
#include "core/base/text_file.h"
#include "core/base/tr.h"
#include "core/tile/data_folder.h"
#include "core/tile/file/value_syntax.h"

#include <QDir>

namespace tw {
namespace {

class ProgramLoader {
public:
    ProgramLoader(const QString &dataFolder, const ScriptTexts &texts) : m_texts(texts)
    {
        program.dataFolder = dataFolder;
    }

    [[nodiscard]] Result<QString> locate(const QString &fileName) const
    {
        if (program.dataFolder.isEmpty())
            return noDataFolder();
        QString path = resolveIgnoringCase(scriptsFolder(program.dataFolder), {fileName});
        if (QFileInfo(path).isFile())
            return path;
        QStringList stems;
        for (const QString &name : scriptNames(program.dataFolder))
            stems << documentStem(name);
        const QString likely = didYouMean(excerpt(documentStem(fileName)), stems);
        return fail({}, Tr::tr("could not find a script at %1").arg(QDir::toNativeSeparators(path)),
                    likely.isEmpty() ? Tr::tr("scripts are in the Scripts folder and end in .script.txt") : likely);
    }

    /// Gives the script's key.
    QString load(const QString &path)
    {
        QString key = QFileInfo(path).fileName();
        if (program.scripts.contains(key))
            return key;
        Script &script = program.scripts[key] = read(path);
        append(program.diagnostics, script.diagnostics);
        m_calling << key;
        Extent extent;
        for (ScriptStep &each : script.steps) {
            Status checked;
            if (auto *call = std::get_if<step::ExecuteScript>(&each.action))
                checked = link(*call, script, extent);
            else if (const auto *gather = std::get_if<step::Gather>(&each.action))
                checked = checkGather(*gather);
            if (checked && ++extent.steps > mostSteps)
                checked = fail({}, Tr::tr("the script and those it calls are past the limit of 1,000,000 commands"));
            if (!checked)
                program.diagnostics.push_back(located(checked.error(), path, each.line));
            if (extent.steps > mostSteps || program.diagnostics.size() >= mostMessages) {
                extent = {};
                break;
            }
        }
        m_calling.removeLast();
        m_extents.insert(key, extent);
        return key;
    }

    ScriptProgram program;

private:
    /// A few scripts that each call the next one twice would otherwise run for ever.
    static constexpr qint64 mostSteps = 1'000'000;
    static constexpr size_t mostMessages = 1000;

    /// Of a script with all that it calls.
    struct Extent {
        int depth = 0;
        qint64 steps = 0;
    };

    static tl::unexpected<Diagnostic> noDataFolder()
    {
        return fail({}, Tr::tr("could not find the User Data Folder"),
                    Tr::tr("keep the script in that folder's Scripts folder"));
    }

    [[nodiscard]] Script read(const QString &path) const
    {
        if (const auto given = m_texts.constFind(canonicalPath(path)); given != m_texts.constEnd())
            return parseScript(*given, path);
        const Result<TextFile> file = readLegacyTextFile(path);
        if (!file)
            return {.file = path, .diagnostics = {file.error()}};
        Script script = parseScript(file->text, path);
        append(script.diagnostics, file->notes);
        return script;
    }

    Status link(step::ExecuteScript &call, const Script &caller, Extent &extent)
    {
        const Result<QString> path = locate(call.fileName);
        TW_TRY(path);
        call.fileName = QFileInfo(*path).fileName();
        if (const qsizetype start = m_calling.indexOf(call.fileName); start >= 0)
            return fail({}, Tr::tr("the scripts call each other in a cycle: %1")
                                .arg((m_calling.sliced(start) << call.fileName).join(" -> ")));
        if (m_calling.size() + m_extents.value(call.fileName).depth > limits::nesting)
            return fail(limits::nestingError({}, 0));
        const Script &called = program.scripts[load(*path)];
        if (caller.type == ScriptType::Tile && called.type == ScriptType::Operational)
            return fail({}, Tr::tr("a tile script cannot execute the operational script %1").arg(call.fileName));
        const Extent inner = m_extents.value(call.fileName);
        extent = {std::max(extent.depth, inner.depth + 1), extent.steps + inner.steps};
        return {};
    }

    [[nodiscard]] Status checkGather(const step::Gather &gather) const
    {
        if (program.dataFolder.isEmpty())
            return noDataFolder();
        const QString tiles = tilesFolder(program.dataFolder);
        const QFileInfo source(resolveIgnoringCase(tiles, gather.from));
        if (source.isDir())
            return {};
        const QString likely =
            didYouMean(excerpt(source.fileName()), source.dir().entryList(QDir::Dirs | QDir::NoDotAndDotDot));
        return fail({},
                    Tr::tr("could not find the folder \"%1\" in %2")
                        .arg(gather.from.join('\\'), QDir::toNativeSeparators(tiles)),
                    likely.isEmpty() ? Tr::tr("gather's first folder is relative to Tiles") : likely);
    }

    const ScriptTexts &m_texts;
    QStringList m_calling;
    QHash<QString, Extent> m_extents;
};

} // namespace

ScriptProgram loadScripts(const QString &dataFolder, const std::vector<ScriptRequest> &requests,
                          const ScriptTexts &texts)
{
    if (const Status found = checkDataFolder(dataFolder); !found)
        return {.diagnostics = {found.error()}};
    ProgramLoader loader(dataFolder, texts);
    for (const ScriptRequest &request : requests) {
        const Result<QString> path =
            scriptFileName(request.name).and_then([&](const QString &name) { return loader.locate(name); });
        if (path)
            loader.program.entries << loader.load(*path);
        else
            loader.program.diagnostics.push_back(
                located(path.error(), request.file.isEmpty() ? request.name : request.file, request.line));
    }
    return std::move(loader.program);
}

ScriptProgram loadScriptFile(const QString &dataFolder, const QString &path, const ScriptTexts &texts)
{
    ProgramLoader loader(dataFolder, texts);
    loader.program.entries << loader.load(path);
    return std::move(loader.program);
}

QString dataFolderOfScript(const QString &path)
{
    const QString folder = QFileInfo(path).path();
    if (sameName(QFileInfo(QDir(folder).absolutePath()).fileName(), "Scripts"))
        return QDir::cleanPath(joinPath(folder, ".."));
    return findDataFolder(folder);
}

Diagnostics checkScriptFile(const QString &path, const QString &dataFolder)
{
    return loadScriptFile(dataFolder.isEmpty() ? dataFolderOfScript(path) : dataFolder, path).diagnostics;
}

QStringList scriptNames(const QString &dataFolder)
{
    QStringList names = listFiles(scriptsFolder(dataFolder), Depth::Flat, scriptFileEnding);
    for (QString &name : names)
        name = QFileInfo(name).fileName();
    return names;
}

} // namespace tw
