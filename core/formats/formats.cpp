#include "core/formats/formats.h"

#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/board/board_text.h"
#include "core/formats/board_formats.h"
#include "core/formats/level_formats.h"
#include "core/level/text/level_json.h"

#include <algorithm>

namespace tw {
namespace {

Result<ExportFiles> levelAsJson(const LoadedLevel &level, ExportJob &job)
{
    return ExportFiles{[&](ByteSink &sink) { return writeLevelJson(level, job.request.pretty, sink); }, {}};
}

Result<ExportFiles> boardAsJson(const ConvertedBoard &board, ExportJob &job)
{
    return ExportFiles{[&](ByteSink &sink) { return writeBoardJson(board.result, job.request.pretty, sink); }, {}};
}

Result<ExportFiles> boardAsCsv(const ConvertedBoard &board, ExportJob & /*job*/)
{
    return ExportFiles{[&](ByteSink &sink) { return writeBoardCsv(board.result, sink); }, {}};
}

const std::vector<ExportFormat> &formatTable()
{
    static const std::vector<ExportFormat> table{
        {"json", [] { return Tr::tr("JSON"); }, levelAsJson, boardAsJson},
        {"csv", [] { return Tr::tr("CSV"); }, levelAsCsv, boardAsCsv},
        {"png", [] { return Tr::tr("PNG Picture of the Art"); }, levelAsPng, boardAsPng},
        {"tmj", [] { return Tr::tr("Tiled JSON Map"); }, levelAsTmj, boardAsTmj, true},
        {"tmx", [] { return Tr::tr("Tiled XML Map"); }, levelAsTmx, boardAsTmx, true},
        {"ldtk", [] { return Tr::tr("LDtk Project"); }, levelAsLdtk, nullptr},
    };
    return table;
}

template <typename Maker>
ExportFormats formatsWith(Maker ExportFormat::*maker)
{
    ExportFormats formats;
    for (const ExportFormat &format : formatTable())
        if (format.*maker)
            formats.push_back(&format);
    return formats;
}

Status writeExportFiles(const ExportFiles &files, const ExportJob &job, const QStringList &sources)
{
    const ExportRequest &request = job.request;
    if (stopsOutput(job.outcome.diagnostics, request.strict))
        return {};
    const QStringList inputs = sources + job.outcome.dependencies;
    TW_TRY(checkNotAnInput(request.target, inputs));
    for (const auto &[path, content] : files.companions)
        TW_TRY(checkNotAnInput(path, inputs));
    // The main file is last, so that a game which reloads on seeing it finds the rest in place.
    for (const auto &[path, content] : files.companions)
        TW_TRY(writeFile(path, content));
    return request.deliver ? request.deliver(request.target, files.content) : writeFile(request.target, files.content);
}

Outcome finishExport(const Result<ExportFiles> &files, ExportJob &job, const QStringList &sources)
{
    if (const Status written = files ? writeExportFiles(*files, job, sources) : fail(files.error()); !written)
        job.outcome.diagnostics.push_back(written.error());
    return std::move(job.outcome);
}

} // namespace

ExportFormats levelFormats()
{
    return formatsWith(&ExportFormat::level);
}

ExportFormats boardFormats()
{
    return formatsWith(&ExportFormat::board);
}

const ExportFormat *chooseFormat(const ExportFormats &formats, const QString &name, const QString &target)
{
    const auto found = std::ranges::find_if(formats, [&](const ExportFormat *format) {
        if (name.isEmpty())
            return !isFolderTarget(target) && hasEnding(target, QString(u'.' + format->extension));
        return name.compare(format->extension, Qt::CaseInsensitive) == 0;
    });
    if (found != formats.end())
        return *found;
    return name.isEmpty() ? formats.front() : nullptr;
}

QString unknownFormatMessage(const ExportFormats &formats, const QString &name)
{
    QStringList names;
    for (const ExportFormat *format : formats)
        names.append(format->extension);
    return Tr::tr("\"%1\" is not one of the formats: %2").arg(name, names.join(", "));
}

Outcome exportLevel(const LoadedLevel &level, const ExportFormat &format, const ExportRequest &request,
                    Progress &progress)
{
    ExportJob job{request, progress, {}};
    return finishExport(format.level(level, job), job, {level.path, level.legend().path});
}

Outcome exportBoard(const ConvertedBoard &board, const ExportFormat &format, const ExportRequest &request,
                    Progress &progress)
{
    ExportJob job{request, progress, {}};
    return finishExport(format.board(board, job), job, board.board.files());
}

} // namespace tw
