#include "core/script/run_config.h"

#include "core/base/suggestion.h"
#include "core/base/text_file.h"
#include "core/base/tr.h"
#include "core/tile/data_folder.h"
#include "core/tile/file/value_syntax.h"

#include <QDir>

namespace tw {
namespace {

QString configuredFolder(QString value, const QString &file)
{
    if (value.size() >= 2 && (value.front() == '"' || value.front() == '\'') && value.back() == value.front())
        value = value.sliced(1).chopped(1);
    value.replace('\\', '/');
    if (value.isEmpty() || QDir::isAbsolutePath(value))
        return value;
    return resolveIgnoringCase(QFileInfo(file).path(), QDir::cleanPath(value).split('/'));
}

Result<QString> locateConfig(const RunRequest &request)
{
    if (!request.configFile.isEmpty())
        return request.configFile;
    for (const QString &folder : request.configFolders) {
        if (QString path = resolveIgnoringCase(folder, {"config.txt"}); QFileInfo::exists(path))
            return path;
    }
    return fail("config.txt", Tr::tr("the configuration file is neither in the working folder nor beside the program"),
                Tr::tr("put it there, name it with --config, or give a script and --data"));
}

Result<RunConfig> completeConfig(const RunRequest &request)
{
    const Result<QString> path = locateConfig(request);
    TW_TRY(path);
    const Result<TextFile> file = readLegacyTextFile(*path);
    TW_TRY(file);
    RunConfig config = parseRunConfig(file->text, *path);
    append(config.warnings, file->notes);
    const QString folderHint = Tr::tr("write \"User Data Folder: path\\to\\the\\folder\"");
    if (request.dataFolder.isEmpty() && config.dataFolder.isEmpty())
        return fail(*path, config.dataFolderLine, Tr::tr("the file names no User Data Folder"), folderHint);
    if (request.dataFolder.isEmpty() && !checkDataFolder(config.dataFolder))
        return fail(
            *path, config.dataFolderLine,
            Tr::tr("could not find the User Data Folder at %1").arg(QDir::toNativeSeparators(config.dataFolder)),
            folderHint);
    if (request.scripts.isEmpty() && config.scripts.empty())
        return fail(*path, Tr::tr("the file names no script"), Tr::tr("write \"Run Scripts: export.script.txt\""));
    return config;
}

} // namespace

RunConfig parseRunConfig(const QString &text, const QString &file)
{
    constexpr size_t mostWarnings = 100;
    RunConfig config;
    int number = 0;
    for (const TextLine &line : splitLines(text)) {
        ++number;
        // Not lineContent(), since a network path may start with two slashes.
        const QString content = line.text.trimmed();
        const QString key = content.section(':', 0, 0).trimmed();
        const QString value = content.section(':', 1).trimmed();
        if (keywordOf(key) == u"userdatafolder") {
            config.dataFolder = configuredFolder(value, file);
            config.dataFolderLine = number;
        } else if (keywordOf(key) == u"runscripts") {
            for (const QString &name : lineContent(value).toString().split(',')) {
                if (!name.trimmed().isEmpty())
                    config.scripts.push_back({name.trimmed(), file, number});
            }
        } else if (!lineContent(content).isEmpty() && config.warnings.size() < mostWarnings) {
            config.warnings.push_back(warning(file, number, Tr::tr("unknown key \"%1\"").arg(excerpt(key)),
                                              didYouMean(excerpt(key), {"User Data Folder", "Run Scripts"})));
        }
    }
    return config;
}

ScriptProgram loadRun(const RunRequest &request)
{
    RunConfig config;
    if (request.scripts.isEmpty() || request.dataFolder.isEmpty() || !request.configFile.isEmpty()) {
        if (const Status read = assignParsed(config, completeConfig(request)); !read)
            return {.diagnostics = {read.error()}};
    }
    if (!request.scripts.isEmpty())
        config.scripts.clear();
    for (const QString &name : request.scripts)
        config.scripts.push_back({name});
    ScriptProgram program =
        loadScripts(request.dataFolder.isEmpty() ? config.dataFolder : request.dataFolder, config.scripts);
    program.diagnostics.insert(program.diagnostics.begin(), config.warnings.begin(), config.warnings.end());
    return program;
}

} // namespace tw
